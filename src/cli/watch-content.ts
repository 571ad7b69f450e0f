import path from "node:path";
import { watch } from "chokidar";
import { isPassedOver, YAML_FILE } from "../pipeline/file-names.ts";
import { realPath } from "./real-path.ts";
import { print } from "./terminal.ts";

/** Editors save in several steps, and chokidar reports one change to a file in 50 ms. */
const SETTLING_MS = 80;

/** Calls `onChange`, one call at a time, after changes to the YAML of some games and mods. Settles once it is watching. */
export function watchContent(
  locations: readonly string[],
  onChange: (file: string) => Promise<void>,
): Promise<void> {
  const roots = locations.map(realPath);
  const leadsToRoot = (file: string): boolean =>
    roots.some((root) => (root + path.sep).startsWith(path.resolve(file) + path.sep));
  const watcher = watch(roots, {
    ignoreInitial: true,
    // A link in a stranger's mod could lead to the whole disk.
    followSymlinks: false,
    ignored: (file, stats) =>
      !leadsToRoot(file) &&
      (isPassedOver(path.basename(file)) || (stats?.isFile() === true && !YAML_FILE.test(file))),
  });
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  watcher.on("error", (error) => print([`Changes may go unnoticed: ${String(error)}`], process.stderr));
  watcher.on("all", (_, file) => {
    clearTimeout(timer);
    timer = setTimeout(() => (queue = queue.then(() => onChange(file))), SETTLING_MS);
  });
  return new Promise((resolve) => watcher.once("ready", resolve));
}

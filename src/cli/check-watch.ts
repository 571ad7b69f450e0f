import { once } from "node:events";
import path from "node:path";
import { watch } from "chokidar";
import { isPassedOver, YAML_FILE } from "../pipeline/file-names.ts";
import { print } from "./terminal.ts";

/** An editor's save is often several events, and chokidar reports one change to a file in 50 ms. */
const SETTLING_MS = 60;

/** Runs `check` now and after each change to the YAML in some files or folders, until the user interrupts. */
export async function watchFiles(locations: readonly string[], check: () => Promise<void>): Promise<void> {
  const roots = locations.map((location) => path.resolve(location));
  const watcher = watch(roots, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (file, stats) =>
      !roots.includes(path.resolve(file)) &&
      !roots.some((root) => root.startsWith(path.resolve(file) + path.sep)) &&
      (isPassedOver(path.basename(file)) || (stats?.isFile() === true && !YAML_FILE.test(file))),
  });
  const run = async (): Promise<void> => {
    await check();
    print([[["dim", "Watching for changes. Press Ctrl+C to stop."]]], process.stderr);
  };
  let running: Promise<unknown> = once(watcher, "ready").then(run);
  let timer: NodeJS.Timeout | undefined;
  watcher.on("error", (error) => print([`Cannot watch: ${(error as Error).message}`], process.stderr));
  watcher.on("all", (_, file) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      running = running.then(() => {
        print(["", [["bold", `${path.relative(".", file)} changed.`]]], process.stderr);
        return run();
      });
    }, SETTLING_MS);
  });
  await running;
}

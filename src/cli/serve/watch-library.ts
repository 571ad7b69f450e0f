import path from "node:path";
import { YAML_FILE } from "../../pipeline/file-names.ts";
import { print } from "../terminal.ts";
import type { Library, Volume } from "./library.ts";

/** Editors save in several steps, and a checkout changes many files at once. */
const SETTLE_MS = 80;

/** Reads a game again whenever its files or mods change, then calls `onChange`. */
export async function watchLibrary(library: Library, onChange: (volume: Volume) => void): Promise<void> {
  const { watch } = await import("chokidar");
  let queue = Promise.resolve();
  const follow = async (volume: Volume): Promise<void> => {
    const roots = [volume.location, ...(library.given.mods ?? [])].map((root) => path.resolve(root));
    let timer: NodeJS.Timeout | undefined;
    const reread = async (): Promise<void> => {
      await library.reread(volume);
      onChange(volume);
    };
    const watcher = watch(roots, {
      ignoreInitial: true,
      ignored: (file, stats) =>
        !roots.some((root) => (root + path.sep).startsWith(path.resolve(file) + path.sep)) &&
        (/^(\.|node_modules$)/.test(path.basename(file)) || (!!stats?.isFile() && !YAML_FILE.test(file))),
    });
    watcher.on("error", (error) => print([`Changes may go unnoticed: ${String(error)}`], process.stderr));
    watcher.on("all", () => {
      clearTimeout(timer);
      timer = setTimeout(() => (queue = queue.then(reread)), SETTLE_MS);
    });
    await new Promise<void>((resolve) => watcher.once("ready", resolve));
  };
  await Promise.all(library.volumes.map(follow));
}

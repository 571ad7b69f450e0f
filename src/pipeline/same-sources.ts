import type { Files } from "./merge/merge-files.ts";
import type { Sources } from "./rules.ts";

/** Whether two sets of sources give the same rules. Where their files lie matters only for the order. */
export function sameSources(a: Sources, b: Sources): boolean {
  return essenceOf(a) === essenceOf(b);
}

function essenceOf({ files, mods, options }: Sources): string {
  return JSON.stringify([
    [files, ...mods].map(textsOf),
    Object.keys(options)
      .sort()
      .map((id) => [id, `${options[id]}`]),
  ]);
}

function textsOf(files: Files): string[] {
  return Object.keys(files)
    .sort()
    .map((path) => files[path]!);
}

import { existsSync, realpathSync, statSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import path from "node:path";
import { InputError, type Files } from "../index.ts";
import { loadFiles } from "../pipeline/load-files.ts";
import { writeTogether } from "./write-whole.ts";

/** With links followed as far as the path exists. */
function resolved(location: string): string {
  const absolute = path.resolve(location);
  return existsSync(absolute)
    ? realpathSync(absolute)
    : path.join(resolved(path.dirname(absolute)), path.basename(absolute));
}

export function isSameFolder(a: string, b: string): boolean {
  return resolved(a) === resolved(b);
}

/** Every YAML file in a game's folder is part of the game, so a mod written there would break it. */
export function refuseFolderWithin(folder: string, owners: readonly string[]): void {
  for (const owner of owners) {
    const inner = path.relative(resolved(owner), resolved(folder));
    if (!path.isAbsolute(inner) && !["..", "mods"].includes(inner.split(path.sep)[0]!))
      throw new InputError(
        `${folder} would become part of ${owner}. Import into ${path.join(owner, "mods", "NAME")}, or a folder elsewhere.`,
      );
  }
}

/** The mod in a folder, by paths within it; nothing if there is none yet. */
export async function readMod(folder: string): Promise<Files> {
  if (!existsSync(folder)) return {};
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file, and --out names a folder.`);
  if (!(await readdir(folder)).some((name) => /^[^.].*\.ya?ml$/i.test(name))) return {};
  const files = Object.entries(await loadFiles(folder, false));
  return Object.fromEntries(files.map(([file, text]) => [path.relative(folder, file), text]));
}

/** Writes the files that differ, and gives their paths. */
export async function writeMod(folder: string, files: Files, existing: Files): Promise<string[]> {
  await mkdir(folder, { recursive: true }).catch((error: Error) => {
    throw new InputError(`Cannot make ${folder}: ${error.message}`);
  });
  const changed = Object.keys(files).filter((name) => files[name] !== existing[name]);
  await writeTogether(changed.map((name) => [path.join(folder, name), files[name]!]));
  return changed.map((name) => path.join(folder, name));
}

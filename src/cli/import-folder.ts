import { existsSync, statSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";
import { InputError, type Files } from "../index.ts";
import { loadFiles } from "../pipeline/load-files.ts";
import { findYaml } from "./keep-apart.ts";
import { writeTogether } from "./write-whole.ts";

/** The mod in a folder, by paths within it; nothing if there is none yet. */
export async function readMod(folder: string): Promise<Files> {
  if (!existsSync(folder)) return {};
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file, and --out names a folder.`);
  if (!(await findYaml(folder, ["mods", "scenarios"]))) return {};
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

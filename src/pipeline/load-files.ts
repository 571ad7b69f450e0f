import { readdir, readFile, realpath, stat } from "node:fs/promises";
import path from "node:path";
import { decodeText } from "./decode-text.ts";
import { fileError } from "./fault-list.ts";
import { isPassedOver, YAML_FILE } from "./file-names.ts";
import { GAME_TOO_LARGE, inMegabytes, MAX_FILE_BYTES, MAX_GAME_BYTES } from "./limits.ts";
import type { Files } from "./merge/merge-files.ts";

/** A file's path as the pipeline has it. */
export function nameOf(file: string): string {
  return file.replaceAll(path.sep, "/");
}

/** Reads a YAML file, or those in a folder. Its `mods` folder is never part of it, and `scenarios` only if asked. */
export async function loadFiles(location: string, withScenarios: boolean): Promise<Files> {
  const skipped = withScenarios ? ["mods"] : ["mods", "scenarios"];
  const isFolder = (await attempt(location, stat(location))).isDirectory();
  const paths = isFolder ? await listYaml(location, await realpath(location), skipped) : [location];
  if (paths.length === 0) throw fileError("unreadable", location, "This folder holds no .yaml file.");
  const files: Record<string, string> = {};
  let total = 0;
  for (const file of paths) {
    total += (await attempt(file, stat(file))).size;
    if (total > MAX_GAME_BYTES && isFolder) throw fileError("too-large", location, GAME_TOO_LARGE);
    files[nameOf(file)] = await readText(file, MAX_FILE_BYTES);
  }
  return files;
}

export async function readText(file: string, limit: number): Promise<string> {
  return decodeText(file, await readBytes(file, limit));
}

export async function readBytes(file: string, limit: number): Promise<Uint8Array> {
  if ((await attempt(file, stat(file))).size > limit)
    throw fileError("too-large", file, `This file may hold at most ${inMegabytes(limit)}.`);
  return attempt(file, readFile(file));
}

async function listYaml(folder: string, root: string, skipped: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await attempt(folder, readdir(folder, { withFileTypes: true }))) {
    const child = path.join(folder, entry.name);
    if (isPassedOver(entry.name) || skipped.includes(entry.name)) continue;
    if (entry.isDirectory()) found.push(...(await listYaml(child, root, [])));
    else if (YAML_FILE.test(entry.name)) {
      // A stranger's mod must not read the player's other files into an error message or a save.
      if (!(await attempt(child, realpath(child))).startsWith(root + path.sep))
        throw fileError(
          "unreadable",
          child,
          "This link leads out of its folder.",
          "Put a copy of the file here instead.",
        );
      found.push(child);
    }
  }
  return found;
}

async function attempt<Result>(file: string, action: Promise<Result>): Promise<Result> {
  try {
    return await action;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EISDIR") throw fileError("unreadable", file, "This is a folder.", "Name a file in it.");
    throw fileError("unreadable", file, code === "ENOENT" ? "There is no such file or folder." : message);
  }
}

import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import path from "node:path";
import { InputError } from "../../index.ts";
import { counted, print } from "../terminal.ts";
import { writeWhole } from "../write-whole.ts";
import { findApp } from "./find-app.ts";
import type { Library } from "./library.ts";

/** Lists what an export wrote, a path to a line. The next one replaces those files and no others. */
const RECORD = ".cogwright-export";

export async function exportApp(library: Library, folder: string): Promise<void> {
  for (const { packed } of library.volumes) if (packed.faults) throw packed.faults;
  const app = findApp();
  const files = new Map<string, string | Uint8Array>();
  for (const file of await filesIn(app)) files.set(file, await readFile(path.join(app, file)));
  for (const [file, json] of library.files(false)) files.set(file, JSON.stringify(json));
  try {
    await replaceExport(folder, files);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`Cannot export to ${folder}: ${(error as Error).message}`);
  }
  print([`Wrote the app and ${counted(library.volumes.length, "game")} to ${folder}.`]);
}

async function replaceExport(folder: string, files: ReadonlyMap<string, string | Uint8Array>): Promise<void> {
  const inside = (file: string): string => path.join(folder, file);
  await mkdir(folder, { recursive: true });
  const isExport = existsSync(inside(RECORD));
  if (!isExport && (await readdir(folder)).length > 0)
    throw new InputError(
      `${folder} holds other files and is not an earlier export. Name a new or empty folder.`,
    );
  const recorded = isExport ? (await readFile(inside(RECORD), "utf8")).split(/\r?\n/) : [];
  // Only files that really lie in the folder count, whatever the record says.
  const earlier = (await filesIn(folder)).filter((file) => recorded.includes(file));
  const foreign = [...files.keys()].find((file) => !earlier.includes(file) && existsSync(inside(file)));
  if (foreign) throw new InputError(`${inside(foreign)} is not from an earlier export. Move it away first.`);

  // Both are on record meanwhile, so that an export that is cut short can be run again.
  await writeWhole(inside(RECORD), [...earlier, ...files.keys()].join("\n"));
  for (const [file, content] of files) {
    await mkdir(path.dirname(inside(file)), { recursive: true });
    await writeWhole(inside(file), content);
  }
  for (const file of earlier) if (!files.has(file)) await rm(inside(file));
  await writeWhole(inside(RECORD), [...files.keys()].join("\n"));
}

/** Follows no link. */
async function filesIn(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true }))
    if (entry.isFile()) files.push(entry.name);
    else if (entry.isDirectory())
      files.push(...(await filesIn(path.join(folder, entry.name))).map((file) => `${entry.name}/${file}`));
  return files;
}

import { strToU8, zipSync } from "fflate";
import {
  commonFolder,
  decodeText,
  GAME_TOO_LARGE,
  isPassedOver,
  MAX_FILE_BYTES,
  MAX_GAME_BYTES,
  ModDraft,
  slugOf,
  sourceFile,
  textOf,
  unzip,
  YAML_FILE,
} from "../../authoring.ts";
import { InputError, type Files } from "../../index.ts";
import type { Mod } from "../library/format.ts";
import { checkSize } from "../library/read-file.ts";

export const MOD_TYPES = ".yaml,.yml,.zip";

export function blankFiles(name: string, game: string): Files {
  const named = new ModDraft({}, {}).withEntry("mod", "name", name);
  return new ModDraft({}, named).withEntry("mod", "for", game);
}

/** With the line ends that the editor uses, so that its offsets are the checker's. */
export function asEdited(files: Files, folder = ""): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [folder + path, sourceFile(path, text).text]),
  );
}

export function createMod(files: Files, name: string): Mod {
  // `crypto.randomUUID` is missing over plain HTTP.
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return withFiles({ id, name, files, enabled: true }, asEdited(files));
}

/** A mod goes by what its header says. Only the header is read, since this follows every keystroke. */
export function withFiles(mod: Mod, files: Files): Mod {
  const header = Object.values(files).flatMap((text) => /^mod:.*(?:\n[ #].*)*/m.exec(text) ?? [])[0];
  const draft = new ModDraft({}, { header: header ?? "" });
  const [name, description] = ["name", "description"].map((key) => textOf(draft.entry("mod", key)).trim());
  return name ? { ...mod, files, name, description } : { ...mod, files };
}

export function unusedName(wanted: string, mods: readonly Mod[]): string {
  let name = wanted;
  for (let i = 2; mods.some((mod) => mod.name === name); i++) name = `${wanted} ${i}`;
  return name;
}

/** One file as it is; several as a zipped folder. */
export function packMod({ name, files }: Mod): [name: string, content: BlobPart] {
  const slug = slugOf(name) || "mod";
  const entries = Object.entries(files);
  if (entries.length === 1) return [`${slug}.yaml`, entries[0]![1]];
  const zipped = entries.map(([path, text]) => [`${slug}/${path}`, strToU8(text)] as const);
  return [`${slug}.zip`, zipSync(Object.fromEntries(zipped))];
}

/** Reads YAML files, or a zip of them, as one mod. */
export async function unpackMod(picked: readonly File[]): Promise<Files> {
  let total = 0;
  const admit = (name: string, size: number): boolean => {
    checkSize({ name, size }, MAX_FILE_BYTES);
    if ((total += size) > MAX_GAME_BYTES) throw new InputError(GAME_TOO_LARGE);
    return true;
  };
  const files = new Map<string, string>();
  for (const file of picked) {
    const isZip = /\.zip$/i.test(file.name);
    if (!isZip && !YAML_FILE.test(file.name))
      throw new InputError(
        `${file.name} is neither YAML nor a zip. Spreadsheets and deck lists go to Import.`,
      );
    admit(file.name, file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    for (const [path, content] of isZip
      ? await unzipMod(file.name, bytes, admit)
      : [[file.name, bytes] as const]) {
      if (files.has(path)) throw new InputError(`Two of these files are called ${path}.`);
      files.set(path, decodeText(path, content));
    }
  }
  return Object.fromEntries(files);
}

async function unzipMod(
  zip: string,
  bytes: Uint8Array,
  admit: (name: string, size: number) => boolean,
): Promise<(readonly [string, Uint8Array])[]> {
  let entries: [string, Uint8Array][];
  try {
    const wants = (name: string, size: number): boolean =>
      YAML_FILE.test(name) && !pathInZip(name).split("/").some(isPassedOver) && admit(name, size);
    entries = Array.from(await unzip(bytes, wants), ([name, content]) => [pathInZip(name), content]);
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${zip} is damaged, or is not a zip.`);
  }
  if (entries.length === 0) throw new InputError(`${zip} holds no .yaml file.`);
  const folder = commonFolder(entries.map(([path]) => path));
  // As on the command line, a `mods` folder holds other mods.
  return entries
    .map(([path, content]) => [path.slice(folder.length), content] as const)
    .filter(([path]) => !path.startsWith("mods/"));
}

/** Some programs write backslashes, and some begin each path with "./". */
function pathInZip(name: string): string {
  return name.replaceAll("\\", "/").replace(/^\.\//, "");
}

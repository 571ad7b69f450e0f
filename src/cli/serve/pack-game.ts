import { lstat, readdir } from "node:fs/promises";
import path from "node:path";
import {
  compileGame,
  ContentError,
  loadSources,
  type Files,
  type Game,
  type LoadOptions,
} from "../../node.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import { isPassedOver, YAML_FILE } from "../../pipeline/file-names.ts";
import { loadFiles } from "../../pipeline/load-files.ts";
import { mergeFiles } from "../../pipeline/merge/merge-files.ts";
import type { Box, Listing, Mod } from "../../web/library/format.ts";
import { print } from "../terminal.ts";

export interface PackedGame {
  readonly listing: Listing;
  readonly box: Box;
  readonly faults?: ContentError | undefined;
}

/** What the app needs of a game. Files that cannot be read throw; faults in them do not. */
export async function packGame(id: string, location: string, given: LoadOptions): Promise<PackedGame> {
  const sources = await loadSources(location, given, false);
  const paths = given.mods ?? [];
  const fixedMods = sources.mods.map((files, i) => packMod(paths[i]!, files, `given-${i + 1}`, true));
  const examples = await readExamples(location, paths);
  const box = {
    files: rooted(sources.files, location),
    mods: [...examples, ...fixedMods],
    options: sources.options,
  };
  try {
    return { box, listing: listGame(id, compileGame(sources.files, sources)) };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const listing = { id, name: id, description: "", players: null, automas: [] };
    return { box, listing: { ...listing, hasCompanion: true, hasTable: true }, faults: error };
  }
}

function listGame(id: string, { name, description, players, automas, canPlay }: Game): Listing {
  return {
    id,
    name,
    description: description || (automas[0]?.description ?? ""),
    players,
    automas: [...new Set(automas.map((automa) => automa.name))],
    hasCompanion: automas.some(({ hasGuide }) => hasGuide),
    hasTable: canPlay,
  };
}

/** Links are left out, since they could lead to files that are not the game's. */
async function readExamples(game: string, given: readonly string[]): Promise<Mod[]> {
  const folder = path.join(game, "mods");
  if (!(await lstat(folder).catch(() => undefined))?.isDirectory()) return [];
  const mods: Mod[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const location = path.join(folder, entry.name);
    const isMod = entry.isDirectory() || (entry.isFile() && YAML_FILE.test(entry.name));
    const isGiven = given.some((each) => path.relative(each, location) === "");
    if (!isMod || isGiven || isPassedOver(entry.name)) continue;
    try {
      mods.push(packMod(location, await loadFiles(location, false), entry.name, false));
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      print([error.message, "That mod is left out."], process.stderr);
    }
  }
  return mods;
}

function packMod(location: string, files: Files, id: string, enabled: boolean): Mod {
  const header = mergeFiles(files, new FaultList()).get("mod");
  const read = (key: string): string | undefined => header?.get(key)?.text || undefined;
  const name = read("name") ?? path.parse(path.resolve(location)).name;
  return { id, name, description: read("description"), files: rooted(files, location), enabled };
}

/** Paths start at the game or mod itself, so that none tells where it lies on this computer. */
function rooted(files: Files, location: string): Files {
  const parent = path.dirname(path.resolve(location));
  return Object.fromEntries(
    Object.entries(files).map(([file, text]) => [
      path.relative(parent, file).replaceAll(path.sep, "/"),
      text,
    ]),
  );
}

import { readdir, stat } from "node:fs/promises";
import path from "node:path";
import { bundledGames, locateGame } from "../node.ts";
import { FaultList } from "../pipeline/fault-list.ts";
import { MAX_FILE_BYTES } from "../pipeline/limits.ts";
import { fault } from "../pipeline/decode-text.ts";
import { loadFiles, readText } from "../pipeline/load-files.ts";
import { gameIdOf, slugOf } from "../pipeline/merge/apply-mod.ts";
import { mergeFiles } from "../pipeline/merge/merge-files.ts";
import type { Sources } from "../pipeline/rules.ts";

/** Files to format, with the game and mod that give their texts a meaning. */
export interface Project {
  readonly sources: Sources;
  readonly paths: readonly string[];
}

/** A file or folder that is one game or one mod. */
interface Root {
  readonly location: string;
  readonly isMod: boolean;
  /** The game that it is, or is for. */
  readonly gameId: string;
}

/** All that lies at a location: a game with its mods, a mod, a part of either, or a folder of them. */
export async function* projectsAt(location: string, game: string | undefined): AsyncGenerator<Project> {
  const root = await rootAround(location);
  if (root) {
    const own = await loadFiles(root.location, true);
    const files = root.isMod ? await loadFiles(game ?? (await findGame(root)), true) : own;
    const paths = Object.keys(own).filter((file) => !path.relative(location, file).startsWith(".."));
    yield { sources: { files, mods: root.isMod ? [own] : [], options: {} }, paths };
  }
  const inner = root ? await entriesOf(path.join(location, "mods")) : await entriesOf(location);
  for (const entry of inner) yield* projectsAt(entry, game);
}

async function rootAround(location: string): Promise<Root | undefined> {
  const own = await rootAt(location);
  if (own && (await stat(location)).isDirectory()) return own;
  for (const folder of foldersAbove(location)) {
    if (path.basename(folder) === "mods" || path.basename(location) === "mods") break;
    const root = await rootAt(folder);
    // A mod's file may lie beside the one file of its game.
    if (root) return !own || own.isMod === root.isMod ? root : own;
    if (own) break;
  }
  return own;
}

/** A folder is a game or a mod if exactly one of the files directly in it names one. */
async function rootAt(location: string): Promise<Root | undefined> {
  const files = [location, ...(await entriesOf(location))].filter(isYaml);
  const [only, second] = (await Promise.all(files.map(readHeading))).filter((root) => root !== undefined);
  return only && !second ? { ...only, location } : undefined;
}

async function readHeading(file: string): Promise<Root | undefined> {
  const text = await readText(file, MAX_FILE_BYTES).catch(() => "");
  if (!/\b(game|mod)["']?\s*:/.test(text)) return undefined;
  const content = mergeFiles({ [file]: text }, new FaultList());
  const mod = content.get("mod");
  if (mod) return { location: file, isMod: true, gameId: mod.get("for")?.text ?? "" };
  return content.get("game")?.get("name") && { location: file, isMod: false, gameId: gameIdOf(content) };
}

/** The game that a mod lies in or beside, or else a bundled one. */
async function findGame({ location, gameId }: Root): Promise<string> {
  const above = [...foldersAbove(location)];
  const near = [...above.slice(0, 2), ...(await entriesOf(above[0]!))];
  for (const candidate of [...near, ...bundledGames().map(locateGame)]) {
    const root = await rootAt(candidate);
    if (root && !root.isMod && slugOf(root.gameId) === slugOf(gameId)) return candidate;
  }
  const message = `This mod is for "${gameId}", which is neither beside it nor bundled.`;
  throw fault("wrong-game", location, message, "Say where the game is, with --for.");
}

function* foldersAbove(location: string): Generator<string> {
  for (let at = location; path.resolve(at) !== path.resolve(at, "..");) yield (at = path.join(at, ".."));
}

/** The folders and YAML files in a folder; nothing for a file. */
async function entriesOf(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .filter((entry) => entry.isDirectory() || (entry.isFile() && isYaml(entry.name)))
    .map(({ name }) => path.join(folder, name));
}

function isYaml(file: string): boolean {
  return /\.ya?ml$/i.test(file);
}

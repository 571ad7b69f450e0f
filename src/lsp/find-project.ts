import path from "node:path";
import { isPassedOver } from "../pipeline/file-names.ts";
import { bundledGames, locateGame } from "../node.ts";
import { FileStore, type StoredFile } from "./file-store.ts";

/** A game or a mod. */
export interface Work {
  /** Its file with the `game` or `mod` section. */
  readonly head: StoredFile;
  readonly files: readonly StoredFile[];
}

/** What a file is checked with. A mod whose game is not to be found has none. */
export interface FoundProject {
  readonly game: Work | undefined;
  readonly mod: Work | undefined;
}

/** A file in a home folder must not set off a search of the whole disk. */
const MOST_FOLDERS = 300;
const MOST_LEVELS_UP = 4;

/** `roots` are the folders in which a mod's game is looked for, before the bundled games. */
export async function findProject(
  file: string,
  roots: readonly string[],
  store = new FileStore(),
): Promise<FoundProject | undefined> {
  const work = await findWork(await store.file(path.resolve(file)), store);
  if (!work) return undefined;
  const { role } = work.head;
  if (role.is !== "mod") return { game: work, mod: undefined };
  const head = await findGame(role.game, work.head, roots, store);
  return { game: head && (await findWork(head, store)), mod: work };
}

function isHead({ role }: StoredFile): boolean {
  return "game" in role;
}

function foldersAbove(file: string): string[] {
  const folders = [path.dirname(file)];
  while (folders.length <= MOST_LEVELS_UP) folders.push(path.dirname(folders.at(-1)!));
  return [...new Set(folders)];
}

/** The file whose folder this is: its one game or else its one mod. In `mods`, each file stands alone. */
async function ownerOf(folder: string, store: FileStore): Promise<StoredFile | undefined> {
  if (path.basename(folder) === "mods") return undefined;
  const heads = (await store.folder(folder)).files.filter(isHead);
  const games = heads.filter(({ role }) => role.is === "game");
  const [owner, rival] = games.length > 0 ? games : heads;
  return rival ? undefined : owner;
}

async function findWork(file: StoredFile, store: FileStore): Promise<Work | undefined> {
  if (file.role.is === "unrelated") return undefined;
  for (const folder of foldersAbove(file.path)) {
    const head = await ownerOf(folder, store);
    if (isHead(file) && head?.path !== file.path) return { head: file, files: [file] };
    if (head) {
      const parts = await partsIn(folder, store);
      return { head, files: [...new Map([head, file, ...parts].map((each) => [each.path, each])).values()] };
    }
    if (isPassedOver(path.basename(folder)) || path.basename(folder) === "mods") break;
  }
  return undefined;
}

/** A folder within that has a game or a mod of its own is apart. */
async function partsIn(top: string, store: FileStore): Promise<StoredFile[]> {
  const parts: StoredFile[] = [];
  const queue = [top];
  for (let i = 0; i < Math.min(queue.length, MOST_FOLDERS); i++) {
    const { files, folders } = await store.folder(queue[i]!);
    if (i > 0 && files.some(isHead)) continue;
    parts.push(...files.filter(({ role }) => role.is === "part"));
    queue.push(...folders.filter((folder) => folder !== path.join(top, "mods")));
  }
  return parts;
}

async function findGame(
  id: string,
  mod: StoredFile,
  roots: readonly string[],
  store: FileStore,
): Promise<StoredFile | undefined> {
  const gameIn = async (folder: string): Promise<StoredFile | undefined> =>
    (await store.folder(folder)).files.find(({ role }) => role.is === "game" && role.game === id);
  for (const folder of foldersAbove(mod.path)) {
    const game = await gameIn(folder);
    if (game) return game;
  }
  const queue = [...roots];
  for (let i = 0; i < Math.min(queue.length, MOST_FOLDERS); i++) {
    const game = await gameIn(queue[i]!);
    if (game) return game;
    queue.push(...(await store.folder(queue[i]!)).folders);
  }
  for (const name of bundledGames().toSorted((a, b) => +(b === id) - +(a === id))) {
    const game = await gameIn(path.resolve(locateGame(name)));
    if (game) return game;
  }
  return undefined;
}

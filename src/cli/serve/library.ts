import path from "node:path";
import { bundledGames, ContentError, locateGame, type LoadOptions } from "../../node.ts";
import { YAML_FILE } from "../../pipeline/file-names.ts";
import type { Catalogue } from "../../web/library/format.ts";
import { packGame, type PackedGame } from "./pack-game.ts";

export interface Volume {
  readonly id: string;
  readonly location: string;
  packed: PackedGame;
}

/** The games that the app is given, as the files that it fetches. */
export class Library {
  readonly volumes: Volume[] = [];
  readonly given: LoadOptions;

  private constructor(given: LoadOptions) {
    this.given = given;
  }

  /** One game, or else every bundled one. */
  static async open(game: string | undefined, given: LoadOptions): Promise<Library> {
    const library = new Library(given);
    for (const location of (game === undefined ? bundledGames() : [game]).map(locateGame)) {
      const id = idOf(location);
      const packed = await packGame(id, location, given);
      // No edit to a file could mend the command line.
      if (packed.faults?.diagnostics.some(({ file }) => file === "(options)")) throw packed.faults;
      library.volumes.push({ id, location, packed });
    }
    return library;
  }

  /** While files cannot be read, the last that could stay in place. */
  async reread(volume: Volume): Promise<void> {
    try {
      const packed = await packGame(volume.id, volume.location, this.given);
      // A game keeps its name through a broken edit.
      volume.packed = packed.faults
        ? { ...packed, listing: { ...volume.packed.listing, players: null } }
        : packed;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      const unreadable = error.diagnostics.map((each) => ({ ...each, file: path.basename(each.file) }));
      volume.packed = { ...volume.packed, box: { ...volume.packed.box, unreadable }, faults: error };
    }
  }

  /** Contents by path within the app. */
  files(isLive: boolean): Map<string, object> {
    const catalogue: Catalogue = { games: this.volumes.map(({ packed }) => packed.listing), isLive };
    return new Map<string, object>([
      ["games/index.json", catalogue],
      ...this.volumes.map(({ id, packed }) => [`games/${id}.json`, packed.box] as const),
    ]);
  }
}

/** From the file's or folder's name, since saves are kept under it and it must outlast a broken edit. */
function idOf(location: string): string {
  const name = path.basename(path.resolve(location)).replace(YAML_FILE, "");
  const id =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "game";
  return id === "index" ? "index-game" : id;
}

import type { CompileOptions, Diagnostic, Files } from "../../index.ts";

export type OptionValues = NonNullable<CompileOptions["options"]>;

export interface Mod {
  readonly id: string;
  readonly name: string;
  readonly description?: string | undefined;
  readonly files: Files;
  readonly enabled: boolean;
}

/** One game in games/index.json. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Null while the game has faults. */
  readonly players: { readonly min: number; readonly max: number } | null;
  readonly automas: readonly string[];
  readonly hasCompanion: boolean;
  readonly hasTable: boolean;
}

/** games/index.json */
export interface Catalogue {
  readonly games: readonly Listing[];
  /** The server tells of changed files, at `changes`. */
  readonly isLive: boolean;
}

/** games/ID.json */
export interface Box {
  readonly files: Files;
  /** The game's example mods, off, and those given to `serve`, on for good. */
  readonly mods: readonly Mod[];
  /** Given to `serve`. They outrank the player's. */
  readonly options: OptionValues;
  /** Why its files cannot be read just now. The last that could be read stand in for them. */
  readonly unreadable?: readonly Diagnostic[] | undefined;
}

import type { Game, Pending, View } from "../../index.ts";

/** What the set-up screen needs of a game. */
export type Lid = Pick<Game, "description" | "players" | "automas" | "decks">;

export interface Seating {
  readonly seats: readonly string[];
  readonly decks?: readonly string[] | undefined;
  readonly seed?: number | undefined;
}

export interface LogLine {
  readonly text: string;
  /** An automa decided something on the way to it. */
  readonly hasReasons: boolean;
}

/** All that the person at the screen may see. */
export interface Sight {
  readonly view: View;
  /** Present when the choice is theirs. */
  readonly pending: Pending | null;
  readonly log: readonly LogLine[];
  /** Where the lines begin that they have not had before a choice of theirs. */
  readonly newsFrom: number;
}

/** A match at one moment, as the worker hands it to the page. */
export interface Scene {
  readonly seats: readonly string[];
  readonly seed: number;
  readonly position: number;
  /** Null while the screen passes from one person to the next. */
  readonly sight: Sight | null;
  readonly nextName: string;
  readonly isBotNext: boolean;
  readonly isOver: boolean;
  readonly canUndo: boolean;
  /** The game's files, mods or options are no longer those that the match began with. */
  readonly hasOtherRules: boolean;
  readonly save: string;
}

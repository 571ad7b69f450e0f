import type { Result } from "../run/stage.ts";

/** Things are given by id, and a bundle as amounts by resource. `null` is nothing, or hidden. */
export type PlainValue =
  number | boolean | string | null | readonly PlainValue[] | { readonly [id: string]: PlainValue };

/** What one player may see of a match, as plain JSON. */
export interface View extends AreaView {
  readonly player: number;
  /** The seat that must choose; null once the game is over, or while another acts in secret. */
  readonly turn: number | null;
  readonly result: Result | null;
  readonly grids: readonly GridView[];
  readonly players: readonly PlayerView[];
}

/** The table, a player or a card: whatever has fields and zones. */
export interface AreaView {
  readonly name: string;
  readonly fields: Readonly<Record<string, PlainValue>>;
  /** The fields that are worth reading, in words: "strength 2", "used". */
  readonly facts: readonly string[];
  readonly zones: readonly ZoneView[];
}

export interface PlayerView extends AreaView {
  /** Null in a game with no score, and where it depends on hidden cards. */
  readonly score: number | null;
  readonly resources: Readonly<Record<string, number>>;
  /** The resources in words. */
  readonly holdings: string;
}

export interface ZoneView {
  readonly id: string;
  readonly name: string;
  readonly show: "cards" | "count" | "none";
  readonly count: number;
  /** Empty where the player sees only their backs. */
  readonly cards: readonly CardView[];
}

export interface CardView extends AreaView {
  readonly id: string;
  readonly kind: string;
  /** Its own rules text; each part has its own. */
  readonly text: string;
  readonly parts: readonly CardView[];
}

export interface GridView {
  readonly id: string;
  readonly name: string;
  readonly shape: "squares" | "hexes";
  /** It was given as rows of text, and may have any outline. */
  readonly isDrawn: boolean;
  /** From the top down. */
  readonly rows: readonly (readonly CellView[])[];
}

export interface CellView extends CardView {
  /** Half cells from the left edge. */
  readonly x: number;
  /** The fields that the grid draws, in words, without those that are empty. */
  readonly shows: readonly string[];
}

import type { FieldStyle, GridStyle, ZoneStyle } from "../../../dsl/model/look.ts";
import type { Type } from "../../../dsl/model/types.ts";
import type { Role } from "../../../dsl/model/vocabulary.ts";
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
  readonly resources: readonly ResourceView[];
}

/** What the game's `looks` give to something. */
export interface Appearance {
  readonly colour?: string;
  readonly sign?: string;
}

export interface ResourceView extends Appearance {
  readonly id: string;
  readonly name: string;
  readonly plural: string;
}

/** A thing that a field or a choice names, and that the player can see. */
export interface Mention extends Appearance {
  readonly id: string;
  readonly name: string;
  readonly role: Role;
  /** For a player. */
  readonly seat?: number;
  /** For a resource in a bundle. */
  readonly amount?: number;
  /** For a direction: where it points, clockwise from the top of the map. */
  readonly degrees?: number | undefined;
}

/** A field that is worth drawing. */
export interface Detail extends Appearance {
  readonly id: string;
  readonly name: string;
  readonly as: FieldStyle;
  readonly type: Type["is"];
  /** Its value; empty for a flag, which is listed only while it is set. */
  readonly words: string;
  readonly mentions: readonly Mention[];
  readonly amount?: number;
  /** Where its track ends. */
  readonly limit?: number;
}

/** The table, a player or a card: whatever has fields and zones. */
export interface AreaView {
  readonly name: string;
  readonly fields: Readonly<Record<string, PlainValue>>;
  /** The fields that are worth reading, in words: "strength 2", "used". */
  readonly facts: readonly string[];
  /** The same for a drawn table, as the game's `looks` would have them. */
  readonly details: readonly Detail[];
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
  /** How a drawn table shows it. */
  readonly as: ZoneStyle;
  /** Not every player sees its faces. */
  readonly isPrivate: boolean;
  readonly count: number;
  /** Empty where the player sees only their backs. */
  readonly cards: readonly CardView[];
}

export interface CardView extends AreaView, Appearance {
  readonly id: string;
  readonly kind: string;
  readonly kindName: string;
  /** A seat, for a card that has an owner. */
  readonly owner: number | null;
  /** Its own rules text; each part has its own. */
  readonly text: string;
  readonly parts: readonly CardView[];
}

export interface GridView extends Appearance {
  readonly id: string;
  readonly name: string;
  readonly shape: "squares" | "hexes";
  readonly as: GridStyle;
  /** How far apart its rows are, in half cells. */
  readonly rowHeight: number;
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

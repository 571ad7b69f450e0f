import type { Entry, Field, Kind, Rule } from "./vocabulary.ts";

export type ZoneStyle = "cards" | "board" | "pieces" | "pile" | "none";
export type FieldStyle = "plain" | "bare" | "corner" | "pieces" | "track" | "turned" | "place" | "none";
export type GridStyle = "flat" | "upright";

/** How a drawn table presents something. No rule can read it. */
export interface Look {
  readonly as?: ZoneStyle | FieldStyle | GridStyle | undefined;
  readonly colour?: string | undefined;
  readonly sign?: string | undefined;
  /** Where a track ends. */
  readonly to?: Rule | undefined;
  /** The card that stands for an action. */
  readonly on?: Entry | undefined;
}

/** By resource, member of an enum, card, kind, field or zone; an action is keyed by its id. */
export type Looks = ReadonlyMap<Entry | Kind | Field | string, Look>;

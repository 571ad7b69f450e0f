import type { Entry, Field } from "./vocabulary.ts";

export type Shape = "squares" | "hexes";

/** `x` counts half cells from the left, so that the rows of hexes can interlock; `y` counts rows from the bottom. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Grid {
  readonly id: string;
  readonly name: string;
  readonly shape: Shape;
  /** It was given as rows of text, and may have any outline. */
  readonly isDrawn: boolean;
  /** Row by row, from the bottom left. */
  readonly cells: ReadonlyMap<Entry, Point>;
  /** The numbers of players for which it is shown. */
  readonly players: { readonly min: number; readonly max: number } | undefined;
  shows: readonly Field[];
}

/** Clockwise, with the step that each takes. Opposites are half the list apart. */
export const DIRECTIONS: Readonly<Record<Shape, readonly (Point & { readonly id: string })[]>> = {
  squares: [
    { id: "up", x: 0, y: 1 },
    { id: "up_right", x: 2, y: 1 },
    { id: "right", x: 2, y: 0 },
    { id: "down_right", x: 2, y: -1 },
    { id: "down", x: 0, y: -1 },
    { id: "down_left", x: -2, y: -1 },
    { id: "left", x: -2, y: 0 },
    { id: "up_left", x: -2, y: 1 },
  ],
  hexes: [
    { id: "up_right", x: 1, y: 1 },
    { id: "right", x: 2, y: 0 },
    { id: "down_right", x: 1, y: -1 },
    { id: "down_left", x: -1, y: -1 },
    { id: "left", x: -2, y: 0 },
    { id: "up_left", x: -1, y: 1 },
  ],
};

/** The height of a row, in half cells. */
export const ROW_HEIGHT: Readonly<Record<Shape, number>> = { squares: 2, hexes: Math.sqrt(3) };

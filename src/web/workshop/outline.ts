import type { Game, KindInfo } from "../../index.ts";

/** What the forms need of a game, as plain data. */
export type Outline = Pick<Game, "id" | "players" | "automas" | "kinds" | "lists" | "canPlay">;

/** Where a game can be tried. */
export interface Screens {
  readonly table: boolean;
  readonly companion: boolean;
}

export function screensFor({ canPlay, automas }: Outline): Screens {
  return { table: canPlay, companion: automas.some(({ hasGuide }) => hasGuide) };
}

export function cardKinds({ kinds }: Outline): KindInfo[] {
  return kinds.filter(({ role }) => role === "card");
}

import type { Game } from "../../engine/game.ts";
import { InputError } from "../../engine/input-error.ts";
import { buildRules } from "../../pipeline/build-rules.ts";
import { MAX_CARDS } from "../../pipeline/limits.ts";
import { cardFace } from "./card-face.ts";
import { chooseCards, type Selection, type Stack } from "./choose-cards.ts";
import { drawFace, type CardSize } from "./draw-face.ts";
import { drawSheets, type Paper } from "./draw-sheets.ts";
import type { Face } from "./face.ts";

export interface PrintOptions extends Selection {
  readonly paper?: Paper | undefined;
  readonly size?: CardSize | undefined;
  /** Only what the mods add or change: all that someone who has printed the game still needs. */
  readonly changed?: boolean | undefined;
}

export interface Printout {
  /** A whole page, with no script and no link to any other file. */
  readonly html: string;
  readonly cards: number;
  readonly sheets: number;
}

/** Browsers hold no longer string than twice this. */
const MAX_CHARACTERS = 250_000_000;

/** A game's cards and its automas' reference cards, on sheets to be cut. */
export function printGame(game: Game, options: PrintOptions = {}): Printout {
  const { paper = "a4", size = "poker", changed } = options;
  const stacks = chooseCards(game.rules, options);
  const cards: string[] = [];
  let length = 0;
  for (const { face, copies } of changed ? changedByMods(stacks, game, options) : stacks) {
    const drawn = drawFace(face, size);
    length += copies * drawn.reduce((sum, card) => sum + card.length, 0);
    if (cards.length + copies * drawn.length > MAX_CARDS || length > MAX_CHARACTERS)
      throw new InputError(
        `One file holds at most ${MAX_CARDS} cards and 250 MB. Print a kind or a deck at a time.`,
      );
    for (let copy = 0; copy < copies; copy++) cards.push(...drawn);
  }
  if (cards.length === 0)
    throw new InputError(
      changed ? "No mod adds or changes any of these cards." : `${game.name} has no such cards to print.`,
    );
  return { ...drawSheets(game.name, cards, paper, size), cards: cards.length };
}

/** One card as it would be printed, in SVG: several where its text is continued, and none for an unknown id. */
export function drawCard(game: Game, id: string, size: CardSize = "poker"): string[] {
  const { vocabulary } = game.rules;
  const card = vocabulary.cards.get(id);
  return card ? drawFace(cardFace(card, vocabulary), size) : [];
}

function changedByMods(stacks: readonly Stack[], { rules }: Game, { players, once }: Selection): Stack[] {
  const keyOf = (face: Face): string => JSON.stringify({ ...face, colour: 0, footer: "" });
  const owned = new Map<string, number>();
  for (const { face, copies } of chooseCards(buildRules({ ...rules.sources, mods: [], options: {} }), {
    players,
    once,
  }))
    owned.set(keyOf(face), (owned.get(keyOf(face)) ?? 0) + copies);
  return stacks.flatMap(({ face, copies }) => {
    const spare = owned.get(keyOf(face)) ?? 0;
    owned.set(keyOf(face), Math.max(0, spare - copies));
    return copies > spare ? { face, copies: copies - spare } : [];
  });
}

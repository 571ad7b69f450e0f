import { importFiles, type ImportOptions } from "../../../src/authoring/sheets/index.ts";
import { compileGame, ContentError, type Files, type Game } from "../../../src/index.ts";

export const GAME = `
game: { name: Workshop }
enums: { colour: [red, dark_green] }
resources: { scrap: }
kinds:
  robot:
    starts_in: deck
    fields:
      strength: { type: number, required: true }
      cost: bundle
      flies: flag
      paint: list of colour
      motto: { type: text, default: Beep }
      mottos: list of text
      ability: effect
      powers: parts of power
  power:
    fields: { effect: effect, price: number }
  tool:
    fields: { weight: number, made_for: robot }
zones:
  deck: { holds: robot }
cards:
  old_one:
    kind: robot
    name: Tin Sentry
    strength: 2
    flies: true
    ability: gain 1 scrap
    powers: [gain 1 scrap, { effect: gain 2 scrap, price: 3 }]
`;

export const game = compileGame({ "game.yaml": GAME });

export type Inputs = Record<string, string | Uint8Array>;

export const run = (inputs: Inputs, options: ImportOptions = {}, into: Game = game) =>
  importFiles(
    into,
    Object.entries(inputs).map(([name, data]) => ({
      name,
      bytes: typeof data === "string" ? new TextEncoder().encode(data) : data,
    })),
    options,
  );

export const withMod = (files: Files, into: Game = game) =>
  compileGame(into.rules.sources.files, { mods: [...into.rules.sources.mods, files] });

/** The game's cards by id, after an import. */
export async function cardsAfter(inputs: Inputs, options: ImportOptions = {}, into: Game = game) {
  const { cards } = withMod((await run(inputs, options, into)).files, into);
  return Object.fromEntries(cards.map((card) => [card.id, card]));
}

export async function faultsIn(inputs: Inputs, options: ImportOptions = {}, into: Game = game) {
  try {
    await run(inputs, options, into);
    return [];
  } catch (error) {
    if (error instanceof ContentError) return error.diagnostics;
    throw error;
  }
}

import { compileGame } from "../../../src/node.ts";

export const GAME = `
game: { name: Mill, players: { min: 1, max: 3 } }
resources: { wood: {} }
zones:
  pile: { holds: tool }
  bench: { per: player, holds: board }
kinds:
  tool:
    starts_in: pile
    fields:
      cost: number
      yields: bundle
      size: { type: number, default: 1, show: false }
      code: { type: text, print: false }
      sharp: flag
      use: effect
  board: { starts_in: bench, fields: { rows: parts of row } }
  row: { fields: { use: effect, fee: number } }
cards:
  axe: { kind: tool, name: Axe, copies: 4, cost: 3, yields: 2 wood, size: 7, code: X9, sharp: true, use: gain wood }
  saw: { kind: tool, name: Saw }
  mat: { kind: board, name: Mat, rows: [gain wood, { use: lose wood, fee: 2 }] }
`;

export const mill = (mod?: object) =>
  compileGame(
    { "game.yaml": GAME },
    { mods: mod ? [JSON.stringify({ mod: { name: "M", for: "mill" }, ...mod })] : [] },
  );

export const linesOf = (markup: string) =>
  Array.from(markup.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) =>
    text!.replaceAll(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );

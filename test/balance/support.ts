import { compileGame } from "../../src/index.ts";

export const RANDOM = ["random", "random"];

/**
 * Each player rolls a d20 for points and as many coins, is dealt a card, and visits a spot. Those who rolled
 * high are dealt prizes too, which do nothing, and only they can afford the Trophy, which does nothing either.
 */
export const FAIR = `
game:
  name: Fair
  score: point
  setup: shuffle deck then shuffle prizes
  play: |
    as each of players
      choose luck from numbers(1, 20) at random
      gain luck point + luck coin
      deal 1 from deck to my hand
      if luck > 15, deal 2 from prizes to my shelf
      gain (total points of my hand) point
      visit
resources: { point: , coin: }
kinds:
  card: { starts_in: deck, fields: { points: number } }
  prize: { starts_in: prizes }
  spot: { starts_in: board, fields: { points: number, price: number } }
zones:
  deck: { holds: card, seen_by: nobody }
  prizes: { holds: prize, seen_by: nobody }
  board: { holds: spot }
  hand: { per: player, holds: card, seen_by: owner }
  shelf: { per: player, holds: prize }
actions:
  visit:
    for: spot in board where price <= my coin
    does: gain (points of spot) point
cards:
  blank: { kind: card, name: Blank, copies: 7 }
  ribbon: { kind: prize, name: Ribbon, copies: 3 }
  rosette: { kind: prize, name: Rosette, copies: 3 }
spots:
  bench: { name: Bench }
  lawn: { name: Lawn }
`;

export const CROWN = "cards: { crown: { kind: card, name: Crown, points: 100 } }";
export const MINE = "spots: { mine: { name: Mine, points: 5 } }";
export const TROPHY = "spots: { trophy: { name: Trophy, price: 16 } }";
export const SHUFFLED_BOARD = "game: { setup: shuffle deck then shuffle prizes then shuffle board }";

/** It takes the spot of most points. No two spots have the same, so the second criterion never decides. */
export const AUTOMA = `
automas: { walker: { name: Walker, answers: { visit: best_spot } } }
priorities: { best_spot: { among: spot, by: [highest points, lowest price] } }
spots: { mine: { name: Mine, points: 5 } }
`;

export const mod = (text: string) => `mod: { name: Test, for: fair }\n${text}\n`;
export const fair = (...mods: string[]) => compileGame({ "fair.yaml": FAIR }, { mods: mods.map(mod) });

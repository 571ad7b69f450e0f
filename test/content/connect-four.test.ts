import { expect, test } from "vitest";
import { loadGame, simulate } from "../../src/node.ts";
import { playRandomly } from "../support/play.ts";

const connectFour = await loadGame("connect-four");

test("asks for one column a move, even when only one is open", () => {
  const match = playRandomly(connectFour.start({ seed: 1 }), 1);
  const discs = match
    .view(0)
    .grids[0]!.rows.flat()
    .filter(({ shows }) => shows.length > 0);
  expect(discs).toHaveLength(match.history.length);
});

test("lasts 21.3 moves on average in random play", () => {
  const { choices, games } = simulate(connectFour, { seats: ["random", "random"], games: 50_000, seed: 1 });
  // The mean of so many games strays by about 0.03.
  expect(Math.abs(choices / games - 21.3)).toBeLessThan(0.1);
});

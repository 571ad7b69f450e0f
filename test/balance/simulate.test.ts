import { expect, test } from "vitest";
import { compileGame, loadGame, simulate } from "../../src/node.ts";
import { observe, playRandomly } from "../support/play.ts";

const endless = compileGame({
  "game.yaml": "game: { name: Endless, play: 'repeat, as each of players, choose n from [1, 2]' }",
});

test("counts a game that reaches 20,000 decisions as unfinished", () => {
  expect(simulate(endless, { seats: ["random", "random"], games: 2 })).toMatchObject({
    finished: 0,
    choices: 40_000,
  });
});

test("finishes a game of exactly 20,000", () => {
  const long = compileGame({
    "game.yaml": "game: { name: Long, play: 'repeat 10000 times, as each of players, choose n from [1, 2]' }",
  });
  expect(simulate(long, { seats: ["random", "random"], games: 1 })).toMatchObject({
    finished: 1,
    choices: 20_000,
  });
});

test("leaves a match of the same game as it was", async () => {
  const automatown = await loadGame("automatown");
  const match = playRandomly(automatown.start({ players: 2, seed: 1 }), 1, 20);
  const before = observe(match.clone());
  simulate(automatown, { seats: ["random", "random"], games: 3 });
  expect(observe(match)).toEqual(before);
});

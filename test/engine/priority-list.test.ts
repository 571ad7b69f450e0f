import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { posseGame } from "../bench/posse-game.mjs";
import { candidateSets, choose } from "../bench/yardstick.mjs";

const sets = candidateSets(100);

test("the benchmark's list picks in a match what the hand-written one does", () => {
  const match = compileGame(posseGame(sets)).start({ seats: ["automa"], seed: 1 });
  const chosen = match.view(0).zones[0]!.cards.map(({ fields }) => fields.chosen);
  expect(chosen).toEqual(sets.map((set) => set.indexOf(choose(set)) + 1));
});

test("and through decide", () => {
  const game = compileGame(posseGame([]));
  expect(sets.map((set) => game.decide("volunteer", set).pick)).toEqual(sets.map((set) => choose(set).name));
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { formatText } from "../../dsl/format/format-text.ts";
import { compileGame, type Match } from "../../src/index.ts";
import { treeOf } from "../dsl/support.ts";
import { playRandomly } from "../support/play.ts";
import * as invariant from "./invariants.ts";
import { effects, programs } from "./programs.ts";
import { runs } from "./runs.ts";

const seatings = fc.constantFrom(["human", "human"], ["human", "human", "human"], ["automa", "human"]);

function forEachPosition(count: number, check: (match: Match, seed: number) => void) {
  fc.assert(
    fc.property(programs, seatings, fc.nat(), (text, seats, seed) => {
      const match = compileGame({ "game.yaml": text }).start({ seats, seed });
      playRandomly(match, seed, 25, () => check(match, seed));
    }),
    runs(count),
  );
}

test("no card or cube is lost or doubled, and every offered choice completes", () => {
  forEachPosition(40, (match) => {
    expect(invariant.countCards(match)).toBe(15);
    const cubes = match.view(0).players.flatMap(({ resources }) => Object.values(resources));
    expect(cubes.reduce((sum, count) => sum + count)).toBe(3 * match.seats.length);
    invariant.expectEveryChoiceCompletes(match);
  });
});

test("undo, clone and restore are exact at any choice", () => {
  forEachPosition(12, invariant.expectExactCopies);
});

test("a new deal of what the chooser cannot see changes neither its view, nor its choices, nor a search", () => {
  forEachPosition(40, invariant.expectRedealUnnoticed);
});

test("swapping cards that a player has never seen changes nothing in their view, log, choices or traces", () => {
  let swaps = 0;
  forEachPosition(20, (match, seed) => {
    // An automa plays by what it holds, so only a person's hand can be changed unnoticed.
    swaps += +invariant.expectSwapUnnoticed(match, 1, seed, !match.seats.includes("automa"));
  });
  expect(swaps).toBeGreaterThan(100);
});

test("formatting keeps the tree", () => {
  fc.assert(
    fc.property(effects, (effect) => {
      const untidy = effect.replaceAll(/ ?([(),+<%]) ?/g, "$1").replaceAll(" then ", "   then  ");
      const formatted = formatText(untidy, "effect")!;
      expect(treeOf(formatted, "effect")).toBe(treeOf(effect, "effect"));
      expect(formatText(formatted, "effect")).toBe(formatted);
    }),
    runs(200),
  );
});

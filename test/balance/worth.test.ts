import { expect, test } from "vitest";
import { worthOf } from "../../src/balance/summarise-cards.ts";
import { FIXED_POINT, newCardTally } from "../../src/balance/tally.ts";

/** 30 replays, each of which differs from its game by `gain` of a win. */
function worthAfterAlike(gain: number) {
  const sum = 30 * FIXED_POINT;
  const sums = {
    weight: sum,
    weightSquared: sum,
    gain: gain * sum,
    gainSquared: gain ** 2 * sum,
    product: gain * sum,
  };
  return worthOf({ ...newCardTally(), ...sums }).worth!;
}

test("games that all go one way leave the doubt of the rule of three, within a whole win", () => {
  expect(worthAfterAlike(1)).toEqual({ value: 1, low: expect.closeTo(0.9), high: 1 });
  expect(worthAfterAlike(0)).toEqual({ value: 0, low: expect.closeTo(-0.1), high: expect.closeTo(0.1) });
});

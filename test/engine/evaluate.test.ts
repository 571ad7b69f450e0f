import { expect, test } from "vitest";
import { loadGame } from "../../src/node.ts";

const automatown = await loadGame("automatown");

test("it takes plain objects for things, with defaults for what is left out", () => {
  const robots = [
    { kind: "blueprint", strength: 2 },
    { strength: 3, workers: 2 },
  ];
  expect(automatown.evaluate("total strength of robots + 10 * total workers of robots", { robots })).toBe(35);
});

test("it gives back the objects that it was given", () => {
  const robots = [{ strength: 2 }, { strength: 3 }];
  expect(automatown.evaluate("robots where strength > least", { robots, least: 2 })).toEqual([
    { strength: 3 },
  ]);
});

test("it forgets one call's values in the next", () => {
  expect(
    [{ strength: 4 }, { kind: "blueprint" }].map((robot) =>
      automatown.evaluate("strength of robot", { robot }),
    ),
  ).toEqual([4, 0]);
});

test("it names a field that no kind has", () => {
  expect(() =>
    automatown.evaluate("strength of robot", { robot: { kind: "blueprint", strenght: 1 } }),
  ).toThrow(/Did you mean "strength"/);
});

test("an empty list serves as one of things or of numbers", () => {
  const [ofThings, ofNumbers] = ["count of (given where strength > 1)", "total given + 1"];
  expect([ofThings, ofNumbers].map((text) => automatown.evaluate(text, { given: [] }))).toEqual([0, 1]);
  expect(automatown.evaluate(ofNumbers, { given: [2, 3] })).toBe(6);
  expect(() => automatown.evaluate(ofNumbers, { given: [{}] })).toThrow("list of number is needed");
});

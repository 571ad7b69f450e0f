import { describe, expect, test } from "vitest";
import { compare, loadGame } from "../../src/node.ts";
import { AUTOMA, CROWN, fair, MINE, SHUFFLED_BOARD, TROPHY } from "./support.ts";

test.for([
  ["Crown", CROWN],
  ["Mine", MINE],
  ["Bench", "spots: { bench: { points: 8 } }"],
] as const)("an overpowered %s is flagged", async ([name, change]) => {
  const { flagged, verdict } = await compare(fair(), fair(change), { seed: 1 });
  expect([flagged, verdict[0]]).toEqual([true, expect.stringContaining(`${name} is too strong`)]);
});

test("a costly but useless spot is not flagged, though those who take it win", async () => {
  const { flagged, cards } = await compare(fair(), fair(TROPHY), { seed: 1 });
  expect([flagged, cards]).toMatchObject([false, [{ id: "trophy", isNew: true, after: { value: 0 } }]]);
});

test("a strong spot that is only renamed is not flagged", async () => {
  const renamed = fair(MINE, "spots: { mine: { name: Pit } }");
  expect(await compare(fair(MINE), renamed, { seed: 1 })).toMatchObject({
    flagged: false,
    cards: [{ id: "mine" }],
  });
});

test("a change to the shuffles alone is flagged about 1 time in 20", async () => {
  const [before, after] = [fair(CROWN), fair(CROWN, SHUFFLED_BOARD)];
  let alarms = 0;
  for (let seed = 0; seed < 400; seed++)
    alarms += +(await compare(before, after, { games: 150, seed })).flagged;
  // 20 are expected, give or take 4.4.
  expect(alarms).toBeGreaterThan(9);
  expect(alarms).toBeLessThan(31);
});

describe("a changed automa meets itself as it was", () => {
  const BY_WORTH =
    "expressions: { worth: { takes: { spot: spot }, is: points of spot } }\npriorities: { best_spot: { by: [highest worth(it)] } }";
  const CARELESS = "priorities: { best_spot: { by: [lowest points] } }";

  test.for([
    ["a list", [], [CARELESS], "worse"],
    ["a list, mended", [CARELESS], ["priorities: { best_spot: { by: [highest points] } }"], "better"],
    ["an answer", [], ["automas: { walker: { answers: { visit: yes } } }"], "worse"],
    ["an expression", [BY_WORTH], ["expressions: { worth: { is: 0 - points of spot } }"], "worse"],
  ] as const)("after a change to %s", async ([, base, change, word]) => {
    const { seats, verdict, measures } = await compare(
      fair(AUTOMA, ...base),
      fair(AUTOMA, ...base, ...change),
      { seed: 1, games: 2000 },
    );
    expect([seats, verdict[0]]).toEqual([
      ["automa", "automa as it was"],
      expect.stringContaining(`makes automa ${word}`),
    ]);
    // Five points on a d20 are worth 7/32 of a win.
    expect(Math.abs(measures[0]!.difference.value)).toBeCloseTo(7 / 32, 1.3);
  });

  test("and plays just as it did, in a bundled game", async () => {
    const mods = ["content/automatown/mods/spoiler.yaml"];
    // The mod bears only on the hard level.
    const { seats, verdict } = await compare(
      await loadGame("automatown"),
      await loadGame("automatown", { mods }),
      { games: 6, seed: 1 },
    );
    expect([seats[1], verdict[0]]).toEqual([
      "automa as it was",
      expect.stringContaining("Every game went the same"),
    ]);
  });
});

test("a card that automas ignore is tried by random bots", async () => {
  const { seats } = await compare(fair(AUTOMA), fair(AUTOMA, TROPHY), { games: 10 });
  expect(seats).toEqual(["random", "random"]);
});

test("a stopped comparison is the same as a shorter one", async () => {
  const [before, after, stopper] = [fair(), fair(CROWN), new AbortController()];
  const onProgress = ({ done }: { done: number }) => {
    if (done > 100) stopper.abort();
  };
  const stopped = await compare(before, after, { games: 1e9, seed: 1, signal: stopper.signal, onProgress });
  expect(stopped).toEqual(await compare(before, after, { games: stopped.games, seed: 1 }));
});

import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { yaml } from "../pipeline/support.ts";

const PILOT = yaml`
  game: { name: Pilot }
  grids: { sea: { cells: hex, shape: hexes, columns: 2, rows: 2 } }
  automas:
    pilot:
      name: The Pilot
      guide: { steer: Steer, share: Share, plan: Plan }
  kinds:
    hex: {}
    automa:
      fields:
        course: direction
        crew: { type: number, default: 2, min: 0, max: 5 }
        secret: { type: number, show: false }
      derived: { oars: { is: crew * 2, show: true } }
    chart: { starts_in: deck, fields: { by_day: parts of leg, by_night: parts of leg } }
    leg: { fields: { miles: number } }
  zones:
    deck: { per: automa, holds: chart, seen_by: nobody }
    in_use: { per: automa, holds: chart }
  cards:
    coast: { kind: chart, name: Coast, by_day: [3, 4], by_night: [1] }
  procedures:
    steer:
      steps: [{ ask: Which way?, expects: direction, then: set my course to answer }]
    share:
      steps:
        - { ask: How many are left?, expects: number, max: 5, then: set my crew to answer }
        - say: Each gets {12 / my crew}.
    plan:
      steps: [does: deal 1 from my deck to my in_use]
`;
const compile = (text = PILOT) => compileGame({ "pilot.yaml": text });
const game = compile();

test("directions come with where they point", () => {
  const companion = game.companion();
  companion.answer("steer");
  expect(companion.prompt.choices.map(({ degrees }) => degrees)).toEqual([30, 90, 150, 210, 270, 330]);
});

test("counters are the fields on show, and corrections keep to their range", () => {
  const companion = game.companion();
  companion.correct("crew", 5);
  expect(() => companion.correct("crew", 6)).toThrow('"crew" must be at most 5.');
  expect(companion.counters.map(({ id, value, canCorrect }) => [id, value, canCorrect])).toEqual([
    ["course", null, true],
    ["crew", 5, true],
    ["oars", 10, false],
  ]);
});

test("piles show only the cards that lie face up, with their parts by field", () => {
  const companion = game.companion();
  expect(companion.piles[0]).toEqual({ name: "Deck", count: 1, cards: [] });
  expect([companion.draws, companion.canGoBack, companion.canRedraw]).toEqual([true, false, false]);
  companion.answer("plan");
  expect([companion.canGoBack, companion.canRedraw]).toEqual([true, true]);
  expect(companion.piles[1].cards[0].sections).toEqual([
    { name: "By day", lines: ["3", "4"] },
    { name: "By night", lines: ["1"] },
  ]);
});

test("an answer that leads to a text with a fault is refused", () => {
  const companion = game.companion();
  companion.answer("share");
  expect(() => companion.answer(0)).toThrow(/zero/);
  companion.answer(3);
  expect(companion.prompt.instruction).toBe("Each gets 4.");
});

test("answers carry over to changed rules where they still fit", () => {
  const companion = game.companion();
  for (const answer of ["share", 3]) companion.answer(answer);
  expect(companion.replayUnder(compile(PILOT.replace("12", "30"))).prompt.instruction).toBe("Each gets 10.");
  expect(() => companion.replayUnder(compile(PILOT.replace("share: Share, ", "")))).toThrow(
    "not one of the answers",
  );
  expect(companion.prompt.instruction).toBe("Each gets 4.");
});

import { expect, test } from "vitest";
import { report, withBase } from "./support.ts";

const FILES = withBase(`
verbs: { next_round: increase round }
priorities:
  aim: { among: robot, by: [highest strength] }
procedures:
  turn: { steps: [{ id: grab, when: any deck, ask: Was there one? }] }
tables:
  bonus: { by: paint of first of deck, values: { red: 1, green: 2 } }
`);
const inMod = (text: string) => report(FILES, { mods: [`${text}\nmod: { name: Tweaks, for: workshop }`] });

test("a replaced list shows the line that it overrides", () =>
  expect(inMod("priorities: { aim: { by: [highest strenght] } }")).toContain("cards.yaml"));
test("a removed ask points into the mod", () =>
  expect(
    inMod("procedures: { turn: { steps: { edit: [{ change: grab, to: { ask: { remove: true } } }] } } }"),
  ).toContain("mod-1.yaml"));
test("a removed row points into the mod", () =>
  expect(inMod("tables: { bonus: { values: { green: { remove: true } } } }")).toContain("mod-1.yaml"));
const list = (criterion: string) =>
  report(withBase(`priorities:\n  aim: { among: robot, by: ["${criterion}"] }`));
test("an if about the candidate says so", () =>
  expect(list("if used, highest strength")).toMatch(/candidate/));
test("a circular list is not told to repeat", () => expect(list("use aim")).not.toContain("repeat"));
test("a criterion is not called an effect", () =>
  expect(list("if round > 1 highest strength")).not.toContain("effect"));

import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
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

test("cards that start in no tracked zone belong to the table", () => {
  const text = `
automas: { bot: { name: Bot, guide: { turn: Its turn } } }
verbs:
  bury:
    takes: { card: robot, to pile: zone of robot }
    does: if used of card, remove card otherwise move card to pile
procedures:
  turn: { steps: [{ say: It buries a robot., does: bury first of deck to my hand, ask: Did it? }] }`;
  expect(report(withBase(text))).toBe("");
});

test("an abstract automa takes no seat", () => {
  const game = compileGame(
    withBase("automas: { basis: { name: Basis, abstract: true }, bot: { name: Bot, extends: basis } }"),
  );
  expect(game.automas.map(({ name }) => name)).toEqual(["Bot"]);
});

test("refusals may stand in several files", () => {
  const refusal = (id, players) =>
    `game: { refuses: { ${id}: { if: count of players = ${players}, because: Not ${id}. } } }`;
  const game = compileGame({
    a: "game: { name: Picky, players: { min: 1, max: 3 }, play: stop }",
    b: refusal("alone", 1),
    c: refusal("three", 3),
  });
  expect(() => game.start({ players: 1 })).toThrow("Not alone.");
  expect(() => game.start({ players: 3 })).toThrow("Not three.");
});

test("a step that cannot fail needs no question", () => {
  const withStep = (more: string) =>
    withBase(`
automas: { bot: { name: Bot, guide: { turn: Its turn } } }
procedures: { turn: { steps: [{ say: It draws., does: deal 1 from deck to my hand${more} }] } }`);
  expect(report(withStep(""))).toContain("expects: done");
  expect(report(withStep(", expects: done, when: any deck"))).toContain("must ask");
  const companion = compileGame(withStep(", expects: done")).companion({ seed: 1 });
  companion.answer("turn");
  expect(companion.prompt).toMatchObject({ sort: "done", instruction: "It draws." });
});

test("a companion lists only the priority lists that are shown", () => {
  const text = `
automas: { bot: { name: Bot, guide: { turn: Its turn } } }
procedures: { turn: { steps: [{ say: It rests. }] } }
priorities:
  strongest: { among: robot, by: [highest strength] }
  inner: { among: robot, show: false, by: [lowest strength] }`;
  expect(compileGame(withBase(text)).companion({ seed: 1 }).lists).toHaveLength(1);
});

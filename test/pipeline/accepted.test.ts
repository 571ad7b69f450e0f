import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { report, withAbility, withBase } from "./support.ts";

test.each([
  ["a number times a resource", withAbility("gain round * scrap")],
  ["a score that counts a resource", withBase("game: { score: scrap }")],
  [
    "a parameter that defaults to me",
    withBase("verbs: { gift: { takes: { friend: player = me }, does: stop } }"),
  ],
  [
    "a grid that shows a built-in field",
    withBase("kinds: { square: {} }\ngrids: { g: { cells: square, columns: 1, rows: 1, shows: row } }"),
  ],
])("%s has no fault", (_, files) => expect(report(files)).toBe(""));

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

test("a companion lists only the priority lists that are shown", () => {
  const text = `
automas: { bot: { name: Bot, guide: { turn: Its turn } } }
procedures: { turn: { steps: [{ say: It rests. }] } }
priorities:
  strongest: { among: robot, by: [highest strength] }
  inner: { among: robot, show: false, by: [lowest strength] }`;
  expect(compileGame(withBase(text)).companion({ seed: 1 }).lists).toHaveLength(1);
});

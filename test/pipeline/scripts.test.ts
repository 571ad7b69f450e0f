import { expect, test } from "vitest";
import { compileScenarios } from "../../src/engine/scenarios/compile-scenarios.ts";
import { compileGame } from "../../src/index.ts";
import { codesOf, faultsFrom, withBase } from "./support.ts";

const SCRIPTS = `scripts:\n  007: { kind: robot, strength: 1, ability: gain 2 scrap }\n  7: { kind: robot }\n`;

test("a card takes a script's keys beneath its own, by a code with its zeros", () => {
  const { cards } = compileGame(withBase(`${SCRIPTS}cards:\n  spy: { script: 007, name: Spy, strength: 4 }`));
  expect(cards).toMatchObject([{ id: "spy", kind: "robot", strength: 4, ability: "gain 2 scrap" }]);
});

test("an unknown script is one fault", () => {
  expect(codesOf(withBase(`${SCRIPTS}cards:\n  spy: { script: "008", name: Spy }`))).toEqual([
    "unknown-name",
  ]);
});

test("a script that no card takes is verified with the scenarios", () => {
  const files = withBase(SCRIPTS.replace("scrap", "scarp"));
  expect(faultsFrom(() => compileScenarios({ files, mods: [], options: {} }))).toMatchObject([
    { code: "unknown-name", line: 2 },
  ]);
});

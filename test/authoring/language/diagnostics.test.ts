import { expect, test } from "vitest";
import { LanguageService } from "../../../src/authoring.ts";
import { BASE } from "../../pipeline/support.ts";
import { CARD, GAME, MOD, open } from "./support.ts";

test.each([
  ["ability: gain 2 scarp", "ability: gain 2 scrap"],
  ["ability: gain two scrap", "ability: gain 2 scrap"],
  ["ability: If used of this, stop", "ability: if used of this, stop"],
  ["ability: repaet 2 times, stop", "ability: repeat 2 times, stop"],
  ['ability: remove card("gaurd")', 'ability: remove card("guard")'],
  ["ability: gain scrap, then stop", "ability: gain scrap then stop"],
  ["ability: if round => 1, stop", "ability: if round >= 1, stop"],
  ["strenght: 2", "strength: 2"],
  ["paint: 'gren'", "paint: 'green'"],
])("the fix of %j", (wrong, right) => {
  const { service, text } = open(CARD + wrong);
  const { start, end, text: meant } = service.diagnostics().flatMap(({ fixes }) => fixes)[0]!;
  expect(text.slice(0, start) + meant + text.slice(end)).toBe(CARD + right);
});

test("offsets are those of the text as given", () => {
  const { service, text, at } = open(
    `\uFEFF# 🤖\n${CARD}ability: gain 2 scarp then tu‸ne this\n`.replaceAll("\n", "\r\n"),
  );
  expect(service.diagnostics().map(({ start, end }) => text.slice(start, end))).toEqual(["scarp"]);
  const { start, end } = service.hover(...at)!;
  expect(text.slice(start, end)).toBe("tune");
});

test("one file's errors take in the fixtures, scripts and rules that it uses, and no other file's faults", () => {
  const scenario = (condition: string) => `scenarios:\n  a: { steps: [{ expect: ${condition} }] }\n`;
  const files = {
    ...GAME,
    "scripts.yaml": "scripts:\n  crow: { kind: robot, ability: gain 1 scarp }\n",
    "scenarios/fixtures.yaml": "fixtures: { dummy: { script: crow, name: Dummy } }",
  };
  const service = new LanguageService();
  const marked = (text: string) => {
    service.update({ files: { ...files, "scenarios/a.yaml": text } });
    return service.errorsIn("scenarios/a.yaml").map(({ start, end }) => text.slice(start, end));
  };
  expect(marked(scenario("used of dumy"))).toEqual(["dumy"]);
  expect(marked(scenario("might"))).toEqual(["might"]);
  expect(marked(scenario("used of dummy or might = 0"))).toEqual([]);
  expect(service.errorsIn("scripts.yaml")).toMatchObject([{ code: "unknown-name" }]);
});

test.each([
  "cards: { guard: { ability: gain 2 oops } }",
  "priorities: { strongest: { by: [highest oops] } }",
  "verbs: { tune: { text: '{oops}' } }",
])("a mod's errors take in the entries that it changes: %s", (change) => {
  const { service, text } = open(MOD + change);
  expect(service.errorsIn("edited.yaml")).toMatchObject([{ start: text.indexOf("oops") }]);
});

test("follow each update, though what is unchanged is not parsed again", () => {
  const service = new LanguageService();
  const codesWith = (files: Record<string, string>, ...mods: string[]) => {
    service.update({
      files: { ...GAME, ...files },
      mods: mods.map((text) => ({ "mod.yaml": MOD + text })),
    });
    return service.diagnostics().map(({ code }) => code);
  };
  expect(codesWith({})).toEqual([]);
  expect(codesWith({ "base.yaml": BASE.replace("gear:", "cog:") })).toEqual(["unknown-name"]);
  expect(service.game()).toBeUndefined();
  expect(codesWith({}, "cards: { guard: { remove: true } }")).toEqual([]);
  expect(service.game()?.cards).toEqual([]);
  expect(codesWith({})).toEqual([]);
  expect(service.game()?.cards).toMatchObject([{ id: "guard" }]);
});

test.for([
  "scenarios:\n  # The first.\n  opening:\n    steps: [turn: 1]\n",
  "scenarios:\n    opening:\n        steps: [turn: 1]\n",
  'scenarios:\n  other: { steps: [turn: 1] }\n  "opening": { steps: [turn: 1] }\n',
  "scenarios: { opening: { steps: [turn: 1] } }\n",
])("a keystroke in a mod still finds the scenario that it changes, in %j", (scenarios) => {
  const service = new LanguageService();
  service.update({
    files: { "g/game.yaml": "game: { name: G }\n", "g/scenarios/a.yaml": scenarios },
    mods: [{ "m.yaml": "mod: { name: M, for: g }\nscenarios:\n  opening: { about: Changed. }\n" }],
  });
  expect(service.errorsIn("m.yaml")).toEqual([]);
});

test.for([
  "fixtures:\n  dummy: { kind: robot, name: Dummy }\n",
  "\uFEFFfixtures:\n  dummy: { kind: robot, name: Dummy }\n",
  "  fixtures:\n    dummy: { kind: robot, name: Dummy }\n",
  "scenarios: {}\n---\n fixtures: { dummy: { kind: robot, name: Dummy } }\n",
])("a keystroke in a scenario still finds a fixture, in %j", (fixtures) => {
  const service = new LanguageService();
  const scenario = "scenarios:\n  a: { steps: [expect: used of dummy] }\n";
  service.update({ files: { ...GAME, "scenarios/a.yaml": scenario, "scenarios/b.yaml": fixtures } });
  expect(service.errorsIn("scenarios/a.yaml")).toEqual([]);
});

import { expect, test } from "vitest";
import { codesOf, expectFaultsAtMarks, withAbility, withBase, yaml, BASE } from "./support.ts";

test("one run reports the faults of every stage and file, in order", () => {
  expectFaultsAtMarks({
    "base.yaml": BASE,
    "cards.yaml": yaml`
      cards:
        sentry: { kind: robot, name: Sentry, «strenght»: 2, ability: gain 2 «scarp» }
        porter: { kind: «robto», name: Porter }
        welder: { kind: robot, name: Welder, strength: «lots», paint: «blue» }
    `,
    "more.yaml": yaml`
      cards:
        «sentry»: { kind: robot, name: Second Sentry }
      «verb»: {}
    `,
    "verbs.yaml": yaml`
      verbs:
        tinker: |
          gain 1 scrap «and» gain 1 gear
          set round to «true»
          «tinker»
    `,
  });
});

test("broken YAML in one file leaves the others checked", () => {
  const files = { ...withAbility("gain 2 scarp"), "broken.yaml": "verbs:\n  a: [gain scrap\n" };
  expect(codesOf(files)).toEqual(["yaml-syntax", "unknown-name"]);
});

test("what broken YAML defines is not also unknown", () => {
  const files = { ...withAbility("tinker"), "broken.yaml": "verbs:\n\ttinker: gain scrap\n" };
  expect(codesOf(files)).toEqual(["yaml-syntax"]);
});

test("a card that never enters play is checked", () => {
  expectFaultsAtMarks(withBase("cards:\n  a: { kind: robot, name: A, copies: 0, ability: gain 2 «scarp» }"));
});

test("a faulty verb or expression is blamed once, however often it is used", () => {
  expectFaultsAtMarks(
    withBase(yaml`
      expressions:
        might: total «strenght» of deck
      verbs:
        tinker: gain 2 «scarp»
        twice: tinker then tinker then set round to might + might
    `),
  );
});

test("a name made from a faulty value causes no more faults", () => {
  expectFaultsAtMarks(
    withAbility("choose bot from «dekc» then set used of bot to true then move bot to my hand"),
  );
  expectFaultsAtMarks(withAbility("if any «dekc» where strength > 2 and not used, gain scrap"));
});

test("a name made on a line that does not parse causes no more faults", () => {
  expectFaultsAtMarks(withAbility("|\n      choose bot «in» deck\n      move bot to my hand"));
});

test("a field of an unknown type causes no more faults", () => {
  expectFaultsAtMarks(
    withBase(yaml`
      kinds:
        tool:
          fields: { weight: «nubmer» }
      cards:
        saw: { kind: tool, name: Saw, weight: 2 }
      expressions:
        heavy: weight of saw > 1
    `),
  );
});

test("a card of an unknown kind may still be named", () => {
  expectFaultsAtMarks(withBase("cards:\n  a: { kind: «robto», name: A }\nverbs:\n  b: move a to deck"));
});

test("a text shared by an alias is blamed once", () => {
  expectFaultsAtMarks(withBase("verbs:\n  a: &shared gain 2 «scarp»\n  b: *shared"));
});

test("a misspelt key is not also missing", () => {
  expectFaultsAtMarks(withBase("zones:\n  bin: { «hold»: robot }"));
});

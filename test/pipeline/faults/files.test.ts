import { describe, expect, test } from "vitest";
import { ContentError, loadGame } from "../../../src/node.ts";
import { render, report, withAbility, withBase } from "../support.ts";
import { card } from "./support.ts";

test("unreadable", async () => {
  const error = await loadGame("automaton").catch((thrown: ContentError) => thrown);
  expect(error).toBeInstanceOf(ContentError);
  expect(render((error as ContentError).diagnostics)).toMatchInlineSnapshot(`
    "automaton:1:1  error  unreadable
    There is no such file, folder or bundled game.
    Did you mean "automatown"?"
  `);
});

describe("too-large", () => {
  test("too many cards", () => {
    expect(
      report(withBase("cards:\n  a: { kind: robot, name: A }\n  b: { kind: robot, name: B, copies: 50000 }")),
    ).toMatchInlineSnapshot(`
      "cards.yaml:3:3  error  too-large
      3 |   b: { kind: robot, name: B, copies: 50000 }
        |   ^ A game may have at most 50000 cards, copies included."
    `);
  });
});

describe("too-deep", () => {
  test("parentheses", () => {
    expect(report(withAbility(`${"(".repeat(101)}stop${")".repeat(101)}`))).toMatchInlineSnapshot(`
      "cards.yaml:5:114  error  too-deep
      5 | (((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((stop)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
        |                                                                                                     ^ This is nested more than 100 levels deep."
    `);
  });
});

describe("yaml-syntax", () => {
  test("a tab", () => {
    expect(report(withBase("verbs:\n\ttinker: gain scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:2:1  error  yaml-syntax
      2 |  tinker: gain scrap
        | ^ This line is indented with a tab.
      Indent with spaces."
    `);
  });

  test("a text that starts with a star", () => {
    expect(report(withBase("game:\n  description: *New*"))).toMatchInlineSnapshot(`
      "cards.yaml:2:16  error  yaml-syntax
      2 |   description: *New*
        |                ^^^^^ There is no anchor "New*" above.
      A text that starts with * needs quotes."
    `);
  });
});

describe("duplicate", () => {
  test("in one map", () => {
    expect(report(card("strength: 1, strength: 2"))).toMatchInlineSnapshot(`
      "cards.yaml:2:53  error  duplicate
      2 |   sentry: { kind: robot, name: Sentry, strength: 1, strength: 2 }
        |                                                     ^^^^^^^^ "strength" is defined twice.
      cards.yaml:2:40
      2 |   sentry: { kind: robot, name: Sentry, strength: 1, strength: 2 }
        |                                        ^^^^^^^^ It is first defined here."
    `);
  });

  test("across files", () => {
    expect(report(withBase("resources:\n  scrap:"))).toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  duplicate
      2 |   scrap:
        |   ^^^^^ "scrap" is defined twice.
      base.yaml:4:14
      4 | resources: { scrap: , gear: { plural: gears } }
        |              ^^^^^ It is first defined here."
    `);
  });

  test("across sections", () => {
    expect(report(withBase("zones:\n  bin: { holds: robot }\nresources:\n  bin:"))).toMatchInlineSnapshot(`
      "cards.yaml:4:3  error  duplicate
      4 |   bin:
        |   ^^^ "bin" is defined twice.
      cards.yaml:2:3
      2 |   bin: { holds: robot }
        |   ^^^ It is first defined here."
    `);
  });
});

test("a name cannot steer a terminal, or pass for another diagnostic", () => {
  const shown = report(card('"a\\e[2J\\nb.yaml:1:1\\u202e": 1'));
  expect(shown).toContain('called "a\uFFFD[2J b.yaml:1:1\uFFFD"');
  expect(shown.split("\n")).toHaveLength(4);
});

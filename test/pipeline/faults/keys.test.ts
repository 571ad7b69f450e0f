import { describe, expect, test } from "vitest";
import { report, withBase } from "../support.ts";
import { card } from "./support.ts";

describe("unknown-key", () => {
  test("near a known one", () => {
    expect(report(card("strenght: 2"))).toMatchInlineSnapshot(`
      "cards.yaml:2:40  error  unknown-key
      2 |   sentry: { kind: robot, name: Sentry, strenght: 2 }
        |                                        ^^^^^^^^ "sentry" has no key called "strenght".
      Did you mean "strength"?"
    `);
  });

  test("like none", () => {
    expect(report(card("flavour: Beep"))).toMatchInlineSnapshot(`
      "cards.yaml:2:40  error  unknown-key
      2 |   sentry: { kind: robot, name: Sentry, flavour: Beep }
        |                                        ^^^^^^^ "sentry" has no key called "flavour".
      Valid here: kind, copies, starts_in, script, name, text, strength, cost, used, paint, ability, owner."
    `);
  });
});

describe("missing-key", () => {
  test("a card's kind", () => {
    expect(report(withBase("cards:\n  sentry: { name: Sentry }"))).toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  missing-key
      2 |   sentry: { name: Sentry }
        |   ^^^^^^ "sentry" needs "kind"."
    `);
  });

  test("a required field", () => {
    expect(
      report(
        withBase(
          "kinds:\n  tool: { fields: { size: { type: number, required: true } } }\ncards:\n  saw: { kind: tool, name: Saw }",
        ),
      ),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:3  error  missing-key
      4 |   saw: { kind: tool, name: Saw }
        |   ^^^ "saw" needs "size"."
    `);
  });

  test("the game", () => {
    expect(report({ "game.yaml": "resources: { scrap: }" })).toMatchInlineSnapshot(`
      "game.yaml:1:1  error  missing-key
      1 | resources: { scrap: }
        | ^ There is no "game" section.
      A game starts with "game:" and, under it, "name:". If this is one file of a game, name its folder."
    `);
  });
});

describe("wrong-value", () => {
  test("a word for a number", () => {
    expect(report(card("strength: two"))).toMatchInlineSnapshot(`
      "cards.yaml:2:50  error  wrong-value
      2 |   sentry: { kind: robot, name: Sentry, strength: two }
        |                                                  ^^^ "strength" must be a whole number.
      Write it in digits alone, such as 2 or -1."
    `);
  });

  test("out of range", () => {
    expect(
      report(
        withBase(
          "kinds:\n  tool: { fields: { size: { type: number, max: 3 } } }\ncards:\n  saw: { kind: tool, name: Saw, size: 4 }",
        ),
      ),
    ).toMatchInlineSnapshot(`
      "cards.yaml:4:39  error  wrong-value
      4 |   saw: { kind: tool, name: Saw, size: 4 }
        |                                       ^ "size" must be at most 3."
    `);
  });

  test("a backward range", () => {
    expect(report(withBase("game:\n  players: { min: 4, max: 2 }"))).toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  wrong-value
      2 |   players: { min: 4, max: 2 }
        |   ^^^^^^^ "max" must be at least "min"."
    `);
  });
});

describe("bad-id", () => {
  test("not snake_case", () => {
    expect(report(withBase("cards:\n  Tin Sentry: { kind: robot, name: Tin Sentry }")))
      .toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  bad-id
      2 |   Tin Sentry: { kind: robot, name: Tin Sentry }
        |   ^^^^^^^^^^ "Tin Sentry" must be an id of small letters, digits and underscores.
      Try "tin_sentry"."
    `);
  });

  test("a word of the language", () => {
    expect(report(withBase("resources:\n  times:"))).toMatchInlineSnapshot(`
      "cards.yaml:2:3  error  bad-id
      2 |   times:
        |   ^^^^^ "times" is a word of the language, so it cannot be a name."
    `);
  });
});

test("a grid's range of players is judged like the game's", () => {
  expect(
    report(withBase("kinds: { slot: }\ngrids:\n  board: { cells: slot, columns: 1, rows: 1, players: 0 }")),
  ).toContain('"players" must be at least 1.');
});

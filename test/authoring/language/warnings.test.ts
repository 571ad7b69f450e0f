import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkGame } from "../../../src/authoring.ts";
import { bundledGames, loadSources } from "../../../src/node.ts";
import { BASE, render, withBase } from "../../pipeline/support.ts";

const PLAYED = "game:\n  play: as first of players, gain scrap\n";
const MOD = "mod: { name: Tweaks, for: workshop }\n";
const TOOLS = "kinds: { tool: }\nzones: { shed: { holds: tool, per: player } }\n";

const found = (text: string) => checkGame({ files: withBase(text) }).diagnostics;
const codes = (text: string) => found(text).map(({ code }) => code);
const list = (...criteria: string[]) =>
  `priorities:\n  pick:\n    among: robot\n    by:\n${criteria.map((each) => `      - ${each}\n`).join("")}`;
const step = (when: string, seenBy = "nobody") =>
  `zones: { pile: { holds: robot, seen_by: ${seenBy} } }\nprocedures:\n  turn:\n    steps:\n      - { when: ${when}, ask: Is it so? }\n`;

describe("as shown", () => {
  test("unused-list", () => {
    expect(render(found(PLAYED + list("highest strength")))).toMatchInlineSnapshot(`
      "cards.yaml:4:3  warning  unused-list
      4 |   pick:
        |   ^^^^ Nothing uses the list "pick".
      Name it in an automa's "answers", a step's "lists", another list's "then" or after "by" in a choice."
    `);
  });

  test("idle-criterion", () => {
    expect(render(found(list("at random", "highest strength")))).toMatchInlineSnapshot(`
      "cards.yaml:6:9  warning  idle-criterion
      6 |       - highest strength
        |         ^^^^^^^^^^^^^^^^ Only one candidate is left by now, so this never matters.
      cards.yaml:5:9
      5 |       - at random
        |         ^^^^^^^^^ This has settled it.
      Move it higher, or take it out."
    `);
  });

  test("unplaced-card", () => {
    expect(render(found(`${PLAYED}${TOOLS}cards:\n  saw: { kind: tool, name: Saw }`))).toMatchInlineSnapshot(`
      "cards.yaml:6:3  warning  unplaced-card
      6 |   saw: { kind: tool, name: Saw }
        |   ^^^ "saw" starts in no zone and no rule names it, so it is never played.
      Give it or its kind a "starts_in", or write "copies: 0" to set it aside."
    `);
  });

  test("unused-option", () => {
    expect(render(found(`${PLAYED}options:\n  hard: { description: Harder., default: false }`)))
      .toMatchInlineSnapshot(`
      "cards.yaml:4:3  warning  unused-option
      4 |   hard: { description: Harder., default: false }
        |   ^^^^ No rule reads the option "hard", so setting it changes nothing.
      Test it in a rule, or take it out."
    `);
  });

  test("unreachable", () => {
    expect(render(found("verbs:\n  triumph: win then gain scrap"))).toMatchInlineSnapshot(`
      "cards.yaml:2:21  warning  unreachable
      2 |   triumph: win then gain scrap
        |                     ^^^^^^^^^^ This follows "win", so it never happens.
      Put it before "win", or indent "win" under a condition."
    `);
  });

  test("cut-text", () => {
    expect(render(found("cards:\n  bot:\n    kind: robot # 1 of 2\n    name: Robot #1")))
      .toMatchInlineSnapshot(`
      "cards.yaml:4:11  warning  cut-text
      4 |     name: Robot #1
        |           ^^^^^ This text ends here, because " #" starts a comment.
      Put quotes around all of it, or a space after the "#" of a comment."
    `);
  });

  test("hidden-read", () => {
    expect(render(found(step("strength of first of pile > 2")))).toMatchInlineSnapshot(`
      "cards.yaml:5:17  warning  hidden-read
      5 |       - { when: strength of first of pile > 2, ask: Is it so? }
        |                 ^^^^^^^^^^^^^^^^^^^^^^^^^ Nobody sees the cards in "pile", so to an automa their fields are all 0, false or empty.
      Deal them first to a zone that it sees, such as one with "seen_by: owner"."
    `);
  });
});

describe("criteria", () => {
  test.each([
    ["highest strength", "prefer used", "highest  strength"],
    ["highest strength", "lowest strength"],
    ["prefer used", "avoid used"],
    ["only used", "prefer used"],
    ["at random", "alphabetically by name"],
    ["highest 3"],
    ["prefer round > 2"],
    ["if round > 2, lowest round"],
    ["only true"],
  ])("the last of %j, … is idle", (...criteria) => {
    expect(found(list(...criteria))).toMatchObject([{ code: "idle-criterion", line: 4 + criteria.length }]);
  });

  test.each([
    ["prefer used", "only used"],
    ["at random", "only used"],
    ["only round > 2"],
    ["if round > 2, at random", "highest strength"],
    ["prefer used otherwise at random", "highest strength"],
    ["third highest strength", "lowest strength"],
    ["alphabetically by name", "highest strength"],
    ["highest change(my scrap)"],
    ["highest place"],
  ])("each of %j, … may matter", (...criteria) => {
    expect(codes(list(...criteria))).toEqual([]);
  });

  test("no two players share a seat, and a list that is used can leave one", () => {
    const seats =
      "priorities:\n  a: { among: player, by: [lowest seat] }\n  b: { among: player, by: [use a, highest scrap] }";
    expect(found(seats)).toMatchObject([{ code: "idle-criterion", line: 3 }]);
  });
});

describe("no false alarm", () => {
  test.each([
    ["a game of lists alone", list("highest strength")],
    [
      "a list that a script uses",
      `${PLAYED}${list("at random")}scripts: { a: { kind: robot, ability: choose x from deck by pick } }`,
    ],
    [
      "a card that a rule names",
      `${PLAYED}${TOOLS}cards: { saw: { kind: tool, name: Saw } }\nverbs: { buy: move saw to my shed }`,
    ],
    ["a card that is set aside", `${PLAYED}${TOOLS}cards: { saw: { kind: tool, name: Saw, copies: 0 } }`],
    [
      "a card in a deck",
      `${PLAYED}${TOOLS}cards: { saw: { kind: tool, name: Saw } }\ndecks: { d: { name: D, cards: { shed: { saw: 1 } } } }`,
    ],
    ["a stop under a condition", "verbs:\n  try_it: |\n    if round > 1, stop\n    gain scrap"],
    ["counting hidden cards", step("count of pile > 2")],
    ["reading open cards", step("any pile where used", "everyone")],
  ])("%s", (_, text) => {
    expect(codes(text)).toEqual([]);
  });

  test.each(bundledGames())("%s and its mods", async (name) => {
    expect(render(checkGame(await loadSources(name, {}, false)).diagnostics)).toBe("");
    for (const mods of [
      [],
      ...readdirSync(`content/${name}/mods`).map((mod) => [`content/${name}/mods/${mod}`]),
    ])
      expect(render(checkGame(await loadSources(name, { mods }, true)).diagnostics)).toBe("");
  });
});

test("a filter over hidden cards is warned of, once", () => {
  expect(codes(step("any pile where used"))).toEqual(["hidden-read"]);
});

test("up to ten cards outside the decks are oversights, and more are a collection", () => {
  const strays = (count: number) =>
    codes(
      `${PLAYED}${TOOLS}decks: { d: { name: D, cards: {} } }\ncards:\n` +
        Array.from({ length: count }, (_, i) => `  t${i}: { kind: tool, name: T }\n`).join(""),
    );
  expect([strays(10).length, strays(11).length]).toEqual([10, 0]);
});

describe("scenarios and scripts", () => {
  const SENTRY = "cards: { sentry: { kind: robot, name: Sentry } }\n";
  const check = (scenarios: string, rules = SENTRY, ...mods: string[]) =>
    checkGame({
      files: { "g/base.yaml": BASE, "g/rules.yaml": rules, "g/scenarios/all.yaml": scenarios },
      mods: mods.map((text) => ({ "mod.yaml": MOD + text })),
    });
  const expecting = (condition: string) => `scenarios: { one: { steps: [{ expect: ${condition} }] } }\n`;

  test("a fault in one is an error, though the game loads", () => {
    expect(check(expecting("rounds = 0"))).toMatchObject({
      diagnostics: [{ file: "g/scenarios/all.yaml" }],
      game: { name: "Workshop" },
    });
    expect(check("", "scripts: { a: { kind: robot, ability: dance } }").diagnostics).toMatchObject([
      { code: "unknown-name" },
    ]);
  });

  test("a rule cannot lean on a fixture", () => {
    expect(
      check("fixtures: { dummy: { kind: robot, name: Dummy } }", "verbs: { bin: remove dummy }"),
    ).toMatchObject({
      diagnostics: [{ code: "unknown-name", file: "g/rules.yaml" }],
      game: undefined,
    });
  });

  test("a mod answers for its own scenarios and warnings, not for the game's", () => {
    const scenarios = expecting("sentry in deck");
    expect(
      check(scenarios, SENTRY + PLAYED + list("at random"), "cards: { sentry: { remove: true } }")
        .diagnostics,
    ).toEqual([]);
    expect(check("", SENTRY, expecting("rounds = 0")).diagnostics).toMatchObject([{ file: "mod.yaml" }]);
  });
});

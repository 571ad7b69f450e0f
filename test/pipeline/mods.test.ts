import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { codesOf, faultsOf, report, withBase, yaml } from "./support.ts";

const FILES = withBase(yaml`
  kinds:
    spot:
      fields: { tiers: parts of tier }
    tier:
      fields: { effect: effect }
  cards:
    sentry: { kind: robot, name: Sentry, strength: 2, ability: gain 2 scrap }
    porter: { kind: robot, name: Porter, strength: 1 }
  spots:
    yard:
      name: Yard
      tiers: [gain 1 scrap, gain 2 scrap, gain 3 scrap]
`);

function modded(...texts: string[]) {
  return { mods: texts.map((text) => `mod: { name: Tweaks, for: workshop }\n${text}`) };
}

function cardsWith(...texts: string[]) {
  return Object.fromEntries(compileGame(FILES, modded(...texts)).cards.map((card) => [card.id, card]));
}

/** The scrap that each of the yard's tiers gives, in order. */
function tiersAfter(change: string) {
  return cardsWith(`spots: { yard: { tiers: ${change} } }`)
    ["yard"]!.text.match(/\d+(?= scrap)/g)!
    .map(Number);
}

describe("maps", () => {
  test("merge by id", () => {
    expect(cardsWith("cards: { sentry: { strength: 5 } }")).toMatchObject({
      sentry: { name: "Sentry", strength: 5, text: "Gain 2 scrap." },
      porter: { strength: 1 },
    });
  });

  test("take new entries last", () => {
    const cards = cardsWith("cards: { welder: { kind: robot, name: Welder }, sentry: { strength: 5 } }");
    expect(Object.keys(cards)).toEqual(["sentry", "porter", "welder", "yard"]);
  });

  test("take a new field for a kind", () => {
    const mod = "kinds: { robot: { fields: { speed: { type: number, default: 4 } } } }";
    expect(cardsWith(mod)["sentry"]).toMatchObject({ speed: 4, strength: 2 });
  });

  test("lose a removed entry or key", () => {
    const cards = cardsWith("cards: { porter: { remove: true }, sentry: { strength: { remove: true } } }");
    expect(Object.keys(cards)).toEqual(["sentry", "yard"]);
    expect(cards["sentry"]).toMatchObject({ strength: 0 });
  });
});

describe("lists", () => {
  test("are replaced", () => {
    expect(tiersAfter("[gain 9 scrap]")).toEqual([9]);
  });

  test.each([
    ["{ insert: gain 9 scrap, before: gain 1 scrap }", [9, 1, 2, 3]],
    ["{ insert: gain 9 scrap, after: gain 2 scrap }", [1, 2, 9, 3]],
    ["{ insert: gain 9 scrap, before: 3 }", [1, 2, 9, 3]],
    ["{ insert: gain 9 scrap, after: 3 }", [1, 2, 3, 9]],
    ["{ move: gain 3 scrap, before: gain 1 scrap }", [3, 1, 2]],
    ["{ move: 1, after: 2 }", [2, 1, 3]],
    ["{ move: 1, before: 3 }", [2, 1, 3]],
    ["{ move: 2, after: 2 }", [1, 2, 3]],
    ["{ drop: gain 2 scrap }", [1, 3]],
    ["{ drop: 1 }, { drop: 1 }", [3]],
    ["{ change: gain 2 scrap, to: gain 9 scrap }", [1, 9, 3]],
    ["{ change: 1, to: gain 9 scrap }, { move: gain 9 scrap, after: 3 }", [2, 3, 9]],
  ])("are edited by %s", (edits, expected) => {
    expect(tiersAfter(`{ edit: [${edits}] }`)).toEqual(expected);
  });

  test.each([
    ["{ drop: 0 }", "no-such-entry"],
    ["{ drop: 4 }", "no-such-entry"],
    ["{ insert: gain 9 scrap, after: gain 7 scrap }", "no-such-entry"],
    ["{ insert: gain 9 scrap, before: 1, after: 2 }", "unknown-key"],
    ["{ insert: gain 9 scrap, befor: 1 }", "unknown-key"],
    ["{ delete: 1 }", "unknown-key"],
    ["{ change: 1 }", "missing-key"],
    ["{ insert: gain 9 scarp, after: 1 }", "unknown-name"],
  ])("refuse %s", (edit, code) => {
    expect(faultsOf(FILES, modded(`spots: { yard: { tiers: { edit: [${edit}] } } }`))).toMatchObject([
      { code, file: "mod-1.yaml" },
    ]);
  });
});

test("mods apply in order", () => {
  const add = "cards: { welder: { kind: robot, name: Welder, strength: 1 } }";
  const change = "cards: { welder: { strength: 7 } }";
  expect(cardsWith(add, change)["welder"]).toMatchObject({ strength: 7 });
  expect(cardsWith(add, change, add)["welder"]).toMatchObject({ strength: 1 });
});

test("a change to an aliased entry leaves its twin alone", () => {
  const files = withBase("cards:\n  a: &twin { kind: robot, name: Twin, strength: 1 }\n  b: *twin");
  const { cards } = compileGame(files, modded("cards: { a: { strength: 2 } }"));
  expect(cards).toMatchObject([{ strength: 2 }, { strength: 1 }]);
});

test("a mod adds a move to a menu", () => {
  const files = withBase(yaml`
    game: { play: "as first of players, turn" }
    actions:
      dig: { menu: turn, label: Dig, does: gain scrap }
  `);
  const game = compileGame(files, modded("actions: { cast: { menu: turn, label: Cast, does: gain gear } }"));
  expect(game.start({ seed: 1 }).pending!.choices.map(({ id }) => id)).toEqual(["dig", "cast"]);
});

test.each(["cards: {}", "mod: { name: Tweaks }", "mod: { for: workshop }"])(
  "a mod needs its name and its game: %s",
  (text) => {
    expect(faultsOf(FILES, { mods: [text] })).toMatchObject([{ code: "missing-key", file: "mod-1.yaml" }]);
  },
);

test("a game's own id is what a mod names", () => {
  const files = withBase("game: { id: shop }");
  expect(codesOf(files, { mods: ["mod: { name: Tweaks, for: shop }"] })).toEqual([]);
  expect(codesOf(files, modded(""))).toEqual(["wrong-game"]);
});

test("a mod for another game is not blamed for anything else", () => {
  const mods = ["mod: { name: Tweaks, for: chess }\ncards: { rook: { moves: 8 } }"];
  expect(codesOf(FILES, { mods })).toEqual(["wrong-game"]);
});

test("a misspelt id is refused, with the nearest suggested", () => {
  expect(report(FILES, modded("cards:\n  sentyr:\n    strength: 5"))).toMatchInlineSnapshot(`
    "mod-1.yaml:3:3  error  no-such-entry
    3 |   sentyr:
      |   ^^^^^^ There is no "sentyr" to change, and as a new entry this lacks "kind" and "name".
    Did you mean "sentry"?"
  `);
});

test.each([
  ["sentry", "cards: { sentyr: { name: Guard } }"],
  ["sentry", "cards: { sentyr: { remove: true } }"],
  ["yard", "spots: { yrad: { tiers: [gain 1 scrap] } }"],
  ["yard", "spots: { yrad: { tiers: { edit: [{ drop: 1 }] } } }"],
  ["deck", "zones: { dekc: { seen_by: nobody } }"],
  ["strength", "cards: { sentry: { strenght: 5 } }"],
])("%s is suggested for %s", (meant, text) => {
  expect(faultsOf(FILES, modded(text))).toMatchObject([{ hint: expect.stringContaining(`"${meant}"`) }]);
});

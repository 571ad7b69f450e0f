import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { codesOf, withAbility, withBase, yaml } from "./support.ts";

test.each(["no", "1984", "007", "true", "null", "constructor", "1e3", "0x10"])(
  "a card may have the id and name %s",
  (word) => {
    const game = compileGame(
      withBase(yaml`
        game:
          play: as first of players, may choose pick from deck then move pick to my hand
        cards:
          ${word}: { kind: robot, name: ${word}, strength: 3 }
      `),
    );
    expect(game.cards).toMatchObject([{ id: word, name: word }]);
    expect(game.evaluate(`strength of card("${word}")`)).toBe(3);
    const match = game.start({ seed: 1 });
    expect(match.pending!.choices).toMatchObject([{ id: `pick:${word}` }, { id: "no" }]);
    match.choose(`pick:${word}`);
    expect(game.restore(match.save()).view(0)).toEqual(match.view(0));
  },
);

test("ids that are the same number stay apart, in the order written", () => {
  const ids = ["b", "1984", "007", "7", "a"];
  const cards = ids.map((id) => `  ${id}: { kind: robot, name: Robot }\n`).join("");
  expect(compileGame(withBase(`cards:\n${cards}`)).cards.map(({ id }) => id)).toEqual(ids);
});

test("an id is the same with or without quotes", () => {
  const cards = 'cards:\n  1984: { kind: robot, name: A }\n  "1984": { kind: robot, name: B }';
  expect(codesOf(withBase(cards))).toEqual(["duplicate"]);
});

test("a mod finds a card by such an id", () => {
  const files = withBase("cards:\n  007: { kind: robot, name: A }\n  7: { kind: robot, name: B }");
  const mods = ["mod: { name: M, for: workshop }\ncards:\n  007: { strength: 9 }"];
  expect(compileGame(files, { mods }).cards).toMatchObject([{ strength: 9 }, { strength: 0 }]);
});

test.each(["constructor", "constructor 1", "gain 1 constructor", "set constructor of this to 1"])(
  "what JavaScript objects inherit is unknown: %s",
  (effect) => {
    expect(codesOf(withAbility(effect))).toEqual(["unknown-name"]);
  },
);

test("a field may be called constructor", () => {
  const game = compileGame(
    withBase(yaml`
      kinds:
        tool:
          fields: { constructor: number }
      cards:
        saw: { kind: tool, name: Saw, constructor: 2 }
        axe: { kind: tool, name: Axe }
    `),
  );
  expect(game.cards.map((card) => card["constructor"])).toEqual([2, 0]);
});

test.each(["\\ud800", "a\\udfffb", "a/b~1", "100%ED%A0%80", "😀"])("the key %s is refused by name", (key) => {
  expect(codesOf(withBase(`game: { "${key}": 1 }`))).toEqual(["unknown-key"]);
});

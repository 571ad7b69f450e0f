import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { describeImport } from "../../../src/authoring/sheets/index.ts";
import { compileGame } from "../../../src/index.ts";
import { faultsOf } from "../../pipeline/support.ts";
import { faultsIn, run, withMod } from "./support.ts";

const GAME = `
game:
  name: Duel
  play: end_game
  refuses:
    blank: { if: any (my deck where blank) and not lenient, because: A card is blank. }
    banned: { if: any (my deck where power > 8), because: "{first of (my deck where power > 8)} is banned." }
    home: { if: count of my base != 1, because: "{me} needs one home." }
options: { lenient: { description: Plays blank cards., default: false } }
enums: { suit: [cups, coins], keyword: [mage, out_of_town] }
resources: { gold: }
kinds:
  card:
    fields: { code: text, pack: text, blank: flag, suit: suit, keywords: list of keyword, ability: effect }
    derived: { power: 9 if code is "099" otherwise 0 }
  hero: { extends: card, fields: { attack: number, skill: number, level: number, swift: flag } }
  gear: { extends: card, fields: { bonus: number } }
  home: { extends: card }
zones:
  deck: { per: player, holds: card }
  base: { per: player, holds: home }
  party: { per: player, holds: card }
scripts:
  "001": { kind: hero, ability: gain 2 gold }
import:
  cards:
    list: cards
    code: code
    name: title
    kind: type
    kinds: { Item: gear }
    text: text
    unscripted: blank
    need_no_script: home
    keys:
      code: code
      pack: pack
      hits: [attack, bonus]
      suit: { field: suit, values: { Chalices: { suit: cups } } }
      words:
        field: keywords
        split: •
        values: { "Mage {skill}": { keywords: mage }, "Level {level}": {}, Swift: { swift: true } }
  decks:
    lists:
      home: { code: code }
      draw: { code: card.code, count: count, starred: starting }
    code_field: code
    set_field: pack
    zone: deck
    starred_zone: party
    zones: { home: base }
    passes_over: Cards up to
    checked_with: { lenient: true }
`;
const game = compileGame({ "game.yaml": GAME });

const records = [
  {
    code: "001",
    title: "Ada (Exp.1)",
    type: "Hero",
    hits: 2,
    suit: "Chalices",
    words: "Mage 1 • Out of Town • Swift • Level 2",
    text: '<b>Noon:</b>Pay &amp; move <img src="x.png" title="Reds"> heroes.\r\nThen rest.',
  },
  { code: "002", title: "Lamp", type: "Item", hits: 1, suit: "Coins", words: "Shiny", text: "Glows." },
  { code: "003", title: "The Keep", type: "Home", hits: null, words: "", text: "Start here." },
  { code: "004", title: "Bob's Twin", type: "Hero", hits: 0, text: "" },
  { code: "099", title: "Doom", type: "Item" },
].map((card) => ({ ...card, pack: "First" }));
const CARDS = {
  "first.json": JSON.stringify({ name: "First", cards: records }, null, "\t"),
  "second.json": JSON.stringify([{ code: "104", title: "Bob's Twin", type: "Hero", pack: "Second" }]),
};

test("a record becomes its printed values and its script", async () => {
  const { files, unscripted, notes } = await run(CARDS, {}, game);
  const { cards } = parse(files["first.yaml"]!);
  expect(cards.ada_exp_1_001).toEqual({
    kind: "hero",
    name: "Ada (Exp.1)",
    code: "001",
    pack: "First",
    attack: 2,
    suit: "cups",
    keywords: ["mage", "out_of_town"],
    skill: 1,
    swift: true,
    level: 2,
    script: "001",
    text: "Noon: Pay & move Reds heroes.\nThen rest.",
  });
  expect(cards.lamp_002).toMatchObject({ kind: "gear", bonus: 1, suit: "coins", blank: true });
  expect(unscripted).toEqual([{ id: "lamp_002", name: "Lamp", code: "002" }]);
  expect(notes).toEqual([expect.stringMatching(/"words: Shiny".*Lamp/)]);
});

test("a script in another mod, or in the mod's own folder, is found", async () => {
  const script = 'mod: { name: S, for: duel }\nscripts: { "002": { kind: gear, ability: gain 1 gold } }';
  for (const imported of [
    await run(CARDS, {}, withMod({ "s.yaml": script }, game)),
    await run(CARDS, { existing: { "s.yaml": script } }, game),
  ]) {
    expect(imported.unscripted).toEqual([]);
    expect(parse(imported.files["first.yaml"]!).cards.lamp_002.script).toBe("002");
  }
});

describe("a deck list", () => {
  const LISTS = {
    "d.txt":
      "My Deck\r\n\r\nThe Keep (First)\r\nHero (4)\r\n3x Ada (Exp.1)** (First)\r\n1x Bob’s twin (Second)\r\n\r\nItem (2)\r\n2x Lamp\r\nCards\u00a0up to Second",
    "d.md": `# My Deck\n\n[The Keep](http://example.org/card/003) _(First)_\n\n## Hero (4)\n
* 3x [Ada (Exp.1)](http://example.org/card/001)**_(First)_
* 1x [Bob's Twin](http://example.org/card/104)_(Second)_
- 2x [Lamp](http://example.org/card/002)\n  \nCards up to Second  `,
    "d.json": JSON.stringify({
      name: "My Deck",
      home: { code: "003" },
      draw: [
        { card: { code: "001" }, count: 3, starting: 2 },
        { card: { code: "104" }, count: 1, starting: 0 },
        { card: { code: "002" }, count: 2 },
      ],
    }),
  };
  const expected = {
    my_deck: {
      name: "My Deck",
      cards: {
        base: { the_keep_003: 1 },
        party: { ada_exp_1_001: 2 },
        deck: { ada_exp_1_001: 1, bobs_twin_104: 1, lamp_002: 2 },
      },
    },
  };

  test.for(Object.entries(LISTS))("is read from %s, with the cards or after them", async ([name, text]) => {
    const { files: existing } = await run(CARDS, {}, game);
    for (const imported of [
      await run({ [name]: text, ...CARDS }, {}, game),
      await run({ [name]: text }, { existing }, game),
    ]) {
      expect(parse(imported.files["d.yaml"]!).decks).toEqual(expected);
      expect(describeImport(imported)).toContain("Deck my_deck: My Deck, which lacks scripts for Lamp.");
    }
  });

  test.for([
    ["D\nThe Keep\n2 Lamp", "d"],
    ["D\nThe Keep\n2xLamp", "d"],
    ["D\nThe Keep\nLamp x2 (First)", "d"],
    ["The Keep\n2x Lamp", "mine"],
    ["2 Lamp\nThe Keep", "mine"],
    ["The Keep\nThe Keep\n2x Lamp", "the_keep"],
    ["Lamp\nThe Keep\n2x Lamp", "lamp"],
  ])("is read as it is typed: %j", async ([text, id]) => {
    const { files } = await run({ ...CARDS, "mine.txt": text! }, {}, game);
    expect(parse(files["mine.yaml"]!).decks[id!].cards).toEqual({
      base: { the_keep_003: 1 },
      deck: { lamp_002: 2 },
    });
  });

  test("keeps a number that is part of a title", async () => {
    const more = JSON.stringify([{ code: "200", title: "7 Lamp", type: "Item" }]);
    const { files } = await run({ ...CARDS, "more.json": more, "d.txt": "D\nThe Keep\n7 Lamp" }, {}, game);
    expect(parse(files["d.yaml"]!).decks.d.cards.deck).toEqual({ "7_lamp_200": 1 });
  });

  test("is refused for every reason at once", async () => {
    expect(await faultsIn({ ...CARDS, "d.txt": "D\n1x Doom" }, {}, game)).toMatchObject([
      { line: 1, message: expect.stringContaining("It needs one home.") },
      { line: 2, message: expect.stringContaining("Doom is banned.") },
    ]);
  });

  test("whose set is missing has one fault", async () => {
    const text = `D\n${Array.from({ length: 8 }, (_, i) => `1x Card ${i}`).join("\n")}`;
    expect(await faultsIn({ "d.txt": text }, {}, game)).toMatchObject([
      { line: 2, message: 'This and 7 more cards of "D" are unknown.' },
    ]);
  });

  test.for([
    ["2x Lmap", 3, 'There is no card called "Lmap".', '"Lamp (First)"'],
    ["2x Ada", 3, 'There is no card called "Ada".', '"Ada (Exp.1) (First)"'],
    ["2x Bob's Twin", 3, "Several cards", `"Bob's Twin (First)" or "Bob's Twin (Second)"`],
    ["2x Lamp (Third)", 3, 'in the set "Third"', '"Lamp (First)"'],
    ["2x [Lamp](http://example.org/card/001)", 3, 'The link leads to "Ada (Exp.1)"', "Mend"],
    ["1x Lamp**", 3, "This marks 2 copies", ""],
    ["1x Lamp\n1x Doom", 4, 'Duel refuses the deck "D". Doom is banned.', ""],
    ["1x The Keep", 1, 'deck "D". It needs one home.', ""],
  ] as const)("with %j is refused by line", async ([lines, line, words, hint]) => {
    const [fault, ...others] = await faultsIn({ ...CARDS, "d.txt": `D\nThe Keep\n${lines}` }, {}, game);
    expect(others).toEqual([]);
    expect(fault).toMatchObject({ file: "d.txt", line, message: expect.stringContaining(words) });
    expect(fault!.hint ?? "").toContain(hint);
  });
});

test.for([
  ['[\n{"code": "1", "title": "A", "type": "Hero", "suit": "Swords"}]', 2, "unknown-name"],
  ['[\n{"code": "1", "title": "A", "type": "Hero",\n"hits": "X"}]', 3, "wrong-value"],
  ['[\n{"code": "1", "title": "A", "type": "Villain"}]', 2, "unknown-name"],
  ['[\n{"title": "A", "type": "Hero"}]', 2, "missing-key"],
  ['[\n{"code": "1", "title": " ", "type": "Hero"}]', 2, "missing-key"],
  ['{"draw": [\n{"card": {"code": "1"}, "count": null}]}', 2, "missing-key"],
  ['{"home":\n{"code": "777"}}', 2, "unknown-name"],
  ['[\n{"code": "1",}]', 2, "syntax"],
] as const)("refuses %j by line", async ([text, line, code]) => {
  expect(await faultsIn({ "a.json": text }, {}, game)).toMatchObject([{ file: "a.json", line, code }]);
});

test.for([
  ["hits: [attack, bonus]", "hits: [atack, bonus]", "unknown-name"],
  ["Mage {skill}", "Mage {skil}", "unknown-name"],
  ["{ suit: cups }", "{ suit: cup }", "wrong-value"],
  ["unscripted: blank", "unscripted: pack", "wrong-type"],
  ["starred_zone: party", "starred_zone: parti", "unknown-name"],
  ["{ lenient: true }", "{ lenent: true }", "bad-option"],
  ["split: •", "splits: •", "unknown-key"],
])("check refuses a mapping in which %j is %j", ([right, wrong, code]) => {
  expect(faultsOf({ "game.yaml": GAME.replace(right!, wrong!) })).toMatchObject([{ code }]);
});

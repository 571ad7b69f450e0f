import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { cardsAfter, faultsIn, run } from "./support.ts";

const ROBOT = { kind: "robot" };
const entriesOf = async (text: string, options = ROBOT) =>
  parse((await run({ "a.csv": text }, options)).files["a.yaml"]!).cards;

describe("a sheet as people save it", () => {
  const expected = {
    cafe_bot: { kind: "robot", name: "Café Bot", strength: 2, flies: true, ability: "gain 2 scrap" },
    zed: { kind: "robot", name: "Zed", strength: -1, flies: false },
  };
  test.for(
    Object.entries({
      clean: "name,strength,flies,ability\nCafé Bot,2,true,gain 2 scrap\nZed,-1,false,\n",
      "from Windows": "\uFEFFname;strength;flies;ability\r\nCafé Bot;2,0;x;gain 2 scrap\r\nZed;-1;no;\r\n",
      "with tabs": "NAME \t Strength\tFlies?\tAbility\nCafé Bot\t2\tYES\tgain\u00a02 scrap\nZed\t−1\t0",
      "with a sep line": "sep=:\nname:strength:flies:ability\nCafé Bot:2:1:gain 2 scrap\nZed:-1:n:",
      "with a title, gaps and notes":
        'My robots,,,\n\nAbility,Flies,Designer notes,Card name,Strength,# Art\ngain 2 scrap,✓,"a, b",Café Bot,2,x.png\n,,,,,\n,-,,Zed,-1,',
      "with tick boxes filled down and a sum":
        "name,strength,flies,ability\nCafé Bot,2,TRUE,gain 2 scrap\nZed,-1,FALSE,\n,,FALSE,\nTotal,1,,",
    }),
  )("%s", async ([, text]) => expect(await entriesOf(text!)).toEqual(expected));
});

test("names and texts stay as they were typed", async () => {
  const cards = await cardsAfter(
    { "a.csv": 'name,strength,motto\n007,1,no\nno,1,1e3\nNull,1,~\n"=""010""",1,\'=1+1\nДом,1,a: b #c' },
    ROBOT,
  );
  expect(Object.values(cards).map(({ name, motto }) => [name, motto])).toEqual([
    ["Tin Sentry", "Beep"],
    ["007", "no"],
    ["no", "1e3"],
    ["Null", "~"],
    ["010", "=1+1"],
    ["Дом", "a: b #c"],
  ]);
});

test("lists and parts stand in columns", async () => {
  const text = `name,strength,paint,mottos,Power 1,Powers 2,power2 price
Ada,1,Red; Dark Green,"""a, b"", c",gain 1 scrap,gain 2 scrap,4`;
  expect((await entriesOf(text)).ada).toMatchObject({
    paint: ["red", "dark_green"],
    mottos: ["a, b", "c"],
    powers: ["gain 1 scrap", { effect: "gain 2 scrap", price: 4 }],
  });
});

test("a kind comes from its column, or else from the file's name", async () => {
  const mixed = "kind,name,strength,weight,made for,flies\nRobot,Ada,1,,,x\ntool,Saw,,3,Tin Sentry,FALSE";
  expect(await entriesOf(mixed)).toEqual({
    ada: { kind: "robot", name: "Ada", strength: 1, flies: true },
    saw: { kind: "tool", name: "Saw", weight: 3, made_for: "old_one" },
  });
  expect((await cardsAfter({ "dir/Tools.csv": "name\nSaw" })).saw!.kind).toBe("tool");
});

describe("a row for a card that exists", () => {
  test.for(["id,strength\nold_one,5", "name,strength\ntin sentry,5"])(
    "changes only its columns: %j",
    async (text) => {
      const cards = await cardsAfter({ "a.csv": text });
      expect(Object.keys(cards)).toEqual(["old_one"]);
      expect(cards.old_one).toMatchObject({ strength: 5, flies: true });
      expect((await run({ "a.csv": text })).cards).toMatchObject([{ change: "changed" }]);
    },
  );

  test("clears what its empty cells stand for, and keeps the other parts", async () => {
    expect((await entriesOf("id,flies,power 2 price\nold_one,,")).old_one).toEqual({
      kind: "robot",
      flies: { remove: true },
      powers: ["gain 1 scrap", "gain 2 scrap"],
    });
  });
});

test.for([
  [
    'name,strength,ability\n\nAda,1,"gain 1 scrap\ngain 2 scarp"',
    4,
    8,
    'Row 3, column C (ability): Workshop has no resource called "scarp"',
  ],
  ["sep=;\nname;strength;power 1\nAda;1;gain 2 scarp", 3, 14, "Row 2, column C (power 1)"],
  ['name,strength,paint\nAda,1,"red, blue"', 2, 13, "Row 2, column C (paint)"],
  ["name,strength\nAda,many", 2, 5, "must be a whole number"],
  ["name,strength\nAda,1.000", 2, 5, "for thousands or for decimals"],
  ["name,strength\nAda,", 2, 5, "Row 2, column B (strength): This cell is empty"],
  ["name,strength,flies\nAda,1,maybe", 2, 7, "must be true or false"],
  ["name,strength,motto\nAda,1,#NAME?", 2, 7, "a formula that gave #NAME?"],
  ["name,strenght\nAda,1", 1, 6, 'No card has a field called "strenght"'],
  ["name,strength,weight\nAda,1,2", 2, 7, 'The kind "robot" has no such field'],
  ["name,strength\nAda,1,2", 2, 7, "a column with no heading"],
  ["name,strength\n,1", 2, 1, "no name"],
  ["name,strength\nA-B,1\na b,2", 3, 1, 'the second with the id "a_b"'],
  ["name,strength\nOld One+,1", 2, 1, 'The id "old_one" belongs to the robot "Tin Sentry"'],
  ["name,strength\n???,1", 2, 1, "No id can be made"],
  ["name,strength,power 1,power 2\nAda,1,,gain 1 scrap", 2, 8, '"powers 1" is empty'],
  ["name,strength,copies,qty\nAda,1,2,2", 1, 22, 'both mean "copies"'],
  ["name,kind\nAda,robt", 2, 5, 'no kind of card called "robt"'],
  ["name,cost\nAda,1 scrap", 2, 1, '"strength"'],
  ["name,strength", 1, 1, "holds no cards"],
] as const)("refuses %j by its place", async ([text, line, column, words]) => {
  expect(await faultsIn({ "a.csv": text }, ROBOT)).toMatchObject([
    { file: "a.csv", line, column, message: expect.stringContaining(words) },
  ]);
});

test("asks once for a kind that nothing gives", async () => {
  expect(await faultsIn({ "a.csv": "name\nA\nB" })).toMatchObject([
    { code: "missing-key", hint: expect.stringContaining('a "kind" column') },
  ]);
});

test.for([
  ["a.ods", "x", "unreadable"],
  ["a.json", "[]", "unreadable"],
  ["a.csv", new Uint8Array([0x6e, 0xe9]), "unreadable"],
  ["a.csv", `name\nAda${",".repeat(16_384)}`, "too-large"],
  ["a.csv", `name\n${"Ada\n".repeat(50_001)}`, "too-large"],
  ["a.csv", new Uint8Array(16 * 2 ** 20 + 1), "too-large"],
] as const)("refuses the whole of %s", async ([name, data, code]) => {
  expect(await faultsIn({ [name]: data }, ROBOT)).toMatchObject([{ file: name, code }]);
});

describe("importing again", () => {
  const first = () => run({ "a.csv": "name,strength\nAda,1\nBob,1" }, ROBOT);
  const again = (existing: Record<string, string>, force = false) =>
    run({ "a.csv": "name,strength\nAda,2" }, { ...ROBOT, existing, force });

  test("replaces its own file, says what went, and leaves the others", async () => {
    const { files: old } = await first();
    const existing = {
      "a.yaml": old["a.yaml"]!.replaceAll("\n", "\r\n"),
      "own.yaml": "mod: { name: M, for: workshop }",
    };
    const { files, notes } = await again(existing);
    expect(Object.keys(files)).toEqual(["a.yaml", "own.yaml"]);
    expect(parse(files["a.yaml"]!).cards).toEqual({ ada: { kind: "robot", name: "Ada", strength: 2 } });
    expect(notes).toEqual([expect.stringContaining("Bob")]);
  });

  test("overwrites an edited file only by force", async () => {
    const { files } = await first();
    const edited = { ...files, "a.yaml": files["a.yaml"]!.replace("strength: 1", "strength: 9") };
    await expect(again(edited)).rejects.toThrow("would overwrite a.yaml");
    await expect(again({ "A.yaml": "cards: {}" })).rejects.toThrow("would overwrite A.yaml");
    expect((await again(edited, true)).files["a.yaml"]).toContain("strength: 2");
  });
});

test("a second import tells what differs from the first", async () => {
  const { files: existing } = await run({
    "robots.csv": "name,strength,paint\nAda,1,red\nBob,1,\nOld Cy,1,",
  });
  const { cards, notes } = await run(
    { "robots.csv": "name,strength,paint\nAda,1,red\nBob,2,\nDi,1," },
    { existing },
  );
  expect(cards.map(({ change }) => change)).toEqual(["unchanged", "changed", "added"]);
  expect(notes).toEqual([expect.stringContaining("Old Cy")]);
});

test("the same cards under a new file name are refused, with the way to replace them", async () => {
  const text = "name,strength\nAda,1";
  const { files: existing } = await run({ "robots.csv": text });
  expect(await faultsIn({ "robots (1).csv": text }, { existing, kind: "robot" })).toMatchObject([
    { code: "duplicate", hint: expect.stringContaining("robots.yaml is an earlier import") },
  ]);
});

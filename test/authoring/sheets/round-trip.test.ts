import fc from "fast-check";
import Papa from "papaparse";
import { format as prettier } from "prettier";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { exportSheet, SHEET_FORMATS } from "../../../src/authoring/sheets/index.ts";
import { mergeContent } from "../../../src/pipeline/build-rules.ts";
import { FaultList } from "../../../src/pipeline/fault-list.ts";
import type { Node } from "../../../src/pipeline/read/node.ts";
import { bundledGames, compileGame, loadGame } from "../../../src/node.ts";
import { GAME, game as plainGame, run, withMod } from "./support.ts";

/** What an entry says, whether a lone value is written as a list, or a part as its first field, or not. */
function said(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 1 ? said(value[0]) : value.map((item) => said(item));
  if (typeof value !== "object") return `${value as string}`.trim();
  const entries = Object.entries(value!).map(([key, inner]) => [key, said(inner)] as const);
  return entries.length === 1 ? entries[0]![1] : Object.fromEntries(entries);
}

const dataOf = (node: Node): unknown =>
  node.map
    ? Object.fromEntries([...node.map].map(([key, member]) => [key, dataOf(member)]))
    : (node.list?.map(dataOf) ?? node.text);

const games = await Promise.all(bundledGames().map((name) => loadGame(name)));

test.for(games.filter(({ cards }) => cards.length > 0))(
  "every card of $id comes back as it was written",
  async (game) => {
    const { content } = mergeContent(game.rules.sources, new FaultList());
    const written = Object.fromEntries(
      game.cards.map(({ id, kind }) => {
        const node = content.get("cards")?.get(id) ?? content.get("spots")!.get(id)!;
        return [id, said({ ...(dataOf(node) as object), kind })];
      }),
    );
    for (const format of ["csv", "xlsx"] as const) {
      const { files, cards } = await run(
        { [`all.${format}`]: await exportSheet(game, { format }) },
        {},
        game,
      );
      const sections = parse(files["all.yaml"]!, { schema: "failsafe" });
      const entries = Object.entries({ ...sections.cards, ...sections.spots });
      expect(Object.fromEntries(entries.map(([id, card]) => [id, said(card)]))).toEqual(written);
      expect(new Set(cards.map(({ change }) => change))).toEqual(new Set(["unchanged"]));
      if (format === "xlsx") continue;
      expect(withMod(files, game).cards).toEqual(game.cards);
      expect(await prettier(files["all.yaml"]!, { parser: "yaml", printWidth: 110 })).toBe(files["all.yaml"]);
    }
  },
);

const AWKWARD = [
  "=1+1",
  "+1",
  "-x",
  "@a",
  "'=b",
  "''-c",
  "'d",
  '="007"',
  '""',
  "#N/A",
  "007",
  "no",
  "nothing",
  "1-2",
  "_x0041_",
];
const PIECES = [
  ...AWKWARD,
  "a",
  "É",
  " ",
  "  ",
  "\n",
  "\n\n",
  "\t",
  ",",
  ";",
  '"',
  "'",
  "\\",
  ": ",
  " #",
  "😀",
  "1",
  "<&>",
];
const texts = fc
  .sample(fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }), { seed: 1, numRuns: 120 })
  .map((pieces) => pieces.join("").trim());
const awkwardGame = compileGame(
  { "game.yaml": GAME },
  {
    mods: [
      stringify({
        mod: { name: "Awkward", for: "workshop" },
        cards: Object.fromEntries(
          [...AWKWARD, ...texts].map((text, i) => [
            `card_${i}`,
            {
              kind: "robot",
              name: text || "x",
              strength: 1 - i,
              motto: text,
              mottos: [text, "b"].slice(i % 3),
              powers: [{}, { price: i }],
            },
          ]),
        ),
      }),
    ],
  },
);

test.for(SHEET_FORMATS)("any text comes back from %s into a game that lacks the cards", async (format) => {
  const { files } = await run({
    [`a.${format}`]: await exportSheet(awkwardGame, { kinds: ["robots"], format }),
  });
  expect(withMod(files, plainGame).cards).toEqual(awkwardGame.cards);
  expect(await prettier(files["a.yaml"]!, { parser: "yaml" })).toBe(files["a.yaml"]);
});

test("no cell of a CSV file starts like a formula, though numbers keep their sign", async () => {
  const text = new TextDecoder().decode(await exportSheet(awkwardGame, { format: "csv" }));
  const risky = Papa.parse<string[]>(text)
    .data.flat()
    .filter((cell) => /^[=+\-@\t\r]/.test(cell));
  expect(risky.filter((cell) => !/^-\d+$/.test(cell))).toEqual([]);
  expect(risky).toContain("-3");
});

test("a kind with no cards gives its headings", async () => {
  const bytes = await exportSheet(plainGame, { kinds: ["tool"], format: "csv" });
  expect(new TextDecoder().decode(bytes)).toBe("id,name,kind,weight,made_for,copies\r\n");
});

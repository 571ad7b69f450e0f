import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import writeExcelFile from "write-excel-file/node";
import { cardsAfter, faultsIn, run } from "./support.ts";

const workbook = (sheets: Record<string, unknown[][]>) =>
  writeExcelFile(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data: data as never, dateFormat: "d-mmm" })),
  ).toBuffer();

/** A workbook whose cell B2, Ada's strength, is this XML. */
async function withCell(xml: string) {
  const parts = unzipSync(
    await workbook({
      Robots: [
        ["name", "strength"],
        ["Ada", 1],
      ],
    }),
  );
  const path = "xl/worksheets/sheet1.xml";
  parts[path] = strToU8(strFromU8(parts[path]!).replace(/<c r="B2".*?<\/c>/, xml));
  return { "a.xlsx": zipSync(parts, { level: 1 }) };
}

test("sheets named for kinds give them, and one without cards is passed over", async () => {
  const inputs = {
    "a.xlsx": await workbook({
      "Read me": [["Ideas"]],
      Robots: [["My robots"], [], ["Name", "Strength", "Flies"], ["007", 0.1 * 3 * 10, true]],
      tool: [["Name"], [1984]],
    }),
  };
  expect(await cardsAfter(inputs)).toMatchObject({
    "007": { kind: "robot", name: "007", strength: 3, flies: true },
    1984: { kind: "tool", name: "1984" },
  });
  expect((await run(inputs)).notes).toEqual([expect.stringContaining('"Read me"')]);
});

test.for([
  ["ability", "gain 1 scrap\ngain 2 scarp", 'Workshop has no resource called "scarp"'],
  ["motto", new Date(Date.UTC(2024, 0, 2)), "The spreadsheet has turned this cell into a date"],
] as const)("a fault in %s names its sheet, row and column", async ([heading, value, words]) => {
  const data = [[], [null, "name", "strength", heading], [null, "Ada", 1, value]];
  expect(await faultsIn({ "a.xlsx": await workbook({ Robots: data }) })).toMatchObject([
    {
      file: "a.xlsx",
      line: 3,
      column: 4,
      excerpt: typeof value === "string" ? "gain 1 scrap gain 2 scarp" : "2024-01-02",
      message: expect.stringContaining(`Sheet "Robots", row 3, column D (${heading}): ${words}`),
    },
  ]);
});

test("a formula gives its result", async () => {
  expect((await cardsAfter(await withCell('<c r="B2"><f>2+3</f><v>5</v></c>'))).ada!.strength).toBe(5);
});

test("empty cells and rows with only a format cost nothing, however far off", async () => {
  const xml = '<c r="B2"><v>5</v></c><c r="XFD2" s="0"/></row><row r="1048576"/><row r="3">';
  expect((await cardsAfter(await withCell(xml))).ada!.strength).toBe(5);
});

test.for([
  ['<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>', "a formula that gave #DIV/0!"],
  ['<c r="B2"><f>2+3</f><v></v></c>', "saved without its result"],
  ['<c r="B2"><f>2+3</f></c>', "saved without its result"],
  ['</row><row r="1048576"><c r="XFD1048576"><v>1</v></c>', "may span at most"],
])("refuses %s", async ([xml, words]) => {
  expect(await faultsIn(await withCell(xml!))).toMatchObject([{ message: expect.stringContaining(words!) }]);
});

test("a small file that unpacks past the limit is refused", async () => {
  expect(await faultsIn(await withCell(" ".repeat(16 * 2 ** 20)))).toMatchObject([{ code: "too-large" }]);
});

test("another file that is called .xlsx is refused", async () => {
  expect(await faultsIn({ "a.xlsx": "name\nAda" })).toMatchObject([{ code: "unreadable" }]);
});

test("a workbook that understates its unpacked size is refused", async () => {
  const zip = Buffer.from((await withCell(`<c r="B2"><v>5</v></c>${" ".repeat(2 ** 20)}`))["a.xlsx"]);
  const path = "xl/worksheets/sheet1.xml";
  // In the zip's index, a file's unpacked size stands 22 bytes before its name.
  zip.writeUInt32LE(2000, zip.lastIndexOf(path) - 22);
  expect(await faultsIn({ "a.xlsx": zip })).toMatchObject([
    { code: "unreadable", message: expect.stringContaining("uncompressed size") },
  ]);
});

test("a merged cell fills its rows, and one across a row heads a group", async () => {
  const inputs = {
    "a.xlsx": await workbook({
      Tools: [["name", "weight"], ["Saw", 1], ["Awl"], ["Axe"]],
      Robots: [
        [{ value: "name", columnSpan: 2 }, null, "strength", "motto"],
        [{ value: "Small ones", columnSpan: 4 }, null, null, null],
        ["Ada", null, { value: 3, rowSpan: 3 }, "Hi"],
        ["Bob", null, null, null],
        [null, null, null, null],
      ],
    }),
  };
  const cards = await cardsAfter(inputs);
  expect(Object.keys(cards)).toEqual(["old_one", "saw", "awl", "axe", "ada", "bob"]);
  expect(cards).toMatchObject({
    ada: { strength: 3 },
    bob: { strength: 3, motto: "Beep" },
    axe: { weight: 0 },
  });
});

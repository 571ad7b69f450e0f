import readExcelFile, { type SheetData } from "read-excel-file/universal";
import { ContentError } from "../diagnostic.ts";
import { fileError } from "../fault-list.ts";
import type { Merge } from "./find-merges.ts";
import { Cell, MAX_CELLS, type Sheet } from "./sheet.ts";
import { NOT_WORKED_OUT, unpackWorkbook } from "./unpack-workbook.ts";

const BETWEEN_CELLS = " | ";
/** As many as a spreadsheet shows, which hides the rounding errors of its formulas. */
const SIGNIFICANT_DIGITS = 15;

const DATE = {
  message: "The spreadsheet has turned this cell into a date or a time.",
  hint: "Format the column as text, and type the value again.",
};
const NO_RESULT = {
  message: "This formula was saved without its result.",
  hint: "Open the file in a spreadsheet program, and save it again.",
};

export async function readWorkbook(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const { workbook, merges } = await unpackWorkbook(name, bytes);
    const sheets = await readExcelFile(workbook);
    return sheets.map(({ sheet, data }) =>
      layOut({ workbook: name, name: sheet }, data, merges.get(sheet) ?? []),
    );
  } catch (error) {
    if (error instanceof ContentError) throw error;
    throw fileError(
      "unreadable",
      name,
      `This is not an .xlsx workbook that can be read (${(error as Error).message}).`,
      "Save it again as an Excel workbook, with no password.",
    );
  }
}

/** Sets a worksheet out as a text, a line for each row, for faults to point into. */
function layOut(tab: NonNullable<Sheet["tab"]>, data: SheetData, merges: readonly Merge[]): Sheet {
  const widths = fillMerges(data, merges);
  const file = { path: `${tab.workbook}[${tab.name}]`, text: "" };
  const rows: Cell[][] = [];
  for (const [i, values] of data.entries()) {
    const texts = values.map(shownText);
    if (texts.some(Boolean)) {
      let end = file.text.length - BETWEEN_CELLS.length;
      const cells = texts.map((text, j) => {
        const start = end + BETWEEN_CELLS.length;
        const cell = new Cell(file, start, (end = start + text.length), i + 1, j + 1, text);
        cell.width = widths.get(i)?.[j] ?? 1;
        if (values[j] instanceof Date) cell.damage = DATE;
        else if (text === NOT_WORKED_OUT) cell.damage = NO_RESULT;
        return cell;
      });
      rows.push(cells);
      file.text += texts.join(BETWEEN_CELLS).replaceAll("\n", " ");
    }
    file.text += "\n";
  }
  return { file, tab, rows };
}

/**
 * Gives a merged cell's value to each of its rows that has values of its own, and clears what it hides. Gives
 * the widths of such cells, by row and column from 0.
 */
function fillMerges(data: SheetData, merges: readonly Merge[]): Map<number, number[]> {
  const widths = new Map<number, number[]>();
  let covered = 0;
  const areas = merges.flatMap(({ left, top, right, bottom }) => {
    const rows = data.slice(top - 1, bottom);
    const value = rows[0]?.[left - 1] ?? null;
    covered += rows.length * Math.max(1, Math.min(right, rows[0]?.length ?? 0) - left + 1);
    if (covered > MAX_CELLS) throw new Error("its merged cells overlap");
    for (const row of rows) row.fill(null, left - 1, right);
    if (value === null) return [];
    rows[0]![left - 1] = value;
    widths.set(top - 1, Object.assign(widths.get(top - 1) ?? [], { [left - 1]: right - left + 1 }));
    return { rows, value, left };
  });
  const used = new Set(merges.length > 0 ? data.filter((row) => row.some((value) => value !== null)) : []);
  for (const { rows, value, left } of areas) for (const row of rows) if (used.has(row)) row[left - 1] = value;
  return widths;
}

function shownText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, "YYYY-MM-DD".length) ?? "date";
  if (typeof value === "number") return `${Number(value.toPrecision(SIGNIFICANT_DIGITS))}`;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "string" ? value.replaceAll(/\r\n?/g, "\n") : "";
}

import readExcelFile, { type SheetData } from "read-excel-file/universal";
import { fault } from "../decode-text.ts";
import { ContentError } from "../diagnostic.ts";
import { Cell, type Sheet } from "./sheet.ts";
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
    const sheets = await readExcelFile(unpackWorkbook(name, bytes));
    return sheets.map(({ sheet, data }) => layOut({ workbook: name, name: sheet }, data));
  } catch (error) {
    if (error instanceof ContentError) throw error;
    throw fault(
      "unreadable",
      name,
      `This is not an .xlsx workbook that can be read (${(error as Error).message}).`,
      "Save it again as an Excel workbook, with no password.",
    );
  }
}

/** Sets a worksheet out as a text, a line for each row, for faults to point into. */
function layOut(tab: NonNullable<Sheet["tab"]>, data: SheetData): Sheet {
  const file = { path: `${tab.workbook}[${tab.name}]`, text: "" };
  const rows: Cell[][] = [];
  for (const [i, values] of data.entries()) {
    const texts = values.map(shownText);
    if (texts.some(Boolean)) {
      let end = file.text.length - BETWEEN_CELLS.length;
      const cells = texts.map((text, j) => {
        const start = end + BETWEEN_CELLS.length;
        const cell = new Cell(file, start, (end = start + text.length), i + 1, j + 1, text);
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

function shownText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, "YYYY-MM-DD".length) ?? "date";
  if (typeof value === "number") return `${Number(value.toPrecision(SIGNIFICANT_DIGITS))}`;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "string" ? value.replaceAll(/\r\n?/g, "\n") : "";
}

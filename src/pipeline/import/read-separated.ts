import Papa from "papaparse";
import type { SourceFile } from "../../../dsl/fault.ts";
import { siteInFile, siteOfPath, type FaultList } from "../fault-list.ts";
import { findHeader, ROWS_SEARCHED_FOR_HEADER, type IsColumn } from "./read-rows.ts";
import { Cell, MAX_CELLS, MAX_COLUMNS, TOO_MANY_CELLS, type Sheet } from "./sheet.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** Excel's way to name the separator. It does not count as a row. */
const SEPARATOR_LINE = /^"?sep=([^\n"])"?\n/i;

/** Reads CSV or TSV. Unless the file names its separator, it is the one that gives the best header. */
export function readSeparated(file: SourceFile, isColumn: IsColumn, faults: FaultList): Sheet {
  const [line = "", named] = SEPARATOR_LINE.exec(file.text) ?? [];
  const scores = SEPARATORS.map((each) => findHeader(parse(file, line.length, each), isColumn).known);
  const separator = named ?? SEPARATORS[scores.indexOf(Math.max(...scores))]!;
  return { file, rows: parse(file, line.length, separator, faults) };
}

/** Without `faults`, only the rows that could be the header. */
function parse(file: SourceFile, from: number, delimiter: string, faults?: FaultList): Cell[][] {
  const rows: Cell[][] = [];
  let [at, row, count] = [from, 0, 0];
  Papa.parse<string[]>(file.text.slice(from), {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }, parser) {
      const start = at;
      at = from + meta.cursor;
      row++;
      if (errors[0])
        faults?.add(
          "syntax",
          siteInFile(file, { start, end: start + 1 }),
          `${errors[0].message} in this row.`,
          "Check its double quotes.",
        );
      if (data.every((typed) => typed.trim() === "")) return;
      if ((count += data.length) > MAX_CELLS || data.length > MAX_COLUMNS) {
        faults?.add("too-large", siteOfPath(file.path), TOO_MANY_CELLS);
        return parser.abort();
      }
      rows.push(cellsOf(data, delimiter, file, start, row));
      if (!faults && rows.length === ROWS_SEARCHED_FOR_HEADER) parser.abort();
    },
  });
  return rows;
}

/** The parser gives no places, so they are counted off along the row. */
function cellsOf(
  data: readonly string[],
  delimiter: string,
  file: SourceFile,
  at: number,
  row: number,
): Cell[] {
  return data.map((typed, i) => {
    const quotes = file.text[at] === '"' ? 1 : 0;
    const written = quotes ? typed.replaceAll('"', '""') : typed;
    const start = at + quotes + written.length - written.trimStart().length;
    if (i + 1 < data.length) at = file.text.indexOf(delimiter, at + written.length + 2 * quotes) + 1;
    return new Cell(file, start, start + written.trim().length, row, i + 1, typed.trim());
  });
}

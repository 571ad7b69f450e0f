import Papa from "papaparse";
import type { SourceFile } from "../../../dsl/fault.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import type { FaultList } from "../fault-list.ts";
import { idFrom } from "../merge/apply-mod.ts";
import { Node } from "../read/node.ts";
import { siteInFile } from "../read/report-yaml-errors.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** Room for a title and remarks above the header. */
const ROWS_SEARCHED_FOR_HEADER = 20;
const REMARK_COLUMNS: readonly string[] = ["note", "notes", "comment", "comments"];

/**
 * Reads separated values as one map for each row, keyed by id. The header is the early row that names the
 * most of `columns`, which settles the separator too.
 */
export function readRows(file: SourceFile, columns: ReadonlySet<string>, faults: FaultList): Node[] {
  const headers = SEPARATORS.flatMap((separator) =>
    parse(file, separator, ROWS_SEARCHED_FOR_HEADER).map((cells, index) => ({
      separator,
      index,
      known: cells.filter(({ text }) => columns.has(idFrom(text))).length,
    })),
  );
  const best = headers.reduce((most, header) => (header.known > most.known ? header : most), {
    separator: "",
    index: 0,
    known: 0,
  });
  if (best.known === 0) {
    faults.add(
      "missing-key",
      siteInFile(file, { start: 0, end: 1 }),
      "No row names the columns.",
      suggestName("", columns),
    );
    return [];
  }
  const [header, ...rows] = parse(file, best.separator, 0, faults).slice(best.index) as [Node[], ...Node[][]];
  const ids = header.map(({ text }) => idFrom(text));
  for (const [i, id] of ids.entries())
    if (id && ids.indexOf(id) < i) faults.duplicate(header[i]!, header[ids.indexOf(id)]!);
  const isHeaderAgain = (cells: readonly Node[]): boolean =>
    cells.every(({ text }, i) => idFrom(text) === (ids[i] ?? ""));
  return rows.flatMap((cells) => {
    if (isHeaderAgain(cells)) return [];
    const row = new Node(file, { start: cells[0]!.span.start, end: cells.at(-1)!.span.end });
    row.map = new Map();
    for (const [i, cell] of cells.entries()) {
      const id = ids[i];
      if (cell.isBlank || (id && REMARK_COLUMNS.includes(id) && !columns.has(id))) continue;
      if (!id)
        faults.add(
          "unknown-key",
          cell,
          "This value is in a column with no heading.",
          `A value that holds "${best.separator}" needs double quotes around it.`,
        );
      else row.map.set(id, Object.assign(cell, { key: header[i] }));
    }
    return row.map.size > 0 ? row : [];
  });
}

/** The rows that are not empty. Each cell knows its place in the file. */
function parse(file: SourceFile, delimiter: string, preview: number, faults?: FaultList): Node[][] {
  const rows: Node[][] = [];
  let at = 0;
  Papa.parse<string[]>(file.text, {
    delimiter,
    step({ data, errors, meta }, parser) {
      for (const { message } of errors.slice(0, 1))
        faults?.add(
          "syntax",
          siteInFile(file, { start: at, end: at + 1 }),
          `${message} in this row.`,
          "Check its double quotes.",
        );
      const [line, lineStart] = [file.text.slice(at, meta.cursor), at];
      let offset = 0;
      const cells = data.map((typed) => {
        const text = typed.trim();
        const start = Math.max(offset, line.indexOf(text.replaceAll('"', '""'), offset));
        offset = start + text.length;
        return Object.assign(new Node(file, { start: lineStart + start, end: lineStart + offset }), {
          text,
          value: text || null,
        });
      });
      at = meta.cursor;
      if (cells.some(({ isBlank }) => !isBlank) && rows.push(cells) === preview) parser.abort();
    },
  });
  return rows;
}

import type { FaultList } from "../fault-list.ts";
import { Node } from "../read/node.ts";
import { idFrom } from "../slug.ts";
import type { Cell, Sheet } from "./sheet.ts";

/** Room for a title and remarks above the header. */
export const ROWS_SEARCHED_FOR_HEADER = 20;
const REMARKS = /(^|_)(note|comment|remark)s?(_|$)/;

/** Whether a heading, written as an id, means something to the reader. */
export type IsColumn = (id: string) => boolean;

export interface Rows {
  /** By id, without the columns of remarks. */
  readonly headings: ReadonlyMap<string, Cell>;
  /** Each is a map of its cells, empty ones too, by the ids of their headings. */
  readonly rows: readonly Node[];
}

/** The header is the early row that names the most columns. */
export function findHeader(rows: Sheet["rows"], isColumn: IsColumn): { index: number; known: number } {
  const scores = rows
    .slice(0, ROWS_SEARCHED_FOR_HEADER)
    .map((cells) => cells.filter(({ text }) => text && isColumn(idFrom(text))).length);
  const known = Math.max(0, ...scores);
  return { index: scores.indexOf(known), known };
}

/** The rows below the header; nothing if the sheet has none. */
export function readRows(sheet: Sheet, isColumn: IsColumn, faults: FaultList): Rows | undefined {
  const { index, known } = findHeader(sheet.rows, isColumn);
  if (known === 0) return undefined;
  const header = sheet.rows[index]!;
  const ids = header.map(({ text }) => idFrom(text));
  const isRemark = header.map(
    ({ text }, i) => text.startsWith("#") || (REMARKS.test(ids[i]!) && !isColumn(ids[i]!)),
  );
  const headings = new Map<string, Cell>();
  for (const [i, id] of ids.entries()) {
    if (!id || isRemark[i]) continue;
    if (headings.has(id)) faults.duplicate(header[i]!, headings.get(id)!);
    else headings.set(id, header[i]!);
  }
  const isHeaderAgain = (cells: readonly Cell[]): boolean =>
    known > 1 && cells.every(({ text }, i) => idFrom(text) === (ids[i] ?? ""));
  // A cell merged across several columns, alone in its row, heads the rows below it.
  const isBanner = (cells: readonly Cell[]): boolean => {
    const [only, other] = cells.filter(({ isBlank }) => !isBlank);
    return (
      !!only && !other && ids.slice(only.column - 1, only.column - 1 + only.width).filter(Boolean).length > 1
    );
  };
  const rows = sheet.rows.slice(index + 1).flatMap((cells) => {
    if (isHeaderAgain(cells) || isBanner(cells)) return [];
    const row = new Node(sheet.file, { start: cells[0]!.span.start, end: cells.at(-1)!.span.end });
    row.map = new Map();
    for (const [i, cell] of cells.entries()) {
      if (isRemark[i]) continue;
      if (ids[i]) row.map.set(ids[i], Object.assign(cell, { key: header[i] }));
      if (cell.damage) faults.add("wrong-value", cell, cell.damage.message, cell.damage.hint);
      else if (!ids[i] && !cell.isBlank)
        faults.add(
          "unknown-key",
          cell,
          "This value is in a column with no heading.",
          sheet.tab ? undefined : "A value that holds the separator needs double quotes around it.",
        );
    }
    return [...row.map.values()].some(({ isBlank }) => !isBlank) ? row : [];
  });
  return { headings, rows };
}

/** A row that holds only numbers, beside a `name` such as Total. */
export function looksLikeSum(row: Node, name: Node): boolean {
  if (!/^(?:grand )?totals?:?$/i.test(name.text)) return false;
  return [...row.map!.values()].every((cell) => cell === name || !/\p{L}/u.test(cell.text));
}

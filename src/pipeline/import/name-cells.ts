import { capitalised } from "../../../dsl/english/words.ts";
import {
  ContentError,
  lineStartsOf,
  renderDiagnostic,
  type Diagnostic,
  type Location,
} from "../diagnostic.ts";
import { columnLetters } from "../column-letters.ts";
import type { Cell, Sheet } from "./sheet.ts";

/** Changes the place and words of each fault that an error holds. Other errors stay as they are. */
export function reword(
  error: unknown,
  change: <At extends Location & { message: string }>(at: At) => At,
): unknown {
  if (!(error instanceof ContentError)) return error;
  const diagnostics = error.diagnostics.map((each): Diagnostic => ({
    ...change(each),
    related: each.related.map(change),
  }));
  const message = diagnostics.map(renderDiagnostic).join("\n\n");
  return Object.assign(new ContentError([]), { diagnostics, message });
}

/** Names the sheet, row and column of each fault that lies in a cell, as a spreadsheet shows them. */
export function nameCells(error: unknown, sheets: readonly Sheet[]): unknown {
  const byPath = new Map(sheets.map((sheet) => [sheet.file.path, sheet]));
  return reword(error, (at) => {
    const sheet = byPath.get(at.file);
    if (!sheet || !at.excerpt) return at;
    const { file, rows, tab } = sheet;
    const offset = lineStartsOf(file)[at.line - 1]! + at.column - 1;
    const startsBefore = ({ span }: Cell): boolean => span.start <= offset;
    const cell = rows.findLast((cells) => startsBefore(cells[0]!))?.findLast(startsBefore);
    if (!cell) return at;
    const heading = cell.key ? ` (${cell.key.text})` : "";
    const place = `${tab ? `sheet "${tab.name}", ` : ""}row ${cell.row}, column ${columnLetters(cell.column)}`;
    const named = { ...at, message: `${capitalised(place)}${heading}: ${at.message}` };
    if (!tab) return named;
    // A workbook has no lines to show, so the cell stands alone.
    const { start, end } = at.underline;
    const from = Math.max(0, start - (offset - cell.span.start));
    const excerpt = at.excerpt.slice(from, start + cell.span.end - offset);
    const underline = {
      start: start - from,
      end: Math.max(start - from, Math.min(end - from, excerpt.length)),
    };
    return { ...named, file: tab.workbook, line: cell.row, column: cell.column, excerpt, underline };
  });
}

import { capitalised } from "../../../dsl/english/words.ts";
import { ContentError, renderDiagnostic, type Diagnostic, type Location } from "../diagnostic.ts";
import { columnLetters, type Cell, type Sheet } from "./sheet.ts";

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
  const finders = new Map(sheets.map((sheet) => [sheet.file.path, { sheet, find: cellFinder(sheet) }]));
  return reword(error, (at) => {
    const { sheet, find } = finders.get(at.file) ?? {};
    const [cell, tab] = [at.excerpt ? find?.(at) : undefined, sheet?.tab];
    if (!cell) return at;
    const heading = cell.key ? ` (${cell.key.text})` : "";
    const place = `${tab ? `sheet "${tab.name}", ` : ""}row ${cell.row}, column ${columnLetters(cell.column)}`;
    const message = `${capitalised(place)}${heading}: ${at.message}`;
    return { ...at, message, ...(tab && { file: tab.workbook, line: cell.row, column: cell.column }) };
  });
}

function cellFinder({ file, rows }: Sheet): (at: Location) => Cell | undefined {
  const lineStarts = [0, ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1)];
  return ({ line, column }) => {
    const startsBefore = ({ span }: Cell): boolean => span.start < lineStarts[line - 1]! + column;
    return rows.findLast((cells) => startsBefore(cells[0]!))?.findLast(startsBefore);
  };
}

import Papa from "papaparse";
import { cellFor } from "./sheet.ts";

/** Without it, Excel takes UTF-8 for another encoding. */
const BYTE_ORDER_MARK = "\uFEFF";

/** CSV or TSV in which every text stays text. */
export function writeSeparated(rows: readonly (readonly unknown[])[], delimiter = ","): string {
  const guarded = rows.map((row) => row.map((value) => (typeof value === "string" ? cellFor(value) : value)));
  return `${BYTE_ORDER_MARK}${Papa.unparse(guarded, { delimiter })}\r\n`;
}

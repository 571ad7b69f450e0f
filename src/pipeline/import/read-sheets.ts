import { decodeText } from "../decode-text.ts";
import type { FaultList } from "../fault-list.ts";
import { sourceFile } from "../read/node.ts";
import type { IsColumn } from "./read-rows.ts";
import { readSeparated } from "./read-separated.ts";
import type { Sheet } from "./sheet.ts";

export interface NamedBytes {
  /** A path or a file's name, whose ending tells its form. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const SPREADSHEET = /\.(csv|tsv|txt|xlsx)$/i;

/** The sheets of a workbook, or the one sheet of a CSV or TSV file. */
export async function readSheets(
  { name, bytes }: NamedBytes,
  isColumn: IsColumn,
  faults: FaultList,
): Promise<Sheet[]> {
  if (/\.xlsx$/i.test(name)) return (await import("./read-workbook.ts")).readWorkbook(name, bytes);
  return [readSeparated(sourceFile(name, decodeText(name, bytes)), isColumn, faults)];
}

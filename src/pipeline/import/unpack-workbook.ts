import { strFromU8, strToU8, zipSync } from "fflate";
import { columnNumber } from "../column-letters.ts";
import { fileError } from "../fault-list.ts";
import { inMegabytes, MAX_FILE_BYTES } from "../limits.ts";
import { findMerges, type Merge } from "./find-merges.ts";
import { MAX_CELLS, TOO_MANY_CELLS } from "./sheet.ts";
import { unzip } from "./unzip.ts";

/** Stands in for a formula that was saved without its result. */
export const NOT_WORKED_OUT = "#UNCALCULATED!";

const EMPTY_ROW_OR_CELL = /<(?:\w+:)?(?:row|c)\b[^<>]*\/>/g;
const ADDRESS = /<(?:\w+:)?(?:row|c)\s(?:[^<>]*\s)?r=["']([A-Z]*)(\d+)/g;
const CELL =
  /<((?:\w+:)?)c\s([^<>]*)>(<\1f\b[^<>]*>(?:[^<>]*<\/\1f>)?(?:<\1v\s*\/>|<\1v><\/\1v>)?(?=<\/\1c>))?/g;
const TYPE = /\bt=["'](\w+)["']/;

/**
 * The same workbook, uncompressed and safe to hand to read-excel-file, which has no limit of size, fills
 * the whole rectangle up to the farthest cell, and reads a failed formula as an empty cell.
 */
export async function unpackWorkbook(
  name: string,
  bytes: Uint8Array,
): Promise<{ workbook: Uint8Array; merges: Map<string, Merge[]> }> {
  let [size, cells] = [0, 0];
  const parts = await unzip(bytes, (path, partSize) => {
    if (!/\.xml(\.rels)?$/.test(path)) return false;
    if ((size += partSize) <= MAX_FILE_BYTES) return true;
    throw fileError("too-large", name, `This workbook may unpack to at most ${inMegabytes(MAX_FILE_BYTES)}.`);
  });
  const texts = new Map([...parts].map(([path, part]) => [path, strFromU8(part)]));
  for (const [path, xml] of texts) {
    if (!xml.includes("sheetData")) continue;
    const filled = xml.replaceAll(EMPTY_ROW_OR_CELL, "");
    cells += areaOf(filled);
    if (cells > MAX_CELLS)
      throw fileError(
        "too-large",
        name,
        TOO_MANY_CELLS,
        "Clear any stray cell far below or right of the table.",
      );
    parts.set(path, strToU8(filled.replaceAll(CELL, showFailure)));
  }
  return { workbook: zipSync(Object.fromEntries(parts), { level: 0 }), merges: findMerges(texts) };
}

function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, digits] of xml.matchAll(ADDRESS)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters!));
  }
  return rows * columns;
}

/** Makes a failed formula the text that a spreadsheet shows for it, such as #REF!. */
function showFailure(whole: string, prefix: string, attributes: string, bareFormula?: string): string {
  const type = TYPE.exec(attributes)?.[1];
  const lacksResult = bareFormula !== undefined && type !== "str";
  if (type !== "e" && !lacksResult) return whole;
  const result = lacksResult ? `<${prefix}v>${NOT_WORKED_OUT}</${prefix}v>` : "";
  return `<${prefix}c ${attributes.replace(TYPE, "")} t="str">${result}`;
}

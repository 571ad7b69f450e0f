import { wholeOf, type Site, type SourceFile } from "../../../dsl/fault.ts";
import { Node } from "../read/node.ts";

/** Room for 80 columns of the most cards that a game may have. Empty cells between others count. */
export const MAX_CELLS = 4_000_000;
/** As in Excel. */
export const MAX_COLUMNS = 16_384;
export const TOO_MANY_CELLS = `A spreadsheet may span at most ${MAX_CELLS} cells, in ${MAX_COLUMNS} columns.`;

/** An empty cell gives no value, so this stands for an empty text. */
const EMPTY_TEXT = '""';

/** What a spreadsheet would run as a formula, or we would read as something else, behind any apostrophes. */
const NEEDS_APOSTROPHE = /^'*(?:\s*[=+\-@]|[\t\r]|#[A-Z]|""$)/;
const FAILED_FORMULA = /^#(?:N\/A|GETTING_DATA|[A-Z/0]+[!?])$/;

/** The rows of a file or worksheet that are not empty. */
export interface Sheet {
  readonly file: SourceFile;
  /** Only a workbook's sheets have one. */
  readonly tab?: { readonly workbook: string; readonly name: string };
  readonly rows: readonly (readonly Cell[])[];
}

export class Cell extends Node {
  /** Rows and columns count from 1. */
  readonly row: number;
  readonly column: number;
  /** How many columns it is merged across. */
  width = 1;
  /** Why its text is not what was typed. */
  damage: { readonly message: string; readonly hint: string } | undefined;

  constructor(file: SourceFile, start: number, end: number, row: number, column: number, shown: string) {
    super(file, { start, end });
    this.row = row;
    this.column = column;
    this.text = textOf(shown);
    this.value = shown === "" ? null : this.text;
    if (FAILED_FORMULA.test(shown))
      this.damage = {
        message: `This cell holds a formula that gave ${shown}.`,
        hint: "Mend the formula. For a text that starts with =, + or -, type an apostrophe first.",
      };
  }

  /** An empty cell has a place of its own, too. */
  override get site(): Site {
    return wholeOf(this);
  }
}

/** What to write in a cell, so that it runs as no formula and reads back as this text. */
export function cellFor(text: string): string {
  if (text === "") return EMPTY_TEXT;
  return NEEDS_APOSTROPHE.test(text) ? `'${text}` : text;
}

function textOf(shown: string): string {
  if (shown === EMPTY_TEXT) return "";
  if (shown.startsWith("'") && NEEDS_APOSTROPHE.test(shown)) return shown.slice(1);
  // The usual way to keep the zeros of 007 in a CSV file.
  return /^="([^"]*)"$/.exec(shown)?.[1] ?? shown;
}

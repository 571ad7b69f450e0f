import type { Sheet } from "write-excel-file/universal";
import type { Kind } from "../../../dsl/model/vocabulary.ts";
import type { Game } from "../../engine/game.ts";
import { InputError } from "../../engine/input-error.ts";
import { cellFor } from "../../pipeline/import/sheet.ts";
import { writeSeparated } from "../../pipeline/import/write-separated.ts";
import { cardKindsOf, kindCalled } from "../find-kind.ts";
import { catalogOf, type WrittenCard } from "./catalog.ts";
import { cellsOfCard, type CellValue } from "./cells-of-card.ts";
import { headingOf, keysOf, type Column } from "./columns.ts";

export const SHEET_FORMATS = ["csv", "tsv", "xlsx"] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

export interface ExportOptions {
  /** Each with the kinds that extend it; all unless given. */
  readonly kinds?: readonly string[] | undefined;
  readonly format: SheetFormat;
}

type Table = (CellValue | undefined)[][];

const FIRST: readonly string[] = ["id", "name", "kind"];
const LONGEST_SHEET_NAME = 31;
const WIDEST_COLUMN = 50;
/** A workbook's texts never run as formulas, so only those that an import would misread need an apostrophe. */
const SAFE_IN_WORKBOOK = /^(?:[+\-@]|=(?!"))/;

/** In a workbook `_x0041_` stands for a character, and the library writes it as it comes. */
const STARTS_ESCAPE = /_(?=x[\da-f]{4}_)/gi;

/** The ids of the kinds of card, which a spreadsheet may hold. */
export function sheetKinds(game: Game): string[] {
  return [...cardKindsOf(game.rules).keys()];
}

/** A game's cards as a spreadsheet, a row for each. A workbook has a sheet for each kind. */
export async function exportSheet(game: Game, { kinds, format }: ExportOptions): Promise<Uint8Array> {
  const catalog = catalogOf(game.rules);
  const asked = kinds?.length
    ? kinds.map((word) => kindCalled(word, game.rules))
    : [...catalog.kinds.values()];
  if (asked.length === 0) throw new InputError(`${game.name} has no kind of card.`);
  const cards = [...catalog.cards.values()].filter(({ kind }) =>
    asked.some(({ family }) => family.has(kind)),
  );
  const held = new Set(cards.length > 0 ? cards.map(({ kind }) => kind) : asked);
  if (format !== "xlsx") {
    const rows = tableOf([...held], cards);
    return new TextEncoder().encode(writeSeparated(rows, format === "csv" ? "," : "\t"));
  }
  const { default: writeExcelFile } = await import("write-excel-file/universal");
  const sheets = [...held].map((kind, i) => {
    const table = tableOf(
      [kind],
      cards.filter((card) => card.kind === kind),
    );
    return { sheet: kind.id.length > LONGEST_SHEET_NAME ? `Cards ${i + 1}` : kind.id, ...layOut(table) };
  });
  return new Uint8Array(await (await writeExcelFile(sheets).toBlob()).arrayBuffer());
}

function tableOf(kinds: readonly Kind[], cards: readonly WrittenCard[]): Table {
  const columns = new Map(kinds.flatMap(usualColumns).map((column) => [headingOf(column), column]));
  const rows = cards.map(({ id, kind, node }) => {
    const row = new Map<string, CellValue>([
      ["id", id],
      ["kind", kind.id],
    ]);
    for (const [column, value] of cellsOfCard(node, kind)) {
      const heading = headingOf(column);
      columns.set(heading, column);
      row.set(heading, value);
    }
    return row;
  });
  const keys = kinds.flatMap(keysOf);
  const order = [...FIRST, ...[...keys.filter(({ field }) => field), ...keys].map(({ key }) => key)];
  const rank = ({ key, part }: Column): number[] =>
    part
      ? [
          order.indexOf(part.of.id),
          part.position,
          keysOf(part.of.parts!).findIndex((each) => each.key === key),
        ]
      : [order.indexOf(key)];
  const headings = [...columns]
    .map(([heading, column]) => ({ heading, rank: rank(column) }))
    .sort((a, b) => a.rank.map((each, i) => each - (b.rank[i] ?? 0)).find(Boolean) ?? 0)
    .map(({ heading }) => heading);
  return [headings, ...rows.map((row) => headings.map((heading) => row.get(heading)))];
}

/** Those that a designer would fill in for a new card, even if no card has them yet. */
function usualColumns(kind: Kind): Column[] {
  return keysOf(kind).flatMap((column): Column[] => {
    const { key, field } = column;
    if (!field) return FIRST.includes(key) || key === "copies" ? [column] : [];
    if (!field.required && (!field.shown || field.changes)) return [];
    if (!field.parts) return [column];
    const first = keysOf(field.parts)[0]!;
    return Array.from({ length: field.min || 1 }, (_, i) => ({
      ...first,
      part: { of: field, position: i + 1 },
    }));
  });
}

function layOut(table: Table): Sheet<Blob> {
  const widthOf = (i: number): number =>
    table.reduce((widest, row) => Math.max(widest, `${row[i] ?? ""}`.length + 2), 0);
  return {
    stickyRowsCount: 1,
    columns: table[0]!.map((_, i) => ({ width: Math.min(WIDEST_COLUMN, widthOf(i)) })),
    data: table.map((row, i) =>
      row.map((cell) => {
        if (typeof cell !== "string") return cell;
        const value = SAFE_IN_WORKBOOK.test(cell) ? cell : cellFor(cell);
        // Formatted as text, a cell stays text when it is edited.
        return {
          value: value.replaceAll(STARTS_ESCAPE, "_x005F_"),
          format: "@",
          wrap: true,
          ...(i === 0 && { fontWeight: "bold" as const }),
        };
      }),
    ),
  };
}

import { listed } from "../../../dsl/english/words.ts";
import type { Kind } from "../../../dsl/model/vocabulary.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { siteOfPath, type FaultList } from "../../pipeline/fault-list.ts";
import { looksLikeSum, readRows, type Rows } from "../../pipeline/import/read-rows.ts";
import { readShownFlag } from "../../pipeline/import/read-shown.ts";
import type { Sheet } from "../../pipeline/import/sheet.ts";
import { MAX_CARDS } from "../../pipeline/limits.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { findKind } from "../find-kind.ts";
import { groupBy } from "../group-by.ts";
import type { Catalog, WrittenCard } from "./catalog.ts";
import { columnFinder, headingOf, keysOf, type FindColumn } from "./columns.ts";
import { draftCard } from "./draft-card.ts";
import { makeId } from "./make-id.ts";

/** What an id leaves out of a name, though it may tell two cards apart: `Strike` from `Strike+`. */
function symbolsIn(name: string): string {
  return name.replaceAll(/[\p{L}\p{M}\p{N}\p{Pd}\s_'’",.:]/gu, "");
}

/** Turns the rows of sheets into cards, each of which is new or updates one of the game's. */
export class CardSheetReader {
  private readonly catalog: Catalog;
  private readonly faults: FaultList;
  private readonly notes: string[];
  private readonly byName: ReadonlyMap<string, readonly WrittenCard[]>;
  private readonly kinds: readonly Kind[];
  private readonly findColumn: FindColumn;

  constructor(catalog: Catalog, faults: FaultList, notes: string[]) {
    this.catalog = catalog;
    this.faults = faults;
    this.notes = notes;
    this.byName = groupBy(catalog.cards.values(), ({ name }) => makeId(name));
    this.kinds = [...catalog.kinds.values()];
    this.findColumn = columnFinder(this.kinds);
  }

  readonly isColumn = (id: string): boolean => this.kinds.some((kind) => this.findColumn(kind, id));

  /** A row's kind is that of its own cell, of its sheet's name, `asked`, or of its file's name. */
  read(file: string, stem: string, sheets: readonly Sheet[], asked: Kind | undefined): WrittenCard[] {
    const { kinds } = this.catalog;
    const tables = sheets.flatMap((sheet) => {
      const table = readRows(sheet, this.isColumn, this.faults);
      const named = sheet.tab && findKind(sheet.tab.name, kinds);
      if (table && (this.headingFor("name", table) ?? this.headingFor("id", table)))
        return { table, kind: named ?? asked ?? findKind(stem, kinds) };
      if (sheet.tab && sheet.rows.length > 0 && !named)
        this.notes.push(
          `${file}: the sheet "${sheet.tab.name}" has no "name" or "id" column, and was not read.`,
        );
      else if (sheet.rows.length > 0)
        this.faults.add(
          "missing-key",
          sheet.rows[0]![0]!,
          'No row names the columns, with "name" or "id" among them.',
        );
      return [];
    });
    const count = tables.reduce((sum, { table }) => sum + table.rows.length, 0);
    if (count > MAX_CARDS)
      this.faults.add("too-large", siteOfPath(file), `A game may have at most ${MAX_CARDS} cards.`);
    else if (count === 0 && this.faults.isEmpty)
      this.faults.add(
        "missing-key",
        siteOfPath(file),
        "This file holds no cards.",
        'Write a row of headings, with "name" among them, and below it a row for each card.',
      );
    else return tables.flatMap(({ table, kind }) => this.readTable(table, kind));
    return [];
  }

  private headingFor(key: string, { headings }: Rows): string | undefined {
    if (headings.has(key)) return key;
    return [...headings.keys()].find((id) =>
      this.kinds.every((kind) => {
        const column = this.findColumn(kind, id);
        return column?.key === key && !column.part;
      }),
    );
  }

  private readTable(table: Rows, given: Kind | undefined): WrittenCard[] {
    for (const [id, heading] of table.headings)
      if (!this.isColumn(id)) this.refuseColumn(id, heading, table, given);
    const [id, name, kind] = ["id", "name", "kind"].map((key) => this.headingFor(key, table) ?? key);
    const checked = new Set<Kind>();
    const cards: WrittenCard[] = [];
    for (const row of table.rows) {
      const at = row.get(id!) ?? row.get(name!);
      if (!at) {
        // Tick boxes are often filled down far below the last card.
        if ([...row.map!.values()].every(({ text }) => !text || readShownFlag(text) === false)) continue;
        const cell = row.map!.get(name!) ?? row.map!.get(id!) ?? row;
        this.faults.add("missing-key", cell, "This row has values, but no name.");
        continue;
      }
      if (looksLikeSum(row, at) && !this.catalog.cards.has(makeId(at.text))) {
        this.notes.push(`The row "${at.text}" holds only numbers, and was not taken for a card.`);
        continue;
      }
      const card = this.readRow(row, at, row.get(id!), row.get(name!), row.get(kind!) ?? given);
      if (card === "no kind") break;
      if (!card) continue;
      if (!checked.has(card.kind)) this.refuseRepeats(table, card.kind);
      checked.add(card.kind);
      cards.push(card);
    }
    return cards;
  }

  private readRow(
    row: Node,
    at: Node,
    idCell: Node | undefined,
    nameCell: Node | undefined,
    said: Node | Kind | undefined,
  ): WrittenCard | "no kind" | undefined {
    const { faults, catalog } = this;
    const stated = said && "text" in said ? findKind(said.text, catalog.kinds) : said;
    if (said && "text" in said && !stated) {
      const hint = suggestName(said.text, catalog.kinds.keys());
      return faults.add("unknown-name", said, `There is no kind of card called "${said.text}".`, hint);
    }
    const made = makeId(at.text);
    if (!made)
      return faults.add("bad-id", at, "No id can be made from this.", 'Give it one in an "id" column.');
    const fits = ({ kind, name }: WrittenCard): boolean =>
      (!stated || stated.family.has(kind)) && (!!idCell || symbolsIn(name) === symbolsIn(at.text));
    const namesakes = idCell ? [] : (this.byName.get(made) ?? []).filter(fits);
    if (namesakes.length > 1) {
      const hint = `Say which in an "id" column: ${listed(
        namesakes.map(({ id }) => id),
        "or",
      )}.`;
      return faults.add("duplicate", at, `Several of the game's cards are called "${at.text}".`, hint);
    }
    const old = namesakes[0] ?? catalog.cards.get(made);
    if (old && !fits(old)) {
      const message = `The id "${made}" belongs to the ${old.kind.name} "${old.name}".`;
      return faults.add("duplicate", at, message, 'Give this card another in an "id" column.');
    }
    const kind = old?.kind ?? stated ?? (this.kinds.length === 1 ? this.kinds[0] : undefined);
    if (!kind) {
      const hint = `Give the import a kind, add a "kind" column, or name the sheet for it. ${suggestName("", catalog.kinds.keys())}`;
      faults.add("missing-key", at, "Nothing says what kind of card this is.", hint);
      return "no kind";
    }
    const section = old?.section ?? (kind.id === "spot" ? "spots" : "cards");
    const node = draftCard(row, kind, at, old?.node, this.findColumn, faults);
    return { section, id: old?.id ?? made, name: nameCell?.text ?? old?.name ?? made, kind, node };
  }

  private refuseColumn(id: string, heading: Node, { rows }: Rows, given: Kind | undefined): void {
    const valid = (given ? [given] : this.kinds).flatMap(keysOf).map(({ key }) => key);
    if (rows.some((row) => row.get(id)))
      this.faults.add(
        "unknown-key",
        heading,
        `No card has a field called "${heading.text}".`,
        `${suggestName(id, valid)} To leave a column out, start its heading with #.`,
      );
    for (const row of rows) row.map!.delete(id);
  }

  private refuseRepeats({ headings }: Rows, kind: Kind): void {
    const seen = new Map<string, Node>();
    for (const [id, heading] of headings) {
      const column = this.findColumn(kind, id);
      const first = column && seen.get(headingOf(column));
      if (first)
        this.faults.add("duplicate", heading, `This and "${first.text}" both mean "${headingOf(column)}".`);
      if (column) seen.set(headingOf(column), heading);
    }
  }
}

import type { Kind } from "../../../dsl/model/vocabulary.ts";
import { decodeText } from "../../pipeline/decode-text.ts";
import { siteOfPath, type FaultList } from "../../pipeline/fault-list.ts";
import type { ImportMapping } from "../../pipeline/import/link-import-mapping.ts";
import { readSheets, SPREADSHEET, type NamedBytes } from "../../pipeline/import/read-sheets.ts";
import type { Sheet } from "../../pipeline/import/sheet.ts";
import { inMegabytes, MAX_FILE_BYTES } from "../../pipeline/limits.ts";
import { sourceFile } from "../../pipeline/read/node.ts";
import type { Catalog, WrittenCard } from "./catalog.ts";
import { readDatabaseCard, type DatabaseCard } from "./read-card-database.ts";
import { CardSheetReader } from "./read-card-sheets.ts";
import {
  holdsDeckList,
  isDeckRecord,
  readDeckRecord,
  readDeckText,
  type DeckList,
} from "./read-deck-lists.ts";
import { readJson, valueUnder } from "./read-json.ts";

/** The endings of the files that an import reads. */
export const IMPORTED_TYPES: readonly string[] = [".csv", ".tsv", ".xlsx", ".json", ".md", ".txt"];

/** What one file holds. */
export interface Found {
  readonly cards: readonly (WrittenCard | DatabaseCard)[];
  readonly decks: readonly DeckList[];
}

const NOTHING: Found = { cards: [], decks: [] };

export function stemOf(path: string): string {
  return path
    .split(/[/\\]/)
    .at(-1)!
    .replace(/\.\w+$/, "");
}

/** Tells spreadsheets, card databases and deck lists apart, and reads each. */
export class ImportReader {
  /** All that have been read, by which a fault finds its cell. */
  readonly sheets: Sheet[] = [];
  readonly notes: string[] = [];
  private readonly catalog: Catalog;
  private readonly mapping: ImportMapping;
  private readonly scripts: ReadonlySet<string>;
  private readonly faults: FaultList;
  private readonly sheetReader: CardSheetReader;

  constructor(catalog: Catalog, mapping: ImportMapping, scripts: ReadonlySet<string>, faults: FaultList) {
    this.catalog = catalog;
    this.mapping = mapping;
    this.scripts = scripts;
    this.faults = faults;
    this.sheetReader = new CardSheetReader(catalog, faults, this.notes);
  }

  async read(file: NamedBytes, kind: Kind | undefined): Promise<Found> {
    const { name, bytes } = file;
    if (bytes.length > MAX_FILE_BYTES) {
      this.faults.add(
        "too-large",
        siteOfPath(name),
        `This file may hold at most ${inMegabytes(MAX_FILE_BYTES)}.`,
      );
      return NOTHING;
    }
    if (/\.json$/i.test(name)) return this.readRecords(file);
    if (this.mapping.decks && /\.(md|txt)$/i.test(name)) {
      const source = sourceFile(name, decodeText(name, bytes));
      if (!SPREADSHEET.test(name) || (!kind && holdsDeckList(source.text)))
        return { cards: [], decks: [readDeckText(source, stemOf(name), this.mapping.decks)] };
    }
    if (!SPREADSHEET.test(name)) return this.refuse(name);
    const sheets = await readSheets(file, this.sheetReader.isColumn, this.faults);
    this.sheets.push(...sheets);
    return { cards: this.sheetReader.read(name, stemOf(name), sheets, kind), decks: [] };
  }

  private readRecords({ name, bytes }: NamedBytes): Found {
    const { catalog, mapping, scripts, faults } = this;
    if (!mapping.cards && !mapping.decks) return this.refuse(name);
    const root = readJson(sourceFile(name, decodeText(name, bytes)), faults);
    if (!root) return NOTHING;
    const isDeck = mapping.decks && isDeckRecord(root, mapping.decks);
    const records = ((!isDeck && mapping.cards?.list && valueUnder(root, mapping.cards.list)) || root).items;
    const [cards, decks]: [DatabaseCard[], DeckList[]] = [[], []];
    for (const record of records)
      if (mapping.decks && isDeckRecord(record, mapping.decks))
        decks.push(readDeckRecord(record, stemOf(name), mapping.decks, faults));
      else if (mapping.cards && record.map) {
        const card = readDatabaseCard(record, mapping.cards, catalog, scripts, faults);
        if (card) cards.push(card);
      } else faults.add("wrong-value", record, "This is neither a card nor a deck.");
    if (records.length === 0)
      faults.add("missing-key", siteOfPath(name), "This file holds no cards or decks.");
    return { cards, decks };
  }

  private refuse(name: string): Found {
    const [message, hint] = /\.(json|md)$/i.test(name)
      ? ['This game has no "import" section that says how to read such a file.', "It takes spreadsheets."]
      : ["Files of this type cannot be imported.", "Save a spreadsheet as .xlsx, .csv or .tsv."];
    this.faults.add("unreadable", siteOfPath(name), message, hint);
    return NOTHING;
  }
}

import type { Field, Kind } from "../../../dsl/model/vocabulary.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import type { FaultList } from "../../pipeline/fault-list.ts";
import type { CardMapping, KeyMapping, Phrase } from "../../pipeline/import/link-import-mapping.ts";
import { readPlainValue } from "../../pipeline/link/link-options.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { findKind } from "../find-kind.ts";
import type { Catalog, WrittenCard } from "./catalog.ts";
import { listAt, mapAt, removalAt, scalarAt } from "./draft.ts";
import { makeId } from "./make-id.ts";
import { readCell } from "./read-cell.ts";
import { valueUnder } from "./read-json.ts";
import { stripHtml } from "./strip-html.ts";

export interface DatabaseCard extends WrittenCard {
  readonly code: string;
  /** It has rules text and no script. */
  readonly isUnscripted: boolean;
  /** What the database says of it that the game has no place for. */
  readonly leftOut: readonly string[];
}

/** One record of a card database as a card: its printed values, and its script if there is one. */
export function readDatabaseCard(
  record: Node,
  mapping: CardMapping,
  catalog: Catalog,
  scripts: ReadonlySet<string>,
  faults: FaultList,
): DatabaseCard | undefined {
  const [code, name, type] = [mapping.code, mapping.name, mapping.kind].map((key) => {
    const value = valueUnder(record, key);
    return value?.isScalar ? value : faults.add("missing-key", record, `This card has no "${key}".`);
  });
  if (!code || !name || !type) return undefined;
  const kind = mapping.kinds.get(type.text) ?? findKind(type.text, catalog.kinds);
  if (!kind) {
    const hint = suggestName(type.text, [...mapping.kinds.keys(), ...catalog.kinds.keys()]);
    return faults.add("unknown-name", type, `There is no kind of card called "${type.text}".`, hint);
  }
  const card = new CardFiller(kind, code);
  card.set("name", name);
  for (const key of mapping.keys) card.read(valueUnder(record, key.key), key);
  const html = mapping.text ? valueUnder(record, mapping.text) : undefined;
  const text = stripHtml(html?.text ?? "");
  const isUnscripted = text !== "" && !scripts.has(code.text) && !mapping.needNoScript.has(kind);
  if (scripts.has(code.text)) card.set("script", scalarAt(code, code.text));
  if (isUnscripted && mapping.unscripted) card.set(mapping.unscripted, scalarAt(code, true));
  if (text) card.set("text", scalarAt(html!, text));
  const id = makeId(`${makeId(name.text)} ${code.text}`);
  const { node, leftOut } = card;
  // An earlier import of the same card may be among the mods.
  if (mapping.unscripted && !isUnscripted && catalog.cards.get(id)?.node.get(mapping.unscripted))
    card.set(mapping.unscripted, removalAt(code));
  return { section: "cards", id, name: name.text, kind, node, code: code.text, isUnscripted, leftOut };
}

class CardFiller {
  readonly node: Node;
  readonly leftOut: string[] = [];
  private readonly kind: Kind;

  constructor(kind: Kind, at: Node) {
    this.kind = kind;
    this.node = mapAt(at, [["kind", scalarAt(at, kind.id)]]);
  }

  set(key: string, value: Node): void {
    this.node.map!.set(key, value);
  }

  read(source: Node | undefined, mapping: KeyMapping): void {
    for (const item of source?.items ?? [])
      for (const word of mapping.split ? item.text.split(mapping.split) : [item.text])
        if (word.trim() && !this.readWord(scalarAt(item, word.trim()), mapping))
          this.leftOut.push(`"${mapping.key}: ${word.trim()}"`);
  }

  /** Whether all that the word says has found a place. */
  private readWord(word: Node, { fields, phrases }: KeyMapping): boolean {
    for (const phrase of phrases) {
      const captured = capture(word.text, phrase, this.kind);
      if (!captured) continue;
      const values = [...phrase.sets.map(({ id, text }) => [id, text] as const), ...captured];
      return values
        .map(([id, text]) => this.put(this.kind.fields.get(id), scalarAt(word, text)))
        .every(Boolean);
    }
    return this.put(fields.map((id) => this.kind.fields.get(id)).find(Boolean), word);
  }

  private put(field: Field | undefined, word: Node): boolean {
    if (!field) return word.text === "0" || word.text === "false";
    const earlier = this.node.get(field.id);
    if (field.type.is === "list") {
      const item = readCell(word, field.type.item);
      // Each new set brings keywords, and most of them have no rule of their own.
      if (field.type.item.is === "thing" && readPlainValue(item.text, field.type.item).value === undefined)
        return false;
      if (!earlier) this.set(field.id, listAt(word, [item]));
      else if (earlier.list!.every(({ text }) => text !== item.text)) earlier.list!.push(item);
      return true;
    }
    const value = readCell(word, field.type);
    if (earlier) return earlier.text === value.text;
    // What is left unsaid, a script may say.
    if (value.value || field.default || field.required) this.set(field.id, value);
    return true;
  }
}

/** What stands in a text for each `{field}` of a phrase, if the rest is the same. */
function capture(text: string, { pieces }: Phrase, kind: Kind): [string, string][] | undefined {
  const lower = text.toLowerCase();
  if (!lower.startsWith(pieces[0]!.toLowerCase())) return undefined;
  const captured: [string, string][] = [];
  let at = pieces[0]!.length;
  for (let i = 1; i < pieces.length; i += 2) {
    const [id, next] = [pieces[i]!, pieces[i + 1]!.toLowerCase()];
    const end = i + 2 === pieces.length ? lower.lastIndexOf(next) : lower.indexOf(next, at + 1);
    const [words, type] = [text.slice(at, end).trim(), kind.fields.get(id)?.type];
    if (end <= at || (type?.is === "number" && readPlainValue(words, type).value === undefined))
      return undefined;
    captured.push([id, words]);
    at = end + next.length;
  }
  return at === text.length ? captured : undefined;
}

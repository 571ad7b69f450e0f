import { NUMBER, TEXT, type Type } from "../../../dsl/model/types.ts";
import type { Field, Kind } from "../../../dsl/model/vocabulary.ts";
import { idFrom } from "../../pipeline/slug.ts";
import { printedFields } from "../../pipeline/validate/derive-card-schema.ts";

/** The key of a card, or of one of its parts, that a column holds. */
export interface Column {
  readonly key: string;
  readonly type: Type;
  readonly field?: Field;
  readonly part?: { readonly of: Field; readonly position: number };
}

const keyed = (key: string, type: Type = TEXT): Column => ({ key, type });

/** Other words for them, where the kind has no field of that name. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  id: ["card_id"],
  name: ["card", "card_name", "title"],
  kind: ["type", "card_type"],
  copies: ["count", "quantity", "qty"],
};

const keys = new WeakMap<Kind, readonly Column[]>();

/** A kind's keys in the order of an export, with each field of parts as one. */
export function keysOf(kind: Kind): readonly Column[] {
  if (!keys.has(kind)) keys.set(kind, listKeys(kind));
  return keys.get(kind)!;
}

function listKeys(kind: Kind): Column[] {
  const fields = printedFields(kind).map((field) => ({ key: field.id, type: field.type, field }));
  if (kind.role !== "card") return [...fields, keyed("name"), keyed("text")];
  const last = [keyed("copies", NUMBER), keyed("starts_in"), keyed("script"), keyed("text")];
  return [keyed("id"), keyed("kind"), keyed("name"), ...fields, ...last];
}

/** `tiers 2` holds a part's first field, and `abilities 1 timing` any other. */
export function headingOf({ key, part }: Column): string {
  if (!part) return key;
  const heading = `${part.of.id} ${part.position}`;
  return key === keysOf(part.of.parts!)[0]!.key ? heading : `${heading} ${key}`;
}

/** What a heading, written as an id, means for a kind. */
export type FindColumn = (kind: Kind, heading: string) => Column | undefined;

export function columnFinder(kinds: readonly Kind[]): FindColumn {
  const exact = new Set(kinds.flatMap(keysOf).flatMap(({ key, field }) => (field?.parts ? [] : key)));
  const found = new Map(kinds.map((kind) => [kind, new Map<string, Column | undefined>()]));
  return (kind, heading) => {
    const known = found.get(kind)!;
    if (!known.has(heading)) {
      const column = findOwn(kind, heading) ?? findInParts(kind, heading);
      // One kind's own key is not another word for something of a second kind.
      known.set(heading, exact.has(heading) && (column?.key !== heading || column.part) ? undefined : column);
    }
    return known.get(heading);
  };
}

function findOwn(kind: Kind, heading: string): Column | undefined {
  const columns = keysOf(kind).filter(({ field }) => !field?.parts);
  const worded = columns.filter(({ field }) => field && idFrom(field.name) === heading);
  return (
    columns.find(({ key }) => key === heading) ??
    columns.find(({ key }) => key.replaceAll("_", "") === heading) ??
    (worded.length === 1 ? worded[0] : undefined) ??
    columns.find(({ key, field }) => !field && SYNONYMS[key]?.includes(heading))
  );
}

function findInParts(kind: Kind, heading: string): Column | undefined {
  const fields = printedFields(kind).filter(({ parts }) => parts);
  for (const field of fields) {
    const parts = field.parts!;
    const isAlone = fields.every((other) => other === field || other.parts !== parts);
    for (const word of isAlone ? [field.id, parts.id] : [field.id]) {
      // In `era_12`, the 2 is no position.
      const pattern = new RegExp(`^${word}${/\d$/.test(word) ? "(?!\\d)" : ""}(?:_?([1-9]\\d*))?(?:_(.+))?$`);
      const [match, position = 1, key] = pattern.exec(heading) ?? [];
      const column = match && (key ? findOwn(parts, key) : keysOf(parts)[0]);
      if (column) return { ...column, part: { of: field, position: Number(position) } };
    }
  }
  return undefined;
}

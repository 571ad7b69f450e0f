import type { FieldStyle } from "../../../dsl/model/look.ts";
import type { Type } from "../../../dsl/model/types.ts";
import type { Entry, Field, Kind } from "../../../dsl/model/vocabulary.ts";
import { bearingOf } from "../companion/describe-field.ts";
import type { Machine } from "../run/machine.ts";
import type { Thing } from "../state/list-things.ts";
import type { Appearance, Detail, Mention } from "./view.ts";
import { HIDDEN, wordsFor } from "./word-values.ts";

type Value = number | readonly number[];

/** The colour and the sign, each from the first of these that has one. Views are JSON, so no key is undefined. */
export function firstAppearance(...sources: readonly (Loose | undefined)[]): Appearance {
  const colour = sources.find((source) => source?.colour)?.colour;
  const sign = sources.find((source) => source?.sign)?.sign;
  return { ...(colour && { colour }), ...(sign && { sign }) };
}

interface Loose {
  readonly colour?: string | undefined;
  readonly sign?: string | undefined;
}

/** A thing's own look comes first, then what its fields lend it, then its kind's. */
export function appearanceOf(entry: Entry, { table }: Machine, lent: readonly Appearance[] = []): Appearance {
  const { looks } = table.rules;
  const kinds: Kind[] = [];
  for (let kind: Kind | undefined = entry.kind; kind; kind = kind.parent) kinds.push(kind);
  return firstAppearance(looks.get(entry), ...lent, ...kinds.map((kind) => looks.get(kind)));
}

/** A field's value for the machine's viewer; undefined is a value that they cannot know. */
export function describeDetail(field: Field, value: Value | undefined, type: Type, machine: Machine): Detail {
  const look = machine.table.rules.looks.get(field);
  return {
    id: field.id,
    name: field.name,
    as: (look?.as ?? "plain") as FieldStyle,
    type: type.is,
    words: value === undefined ? HIDDEN : type.is === "flag" ? "" : wordsFor(value, type, machine),
    mentions: value === undefined ? [] : mentionsIn(value, type, machine),
    ...(type.is === "number" && typeof value === "number" && { amount: value }),
    ...firstAppearance(look),
  };
}

/** What flags and members of enums lend to the thing that has them, the last field first. */
export function lentBy(details: readonly Detail[]): Appearance[] {
  return details
    .flatMap((detail): readonly Appearance[] =>
      detail.type === "flag" && detail.words === ""
        ? [detail]
        : detail.mentions.filter(({ role }) => role === "value" && detail.type === "thing"),
    )
    .reverse();
}

function mentionsIn(value: Value, type: Type, machine: Machine): Mention[] {
  if (typeof value === "number") return type.is === "thing" ? mention(value, machine) : [];
  if (type.is === "list") return value.flatMap((member) => mentionsIn(member, type.item, machine));
  return value.flatMap((resource, i) =>
    i % 2 || !value[i + 1]
      ? []
      : mention(resource, machine).map((one) => ({ ...one, amount: value[i + 1]! })),
  );
}

/** Empty for nothing, and for a card that the viewer cannot see. */
export function mention(index: number, machine: Machine): Mention[] {
  if (index === 0 || !machine.zones.isSeenBy(index, machine.viewer)) return [];
  const thing = machine.table.things[index]!;
  if (!mentions.has(thing)) mentions.set(thing, Object.freeze(describeThing(thing, machine)));
  return [mentions.get(thing)!];
}

const mentions = new WeakMap<Thing, Mention>();

function describeThing({ id, entry, index }: Thing, machine: Machine): Mention {
  const { table } = machine;
  const { role } = entry.kind;
  const seat = role === "player" && { seat: table.seatOf(index) };
  const bearing = role === "value" && bearingOf(id, table.rules.vocabulary);
  return { id, name: entry.name, role, ...seat, ...bearing, ...appearanceOf(entry, machine) };
}

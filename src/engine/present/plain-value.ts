import { describeEffect, describeEntry } from "../../../dsl/english/describe-effect.ts";
import type { Type } from "../../../dsl/model/types.ts";
import { valueOf, type Entry, type Field, type Rule, type Value } from "../../../dsl/model/vocabulary.ts";
import type { Machine } from "../run/machine.ts";
import type { PlainValue } from "./view.ts";

/** A card as printed: its id, kind, name, rules text and fields. */
export interface CardDefinition {
  readonly id: string;
  readonly kind: string;
  readonly name: string;
  readonly text: string;
  readonly [field: string]: PlainValue;
}

export function defineCard(entry: Entry): CardDefinition {
  const fields = [...entry.kind.fields.values()].filter(
    ({ access, id }) => access === "open" && id !== "owner",
  );
  const printed = Object.fromEntries(
    fields.map((field) => [field.id, printedValue(valueOf(entry, field), field, field.type)]),
  );
  return { id: entry.id, kind: entry.kind.id, name: entry.name, text: describeEntry(entry), ...printed };
}

export function printedValue(value: Value | undefined, field: Field, type: Type): PlainValue {
  const members = (value ?? []) as readonly Value[];
  switch (type.is) {
    case "list":
      return members.map((member) =>
        field.parts ? defineCard(member as Entry) : printedValue(member, field, type.item),
      );
    case "bundle":
      return Object.fromEntries(
        members.flatMap((member, i) => (i % 2 ? [] : [[(member as Entry).id, members[i + 1] as number]])),
      );
    case "thing":
    case "priority":
      return (value as Entry | Rule | undefined)?.id ?? null;
    case "effect":
      return (value as Rule | undefined)?.sources.main!.text ?? null;
    default:
      return (value as PlainValue | undefined) ?? (type.is === "flag" ? false : type.is === "text" ? "" : 0);
  }
}

/** A value of the running match as JSON, for the machine's viewer. */
export function plainValue(value: number | readonly number[], type: Type, machine: Machine): PlainValue {
  const { table, zones } = machine;
  if (typeof value !== "number") {
    if (type.is === "list") return value.map((member) => plainValue(member, type.item, machine));
    const amounts = new Map<string, number>();
    for (let i = 0; i < value.length; i += 2) {
      const { id } = table.things[value[i]!]!;
      amounts.set(id, (amounts.get(id) ?? 0) + value[i + 1]!);
    }
    return Object.fromEntries(amounts);
  }
  switch (type.is) {
    case "flag":
      return value !== 0;
    case "text":
      return table.texts[value]!;
    case "thing":
      return value !== 0 && zones.isSeenBy(value, machine.viewer) ? table.things[value]!.id : null;
    case "zone":
      return table.zones.get(value)?.field.id ?? null;
    case "priority":
      return table.effects[value]?.id ?? null;
    case "effect":
      return value === 0 ? null : describeEffect(table.effects[value]!.body);
    default:
      return value;
  }
}

import { describeEffect } from "../../../dsl/english/describe-effect.ts";
import { describeAmount, listed, spaced } from "../../../dsl/english/words.ts";
import { broadestKinds, kindsOf, withArticle, type Type } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { MAX_WORDED_LENGTH, MAX_WORDED_MEMBERS } from "../limits.ts";
import type { Machine } from "../run/machine.ts";

export const HIDDEN = "(hidden)";

/** A value in words, for the machine's viewer. */
export function wordsFor(value: number | readonly number[], type: Type, machine: Machine): string {
  const { table } = machine;
  if (typeof value !== "number")
    return type.is === "list" ? wordsForList(value, type.item, machine) : wordsForBundle(value, machine);
  switch (type.is) {
    case "thing":
      return machine.zones.isSeenBy(value, machine.viewer)
        ? shortened(table.things[value]!.entry.name)
        : withArticle(nounIn(machine.zones.zoneAround(value), machine));
    case "zone":
      return wordsForZone(value, machine);
    case "text":
      return shortened(table.texts[value]!);
    case "flag":
      return value ? "yes" : "no";
    case "priority":
      return value ? spaced(table.effects[value]!.id) : "nothing";
    case "effect":
      return value ? wordsForEffect(table.effects[value]!) : "nothing";
    default:
      return `${value}`;
  }
}

function wordsForList(members: readonly number[], type: Type, machine: Machine): string {
  const named = members.slice(0, MAX_WORDED_MEMBERS).map((member) => wordsFor(member, type, machine));
  const others = members.length - named.length;
  return shortened(listed(others > 0 ? [...named, `${others} more`] : named));
}

export function shortened(text: string): string {
  return text.length > MAX_WORDED_LENGTH ? `${text.slice(0, MAX_WORDED_LENGTH)}…` : text;
}

const effectWords = new WeakMap<Rule, string>();

function wordsForEffect(effect: Rule): string {
  if (!effectWords.has(effect)) effectWords.set(effect, describeEffect(effect.body).replace(/\.$/, ""));
  return effectWords.get(effect)!;
}

export function wordsForBundle(bundle: ArrayLike<number>, { table }: Machine): string {
  const amounts = new Map<number, number>();
  for (let i = 0; i < bundle.length; i += 2)
    if (bundle[i] && bundle[i + 1]) amounts.set(bundle[i]!, (amounts.get(bundle[i]!) ?? 0) + bundle[i + 1]!);
  return listed(
    [...amounts].map(([resource, amount]) => describeAmount(amount, table.things[resource]!.entry)),
  );
}

/** What a card in a zone is called by one who sees only its back. */
export function nounIn(zone: number, { table }: Machine): string {
  const placed = table.zones.get(zone);
  const kinds = placed ? broadestKinds(kindsOf(placed.field.type)) : [];
  return kinds.length === 1 ? kinds[0]!.name : "card";
}

export function wordsForZone(zone: number, machine: Machine): string {
  const placed = machine.table.zones.get(zone);
  if (!placed) return "the box";
  const { holder, field } = placed;
  if (holder === machine.table.game) return `the ${field.name}`;
  return `${wordsFor(holder.index, { is: "thing", kinds: holder.entry.kind.family }, machine)}'s ${field.name}`;
}

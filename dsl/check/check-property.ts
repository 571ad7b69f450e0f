import { capitalised } from "../english/words.ts";
import type { Span } from "../fault.ts";
import { FUNCTIONS, isFunctionName, type FunctionName } from "../model/builtins.ts";
import type { Term } from "../model/program.ts";
import { commonType, describeType, FLAG, itemOf, kindsOf, listOf, NUMBER, thingOf } from "../model/types.ts";
import { UNKNOWN, type Type } from "../model/types.ts";
import type { Field } from "../model/vocabulary.ts";
import { suggestName } from "../suggest-name.ts";
import { spanning, type Expression, type Word } from "../syntax/tree.ts";
import { eachOf } from "../terms.ts";
import { applyFunction } from "./check-call.ts";
import { checkExpression, expect } from "./check-expression.ts";
import { nameEntry } from "./check-name.ts";
import { useRule } from "./check-rule.ts";
import { coerce, coerceToList } from "./coerce.ts";
import { subjectOf, type Scope } from "./scope.ts";

/** The distinct declarations of a field among the kinds that a thing may be. */
function fieldsOf(type: Type, name: string): Field[] {
  const found: Field[] = [];
  for (const { fields } of kindsOf(type)) {
    const field = fields.get(name);
    if (field && !found.includes(field)) found.push(field);
  }
  return found;
}

/** Built-in functions of one thing that read like its fields. */
export function builtinProperties(type: Type): FunctionName[] {
  const roles = [...kindsOf(type)].map(({ role }) => role);
  return [
    ...(roles.includes("resource") ? (["held"] as const) : []),
    ...(roles.includes("card") ? (["place", "holder", "card_before", "card_after"] as const) : []),
    ...(roles.includes("cell") ? (["neighbours"] as const) : []),
  ];
}

export function hasProperty(type: Type, name: string): boolean {
  return (
    type.is === "thing" &&
    (fieldsOf(type, name).length > 0 || builtinProperties(type).some((id) => id === name))
  );
}

/** Reads a property that `hasProperty` has found. */
export function readField(name: Word, of: Term, scope: Scope): Term {
  const span = spanning(name, of.at);
  const fields = fieldsOf(of.type, name.text);
  if (fields.length === 0) return applyFunction(name, [of], span, scope);
  scope.mention(name, fields[0]!);
  let me: Term | undefined;
  let type: Type | undefined;
  for (const field of fields) {
    const usable = !field.derived || useRule(field.derived, name.span, scope);
    if (field.derived?.usesMe) me = scope.me(name.span, `"${name.text}"`);
    const own = !usable ? UNKNOWN : field.derived ? (field.derived.value?.type ?? UNKNOWN) : field.type;
    const common: Type | undefined =
      type && type.is !== own.is && ![type.is, own.is].includes("unknown")
        ? undefined
        : commonType(type ?? own, own);
    if (!common)
      return scope.fail(
        "wrong-type",
        name.span,
        `"${name.text}" has different types on the kinds that this may be.`,
      );
    type = common;
  }
  return scope.term(span, type!, { op: "field", of, fields, me });
}

/** `NAME of VALUE`: a field, a player's resource or a function; over a list, that of each member. */
export function applyOf(name: Word, target: Term, scope: Scope): Term {
  const span = spanning(name, target.at);
  const { type } = target;
  scope.want(name, () => ({ sort: "property", of: type }));
  if (type.is === "unknown") return scope.unknown(span);
  if (hasProperty(type, name.text)) return readField(name, target, scope);
  const { values, resource, player, expressions } = scope.vocabulary;
  const value = values.get(name.text);
  const isHolding = (holder: Type): boolean => value?.kind === resource && kindsOf(holder).has(player);
  if (type.is === "thing" && isHolding(type)) {
    const holder = coerce(target, thingOf(player), scope);
    return scope.term(span, NUMBER, {
      op: "holding",
      player: holder,
      resource: nameEntry(value!, name, scope),
    });
  }
  const item = itemOf(type);
  const takesOneThing = expressions.get(name.text)?.parameters[0]?.variable.type.is === "thing";
  if (item && (hasProperty(item, name.text) || isHolding(item) || takesOneThing)) {
    const subject = subjectOf(item);
    const each = applyOf(name, scope.read(subject, target.at.span), scope);
    if (each.type.is === "effect" || each.type.is === "bundle")
      return scope.fail(
        "wrong-type",
        span,
        `"${name.text}" can only be read from one thing at a time.`,
        'Use "for each".',
      );
    const inner = itemOf(each.type);
    return scope.term(span, listOf(inner ?? each.type), {
      op: "map",
      source: coerceToList(target, scope),
      subject,
      value: inner ? coerceToList(each, scope) : each,
    });
  }
  if (expressions.has(name.text) || isFunctionName(name.text))
    return applyFunction(name, [target], span, scope);
  const names = [
    ...[...kindsOf(type)].flatMap(({ fields }) => [...fields.keys()]),
    ...builtinProperties(type),
    ...(kindsOf(type).has(player) ? resource.entries.map(({ id }) => id) : []),
    ...(item ? Object.entries(FUNCTIONS).flatMap(([id, { takes }]) => ("list" in takes ? id : [])) : []),
    ...[...expressions.values()].flatMap(({ id, parameters }) => (parameters.length > 0 ? id : [])),
  ];
  const message = `${capitalised(describeType(item ?? type))} has no "${name.text}".`;
  return scope.fail("unknown-name", name.span, message, suggestName(name.text, names));
}

/**
 * `where` filters the first name in the chain that is itself a list, reading from the left: in
 * `count of hand of rival where …` that is the hand, as a reader would take it.
 */
export function checkWhere(chain: Expression, condition: Expression, span: Span, scope: Scope): Term {
  const names: Word[] = [];
  let base = chain;
  for (; base.form === "of"; base = base.target) names.unshift(base.name);
  let term = checkExpression(base, scope);
  let [source, applied] = [term, 0];
  for (const [i, name] of names.entries()) {
    term = applyOf(name, term, scope);
    if (itemOf(eachOf(term).type)) [source, applied] = [term, i + 1];
  }
  source = coerceToList(source, scope);
  const subject = subjectOf(itemOf(source.type)!);
  const test = expect(condition, FLAG, scope.with(subject));
  const filtered = scope.term(span, source.type, { op: "filter", source, subject, condition: test });
  return names.slice(applied).reduce((inner, name) => applyOf(name, inner, scope), filtered);
}

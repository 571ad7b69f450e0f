import type { Term } from "../model/program.ts";
import { BUNDLE, commonType, describeType, isWithin, itemOf, kindsOf, listOf } from "../model/types.ts";
import { NOTHING, NUMBER, overlaps, type Type } from "../model/types.ts";
import type { Scope } from "./scope.ts";

/** The term as a value of the wanted type, or a reported fault. */
export function coerce(term: Term, wanted: Type, scope: Scope): Term {
  return (
    converted(term, wanted, scope) ?? mismatch(term, describeType(wanted), scope, hintFor(term.type, wanted))
  );
}

/** The term as a list of whatever it holds. */
export function coerceToList(term: Term, scope: Scope): Term {
  const item = itemOf(term.type);
  return item ? coerce(term, listOf(item), scope) : mismatch(term, "a list or zone", scope);
}

/** The narrowest type that holds them all. Each term that does not fit those before it is a fault. */
export function unify(terms: readonly Term[], scope: Scope): Type {
  let type = terms[0]?.type ?? NOTHING;
  for (const term of terms)
    type = commonType(type, term.type) ?? mismatch(term, describeType(type), scope).type;
  return type;
}

/** Values of which one will be the result, as one type. Beside a bundle, a resource is one of it. */
export function coerceAlternatives(terms: readonly Term[], scope: Scope): { type: Type; results: Term[] } {
  const type = terms.some((term) => term.type.is === "bundle") ? BUNDLE : unify(terms, scope);
  return { type, results: terms.map((term) => coerce(term, type, scope)) };
}

export function mismatch(term: Term, wanted: string, scope: Scope, hint?: string): Term {
  if (term.type.is === "unknown") return term;
  const message = `This is ${describeType(term.type)}, but ${wanted} is needed here.`;
  return scope.reading(term.at.source).fail("wrong-type", term.at.span, message, hint);
}

export function isResource(type: Type, scope: Scope): boolean {
  return type.is === "thing" && type.kinds.has(scope.vocabulary.resource);
}

/** Where `it` is a player, a resource's name can be a number: how many they have. */
export function asHolding(term: Term, scope: Scope): Term | undefined {
  const { player } = scope.vocabulary;
  const [subject] = scope.subjects();
  if (
    term.op !== "entry" ||
    !isResource(term.type, scope) ||
    subject?.type.is !== "thing" ||
    !isWithin(subject.type.kinds, player.family)
  )
    return undefined;
  return scope.term(term.at.span, NUMBER, {
    op: "holding",
    player: scope.read(subject, term.at.span),
    resource: term,
  });
}

function converted(term: Term, wanted: Type, scope: Scope): Term | undefined {
  const { type, at } = term;
  if (type.is === "unknown" || wanted.is === "unknown") return term;
  if (wanted.is === "number" && type.is === "thing") return asHolding(term, scope);
  if (wanted.is === "bundle" && isResource(type, scope)) {
    const one: Term = { op: "constant", value: 1, type: NUMBER, at };
    const resource = converted(term, { is: "thing", kinds: scope.vocabulary.resource.family }, scope)!;
    return { op: "operator", name: "amount", args: [one, resource], type: BUNDLE, at };
  }
  if (wanted.is === "list" && type.is === "zone")
    return converted({ op: "contents", zone: term, type: listOf(itemOf(type)!), at }, wanted, scope);
  if (wanted.is === "list" && type.is === "thing")
    return converted({ op: "list", items: [term], type: listOf(type), at }, wanted, scope);
  if (term.op === "list" && term.items.length === 0 && (wanted.is === "list" || wanted.is === "bundle"))
    return { ...term, type: wanted };
  if (type.is !== wanted.is) return undefined;
  if (type.is === "list" && wanted.is === "list" && type.item.is !== wanted.item.is) return undefined;
  const [kinds, wantedKinds] = [kindsOf(type), kindsOf(wanted)];
  if (isWithin(kinds, wantedKinds)) return term;
  // A zone may hold several kinds, so a thing from it is let through and tested while playing.
  if (wantedKinds.size === 0 || !overlaps(kinds, wantedKinds) || type.is === "zone") return undefined;
  return { op: "narrow", value: term, type: wanted, at };
}

function hintFor(type: Type, wanted: Type): string | undefined {
  if (wanted.is === "bundle" && type.is === "number") return "Name the resource after the number.";
  if (wanted.is === "flag" && type.is === "number") return 'Compare it with something, as in "… > 0".';
  if (wanted.is === "flag" && (itemOf(type) || type.is === "thing")) return 'Put "any" or "no" before it.';
  if (wanted.is === "number" && itemOf(type)) return 'Put "count of" or "total" before it.';
  if (wanted.is === "thing" && itemOf(type)) return 'Pick one with "first of" or "choose".';
  return undefined;
}

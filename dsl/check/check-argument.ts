import type { BuiltinType } from "../model/builtins.ts";
import type { Term } from "../model/program.ts";
import { describeType, FLAG, isSequence, itemOf, kindsOf, listOf, NUMBER, overlaps } from "../model/types.ts";
import { PLAIN_TYPES, PRIORITY, TEXT, thingOf, UNKNOWN, type Type } from "../model/types.ts";
import { kindsWithRole } from "../model/vocabulary.ts";
import type { Expression } from "../syntax/tree.ts";
import { eachOf } from "../terms.ts";
import { checkExpression, checkTemplate, expect } from "./check-expression.ts";
import { canRank, checkPriority } from "./check-priority.ts";
import { coerce, coerceToList, mismatch } from "./coerce.ts";
import { subjectOf, type Scope } from "./scope.ts";

/** An argument as written, or already checked where it is the target of an `of`. */
export type Given = Expression | Term;

export function checkArgument(given: Given, type: Type, scope: Scope): Term {
  return "form" in given ? expect(given, type, scope) : coerce(given, type, scope);
}

export function checkBuiltinArgument(
  given: Given,
  type: BuiltinType,
  callee: string,
  first: Term | undefined,
  scope: Scope,
): Term {
  const { vocabulary } = scope;
  const as = (wanted: Type): Term => checkArgument(given, wanted, scope);
  const freely = (inner = scope): Term => ("form" in given ? checkExpression(given, inner) : given);
  switch (type) {
    case "card":
    case "cell":
      return as({ is: "thing", kinds: kindsWithRole(vocabulary, type) });
    case "cards":
      return as(listOf({ is: "thing", kinds: kindsWithRole(vocabulary, "card") }));
    case "resource":
    case "direction": {
      const kind = vocabulary.kinds.get(type);
      return as(kind ? thingOf(kind) : UNKNOWN);
    }
    case "zone": {
      const zone = freely();
      return zone.type.is === "zone" ? zone : mismatch(zone, "a zone", scope);
    }
    case "list":
      return coerceToList(freely(), scope);
    case "numbers":
      return as(listOf(NUMBER));
    case "moment":
      return as({ is: "thing", kinds: kindsWithRole(vocabulary, "value") });
    case "score":
    case "condition": {
      const [subject, gives] = [subjectOf(first!.type), type === "score" ? NUMBER : FLAG];
      const condition = coerce(freely(scope.with(subject)), gives, scope);
      return { op: "test", subject, condition, type: gives, at: condition.at };
    }
    case "anything": {
      const value = freely();
      return isSequence(value.type) ? mismatch(value, "a single value", scope) : value;
    }
    case "priority":
      return checkPureRanking(
        "form" in given ? checkPriority(given, scope) : as(PRIORITY),
        itemOf(first!.type)!,
        scope,
      );
    case "item":
      return as(itemOf(first!.type) ?? UNKNOWN);
    case "place":
      return checkPlace(freely(), callee !== "set", scope);
    case "value":
      return as(eachOf(first!).type);
    case "message":
      if (!("form" in given) || given.form !== "text")
        return mismatch(freely(), "a text in double quotes", scope);
      return scope.term(given.span, TEXT, { op: "template", template: checkTemplate(scope, given.span) });
    case "effect": {
      const effect = as(PLAIN_TYPES.get(type)!);
      if (effect.op === "field" && effect.fields.every(({ derived, holds }) => !derived && !holds))
        return effect;
      return mismatch(effect, "a card's own field", scope, 'Write "do FIELD of CARD".');
    }
    default:
      return as(PLAIN_TYPES.get(type)!);
  }
}

/** An expression changes nothing and has no choice to try, so its list can neither roll nor look ahead. */
function checkPureRanking(list: Term, candidates: Type, scope: Scope): Term {
  if (list.op !== "priority")
    return mismatch(
      list,
      "a list's own name",
      scope,
      'For one that a card holds, write "choose NAME from LIST by …".',
    );
  if (!list.rule.subject || !canRank(list, candidates))
    return scope.fail("wrong-type", list.at.span, `This list does not pick ${describeType(candidates)}.`);
  if (list.rule.ranking?.isRandom || list.rule.ranking?.looksAhead)
    return scope.fail(
      "wrong-type",
      list.at.span,
      "This list picks at random or looks ahead, which needs a choice.",
      'Write "choose NAME from LIST by …".',
    );
  return list;
}

/** Refuses to move cards to a zone that cannot hold them, and narrows a mixed lot to those that it can. */
export function checkMove(fromZone: boolean, args: readonly Term[], scope: Scope): readonly Term[] {
  const [cards, zone] = args.slice(-2) as [Term, Term];
  if (zone.type.is !== "zone" || cards.type.is === "unknown") return args;
  const holds = listOf(itemOf(zone.type)!);
  if (!overlaps(kindsOf(cards.type), zone.type.kinds)) {
    const message = `This is ${describeType(zone.type)}, so it cannot take ${describeType(itemOf(cards.type)!)}.`;
    scope.fail("wrong-type", zone.at.span, message);
    return args;
  }
  if (!fromZone) return [coerce(cards, holds, scope), zone];
  coerce(cards, zone.type, scope);
  return args;
}

function checkPlace(place: Term, numeric: boolean, scope: Scope): Term {
  const each = eachOf(place);
  if (place.type.is === "unknown") return place;
  const refuse = (message: string, hint?: string): Term =>
    scope.fail("read-only", place.at.span, message, hint);
  if (each.type.is === "zone" || isSequence(each.type) || each.type.is === "effect")
    return refuse(
      `This is ${describeType(each.type)}, which cannot be set.`,
      each.type.is === "zone" ? 'Cards change zones with "move".' : undefined,
    );
  if (numeric && each.type.is !== "number") return coerce(each, NUMBER, scope);
  const isEventName =
    each.op === "variable" &&
    scope.rule.event &&
    scope.rule.parameters.some(({ variable }) => variable === each.variable);
  if (each.op === "variable" && !isEventName && !["me", "it", "this"].includes(each.variable.name))
    return place;
  if (each.op === "field") {
    for (const field of each.fields) {
      if (field.derived) return refuse(`"${field.id}" is worked out from other values, so it cannot be set.`);
      if (field.access !== "open") return refuse(`"${field.id}" is built in, and cannot be set.`);
    }
  } else if (each.op === "holding" || (each.op === "function" && each.name === "held"))
    return refuse("Resources are not set directly.", 'Use "gain", "pay" or "lose".');
  else return refuse('Only a field, or a name made by "let", can be changed.');
  return place;
}

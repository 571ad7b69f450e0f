import type { Span } from "../fault.ts";
import type { OperatorName } from "../model/builtins.ts";
import type { Term } from "../model/program.ts";
import { BUNDLE, commonType, describeType, FLAG, isSequence, itemOf, kindsOf } from "../model/types.ts";
import { listOf, NUMBER, overlaps, type Type } from "../model/types.ts";
import { asHolding, coerce, coerceToList, isResource, mismatch } from "./coerce.ts";
import type { Scope } from "./scope.ts";

/** Picks the meaning of an operator from its operands' types. */
export function checkOperation(operator: string, operands: readonly Term[], span: Span, scope: Scope): Term {
  const [left, right] = operands as [Term, Term];
  const make = (name: string, type: Type, ...args: Term[]): Term =>
    scope.term(span, type, { op: "operator", name: name as OperatorName, args });
  const all = (type: Type): Term[] => operands.map((operand) => coerce(operand, type, scope));
  const isGoods = ({ type }: Term): boolean => type.is === "bundle" || isResource(type, scope);

  switch (operator) {
    case "and":
    case "or":
    case "not":
      return make(operator, FLAG, ...all(FLAG));
    case "<":
    case "<=":
    case ">":
    case ">=":
      return make(operator, FLAG, ...all(NUMBER));
    case "=":
    case "!=":
      if (itemOf(left.type) && itemOf(right.type) && operands.some(({ type }) => type.is === "list")) {
        const [a, b] = operands.map((operand) => coerceToList(operand, scope)) as [Term, Term];
        if (!commonType(a.type, b.type)) mismatch(right, describeType(left.type), scope);
        return operator === "=" ? make("same", FLAG, a, b) : make("not", FLAG, make("same", FLAG, a, b));
      }
      if (
        operands.some(({ type }) => type.is === "number") &&
        operands.some((operand) => asHolding(operand, scope))
      )
        return make(operator, FLAG, ...all(NUMBER));
      if (isSequence(left.type) || left.type.is === "effect") mismatch(left, "a single value", scope);
      else checkComparable(left.type, right, scope);
      return make(operator, FLAG, left, right);
    case "in": {
      const list = coerceToList(right, scope);
      checkComparable(itemOf(list.type)!, left, scope);
      return make(operator, FLAG, left, list);
    }
    case "any":
      if (left.type.is === "thing" || left.type.is === "effect") return make("any", FLAG, left);
      return make("any", FLAG, left.type.is === "bundle" ? left : coerceToList(left, scope));
    case "no":
      return make("not", FLAG, checkOperation("any", operands, span, scope));
    case "total":
    case "highest":
    case "lowest":
      return make(operator, NUMBER, ...all(listOf(NUMBER)));
  }
  if (operands.some(({ type }) => type.is === "unknown")) return scope.unknown(span);
  if (operands.every((operand) => operand.type.is === "number" || asHolding(operand, scope)))
    return make(operator, NUMBER, ...all(NUMBER));
  if (operator === "*" && isGoods(right))
    return make("scale", BUNDLE, coerce(left, NUMBER, scope), coerce(right, BUNDLE, scope));
  if ((operator === "+" || operator === "-") && operands.some(({ type }) => itemOf(type))) {
    const [a, b] = operands.map((term) => (itemOf(term.type) ? term.type : listOf(term.type))) as [
      Type,
      Type,
    ];
    const item = commonType(itemOf(a)!, itemOf(b)!);
    if (!item) return mismatch(right, describeType(a), scope);
    if (operator === "+") return make("union", listOf(item), ...all(listOf(item)));
    return make("without", listOf(itemOf(a)!), ...all(listOf(item)));
  }
  if (operator === "+" && operands.some(isGoods)) return make("combine", BUNDLE, ...all(BUNDLE));
  return make(operator, NUMBER, ...all(NUMBER));
}

/** Refuses a comparison that could never be true. */
function checkComparable(type: Type, other: Term, scope: Scope): void {
  if (type.is === "unknown") return;
  if (type.is !== other.type.is || !overlaps(kindsOf(type), kindsOf(other.type)))
    mismatch(other, describeType(type), scope);
}

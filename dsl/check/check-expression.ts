import type { Span } from "../fault.ts";
import { MAX_INTEGER } from "../limits.ts";
import type { Template, Term } from "../model/program.ts";
import {
  BUNDLE,
  FLAG,
  isSequence,
  itemOf,
  listOf,
  NUMBER,
  TEXT,
  thingOf,
  type Type,
} from "../model/types.ts";
import { parseTemplate } from "../syntax/parse.ts";
import type { Expression } from "../syntax/tree.ts";
import { checkFunctionCall } from "./check-call.ts";
import { checkBlock } from "./check-effect.ts";
import { checkKindName, checkName } from "./check-name.ts";
import { checkOperation } from "./check-operation.ts";
import { applyOf, checkWhere } from "./check-property.ts";
import { coerce, coerceAlternatives, mismatch, unify } from "./coerce.ts";
import type { Scope } from "./scope.ts";

export function checkExpression(expression: Expression, scope: Scope): Term {
  return scope.descend(expression.span, () => checkForm(expression, scope)) ?? scope.unknown(expression.span);
}

export function expect(expression: Expression, type: Type, scope: Scope): Term {
  const wantsResource =
    type.is === "bundle" || (type.is === "thing" && type.kinds === scope.vocabulary.resource.family);
  const term =
    wantsResource && expression.form === "name"
      ? checkName(expression.name, scope, "resource")
      : checkExpression(expression, scope);
  return coerce(term, type, scope);
}

/** Checks the placeholders of the scope's whole text, or of the inside of a quoted text in it. */
export function checkTemplate(scope: Scope, quoted?: Span): Template {
  const inside = quoted && { start: quoted.start + 1, end: quoted.end - 1 };
  return parseTemplate(scope.source, scope.checking.report, inside).map((piece) => {
    if (typeof piece === "string") return piece;
    const value = piece.plural ? expect(piece.value, NUMBER, scope) : checkExpression(piece.value, scope);
    return { value, plural: piece.plural };
  });
}

function checkForm(expression: Expression, scope: Scope): Term {
  const { span } = expression;
  switch (expression.form) {
    case "number":
      return checkNumber(expression.value, span, scope);
    case "text":
      return scope.term(span, TEXT, { op: "text", value: expression.value });
    case "name":
      return checkName(expression.name, scope);
    case "call":
      return checkFunctionCall(expression.name, expression.args, span, scope);
    case "of":
      return applyOf(expression.name, checkExpression(expression.target, scope), scope);
    case "group":
      return checkExpression(expression.inner, scope);
    case "where":
      return checkWhere(expression.source, expression.condition, span, scope);
    case "every": {
      const kind = checkKindName(expression.kind, scope);
      if (!kind) return scope.unknown(span);
      for (const member of kind.family) member.enumerated = true;
      return scope.term(span, listOf(thingOf(kind)), { op: "every", kinds: kind.family });
    }
    case "is_a": {
      const value = checkExpression(expression.value, scope);
      const kind = checkKindName(expression.kind, scope);
      if (kind) coerce(value, thingOf(kind), scope);
      return scope.term(span, FLAG, { op: "is_a", value, kinds: kind?.family ?? new Set() });
    }
    case "list": {
      const items = expression.items.map((item) => checkExpression(item, scope));
      const type = unify(items, scope);
      if (itemOf(type) || type.is === "bundle")
        return mismatch(items[0]!, "a single value", scope, 'Join lists with "+".');
      return scope.term(span, listOf(type), { op: "list", items });
    }
    case "amount": {
      const count = expect(expression.count, NUMBER, scope);
      const resource = expect(expression.resource, thingOf(scope.vocabulary.resource), scope);
      return scope.term(span, BUNDLE, { op: "operator", name: "amount", args: [count, resource] });
    }
    case "operation": {
      const [first] = expression.operands;
      if (expression.operator === "negative" && first?.form === "number")
        return checkNumber(-first.value, span, scope);
      const operands = expression.operands.map((operand) => checkExpression(operand, scope));
      return checkOperation(expression.operator, operands, span, scope);
    }
    case "conditional": {
      const condition = expect(expression.condition, FLAG, scope);
      const sides = [expression.whenTrue, expression.whenFalse].map((side) => checkExpression(side, scope));
      const { type, results } = coerceAlternatives(sides, scope);
      const [whenTrue, whenFalse] = results as [Term, Term];
      return scope.term(span, type, { op: "conditional", condition, whenTrue, whenFalse });
    }
    case "supposing": {
      const value = checkExpression(expression.value, scope);
      if (isSequence(value.type)) return mismatch(value, "a single value", scope);
      scope.vocabulary.supposes = true;
      return scope.term(span, value.type, {
        op: "supposing",
        value,
        effect: checkBlock([expression.effect], scope),
      });
    }
    case "can":
      return scope.term(span, FLAG, { op: "can", effect: checkBlock([expression.effect], scope) });
  }
}

function checkNumber(value: number, span: Span, scope: Scope): Term {
  if ((value | 0) === value) return scope.term(span, NUMBER, { op: "constant", value: value | 0 });
  return scope.fail("wrong-value", span, `Numbers are 32-bit integers, so at most ${MAX_INTEGER}.`);
}

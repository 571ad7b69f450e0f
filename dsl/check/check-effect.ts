import type { Block, Instruction, InstructionShape, Term, Variable } from "../model/program.ts";
import { FLAG, itemOf, listOf, NUMBER, thingOf, UNKNOWN, type Type } from "../model/types.ts";
import { noteDefinition } from "../notes.ts";
import type * as syntax from "../syntax/tree.ts";
import { checkVerbCall } from "./check-call.ts";
import { checkChoice, checkOptional, isChoice } from "./check-choice.ts";
import { checkExpression, expect } from "./check-expression.ts";
import { RESERVED_NAMES } from "./check-name.ts";
import { checkPicking, isPicking } from "./check-picking.ts";
import { coerce, coerceToList } from "./coerce.ts";
import type { Scope } from "./scope.ts";

/** A name that a statement defines is visible for the rest of its block. */
export function checkBlock(statements: syntax.Block | undefined, outer: Scope): Block {
  const block: Instruction[] = [];
  let scope = outer;
  for (const statement of statements ?? []) {
    if (statement.form === "broken") {
      for (const name of statement.names) scope = scope.with({ name, type: UNKNOWN });
      checkBlock(statement.body, scope);
      continue;
    }
    if (isPicking(statement)) {
      block.push(...(scope.descend(statement.span, () => checkPicking(statement, scope)) ?? []));
      continue;
    }
    const shape = scope.descend(statement.span, () => checkStatement(statement, scope));
    if (!shape) continue;
    block.push(Object.assign(shape, { at: scope.site(statement.span) }));
    if (shape.op === "let" || shape.op === "choose" || shape.op === "roll")
      scope = scope.with(shape.variable);
  }
  return block;
}

function declare({ text, span }: syntax.Word, type: Type, scope: Scope): Variable {
  if (!RESERVED_NAMES.includes(text)) return noteDefinition(scope.source, span, { name: text, type });
  scope.fail("bad-id", span, `"${text}" is a word of the language, so it cannot be a name.`);
  return { name: "", type };
}

/** The name and list of `choose NAME from LIST` and its like. */
export function checkEach(
  name: syntax.Word,
  from: syntax.Expression,
  scope: Scope,
): { variable: Variable; list: Term } {
  const list = coerceToList(checkExpression(from, scope), scope);
  return { variable: declare(name, itemOf(list.type)!, scope), list };
}

function checkStatement(statement: syntax.Statement, scope: Scope): InstructionShape | undefined {
  if (statement.form === "asked" || isChoice(statement, scope)) return checkChoice(statement, scope);
  switch (statement.form) {
    case "verb":
      return checkVerbCall(statement.verb, statement.args, scope);
    case "let": {
      const value = checkExpression(statement.value, scope);
      return { op: "let", variable: declare(statement.name, value.type, scope), value };
    }
    case "choose":
      if (statement.by)
        scope.fail(
          "syntax",
          statement.by.span,
          "A choice is by a list or at random, not both.",
          'End the list with the criterion "at random".',
        );
      return { op: "roll", ...checkEach(statement.name, statement.from, scope) };
    case "require":
      return { op: "require", condition: expect(statement.condition, FLAG, scope) };
    case "stop":
      return { op: "stop" };
    case "group":
      return { op: "group", body: checkBlock(statement.body, scope) };
    case "if": {
      const condition = expect(statement.condition, FLAG, scope);
      return {
        op: "if",
        condition,
        body: checkBlock(statement.body, scope),
        otherwise: checkBlock(statement.otherwise, scope),
      };
    }
    case "try":
      return {
        op: "try",
        body: checkBlock(statement.body, scope),
        otherwise: checkBlock(statement.otherwise, scope),
      };
    case "may":
      return {
        op: "may",
        ...checkOptional(statement.body, statement.span, scope),
        otherwise: checkBlock(statement.otherwise, scope),
      };
    case "for": {
      const each = checkEach(statement.name, statement.list, scope);
      return {
        op: "for",
        ...each,
        body: checkBlock(statement.body, scope.with(each.variable)),
        secretly: false,
      };
    }
    case "as": {
      const player = thingOf(scope.vocabulary.player);
      const who = expect(statement.who, statement.each ? listOf(player) : player, scope);
      const variable = { name: "me", type: player };
      const body = checkBlock(statement.body, scope.with(variable));
      return {
        op: "for",
        variable,
        list: coerce(who, listOf(player), scope),
        body,
        secretly: statement.secretly,
      };
    }
    case "repeat": {
      const { limit, span } = statement;
      const times = limit.form === "times" ? expect(limit.value, NUMBER, scope) : undefined;
      let condition =
        limit.form === "while" || limit.form === "until" ? expect(limit.value, FLAG, scope) : undefined;
      if (condition && limit.form === "until")
        condition = scope.term(condition.at.span, FLAG, { op: "operator", name: "not", args: [condition] });
      const rounds = statement.optional
        ? checkOptional(statement.body, span, scope)
        : { body: checkBlock(statement.body, scope) };
      return { op: "repeat", times, condition, ...rounds };
    }
    default:
      return undefined;
  }
}

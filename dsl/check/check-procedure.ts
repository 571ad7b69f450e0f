import { wholeOf, type Source } from "../fault.ts";
import type { Procedure, ProcedureSource, ProcedureStep, StepSource } from "../model/automa.ts";
import type { Block } from "../model/program.ts";
import { FLAG, kindsOf, NUMBER } from "../model/types.ts";
import type { Rule } from "../model/vocabulary.ts";
import { noteLookUp } from "../notes.ts";
import { parseEffect } from "../syntax/parse.ts";
import { conjunctsOf } from "../terms.ts";
import { checkBlock } from "./check-effect.ts";
import { checkTemplate } from "./check-expression.ts";
import { checkText } from "./check-rule.ts";
import type { Scope } from "./scope.ts";

export function checkProcedure(
  { firstPossible, start, steps, fallback }: ProcedureSource,
  scope: Scope,
): Procedure {
  return {
    firstPossible,
    start: start && checkText(start, NUMBER, scope),
    steps: steps.map((step) => checkStep(step, scope)),
    fallback: fallback && checkStep(fallback, scope),
  };
}

function checkStep(step: StepSource, scope: Scope): ProcedureStep {
  const { id, at, range, isSure } = step;
  const effect = (source: Source | undefined, inner: Scope): Block =>
    source ? checkBlock(parseEffect(source, scope.checking.report), inner.reading(source)) : [];
  const answer = step.answer && checkText(step.answer, step.expects, scope);
  const type = step.expects ?? answer?.type ?? FLAG;
  const isEnum =
    type.is === "thing" && [...kindsOf(type)].every(({ role }) => role === "value" || role === "resource");
  if (!isEnum && !["flag", "number", "unknown"].includes(type.is))
    scope.checking.report({
      code: "wrong-type",
      at: answer?.at ?? at,
      message: "An answer is a flag, a number, a resource or a member of an enum.",
    });
  const variable = { name: "answer", type };
  const body = effect(step.does, scope);
  return {
    id,
    at,
    range,
    isSure,
    conditions: step.when ? conjunctsOf(checkText(step.when, FLAG, scope)) : [],
    instruction: step.say && checkTemplate(scope.reading(step.say)),
    body,
    question: step.ask && checkTemplate(scope.reading(step.ask)),
    variable,
    answer,
    afterwards: effect(step.afterwards, scope.with(variable)),
    lists: step.lists?.flatMap((name) => findList(name, scope)) ?? listsNamedIn(body),
  };
}

function findList(name: Source, scope: Scope): Rule[] {
  const { priorities } = scope.vocabulary;
  const list = priorities.get(name.text);
  noteLookUp(name, priorities);
  if (list) return [list];
  scope
    .reading(name)
    .failToFind("priority list", { text: name.text, span: wholeOf(name).span }, priorities.keys());
  return [];
}

/** The lists that follow a `by` in a step's own text. */
function listsNamedIn(block: Block): Rule[] {
  const lists = block.flatMap((instruction) => {
    const list =
      instruction.op === "choose" || instruction.op === "menu" ? instruction.question.ranking : undefined;
    const inner = [
      ...("body" in instruction ? instruction.body : []),
      ...("otherwise" in instruction ? instruction.otherwise : []),
    ];
    return [...(list?.op === "priority" ? [list.rule] : []), ...listsNamedIn(inner)];
  });
  return [...new Set(lists)];
}

import { wholeOf, type Report, type Source } from "../fault.ts";
import type { Term } from "../model/program.ts";
import { describeType, FLAG } from "../model/types.ts";
import type { Rule, Vocabulary } from "../model/vocabulary.ts";
import { noteLookUp, noteMention, noteWanted } from "../notes.ts";
import { nearestName, suggestName } from "../suggest-name.ts";
import { parseExpression } from "../syntax/parse.ts";
import { checkExpression } from "./check-expression.ts";
import { canRank, checkPriority } from "./check-priority.ts";
import { mismatch } from "./coerce.ts";
import type { Scope } from "./scope.ts";

const OPTION_DOC = "An option of this choice.";

/** An automa's answer to a purpose: `yes`, `no`, a condition or a priority list. */
export function checkAnswer(scope: Scope): Term {
  const { source, vocabulary } = scope;
  const word = source.text.trim().toLowerCase();
  const { span } = wholeOf(source);
  if (word === "yes" || word === "no")
    return scope.term(span, FLAG, { op: "constant", value: +(word === "yes") });
  const expression = parseExpression(source, scope.checking.report);
  if (!expression) return scope.unknown(span);
  const name = expression.form === "name" || expression.form === "call" ? expression.name.text : "";
  noteWanted(source, name, () => ({
    sort: "names",
    among: [...vocabulary.priorities, ["yes", "Always goes ahead."], ["no", "Always declines."]],
  }));
  const isOther = [vocabulary.expressions, vocabulary.options, vocabulary.game.fields].some((names) =>
    names.has(name),
  );
  if (vocabulary.priorities.has(name) || (!isOther && nearestName(name, vocabulary.priorities.keys())))
    return checkPriority(expression, scope);
  const term = checkExpression(expression, scope);
  return term.type.is === "flag" || term.type.is === "priority"
    ? term
    : mismatch(term, "a priority list or a condition", scope);
}

/** A check of one file cannot tell which options there are, but an editor still colours them. */
export function noteOptions(options: readonly Source[]): void {
  for (const option of options) noteMention(option, wholeOf(option).span, OPTION_DOC);
}

/** Purposes exist by being used, so this needs every rule checked first. */
export function checkAnswerFits(
  purpose: Source,
  answer: Rule | readonly Source[],
  { purposes, gameName }: Vocabulary,
  report: Report,
): void {
  const uses = purposes.get(purpose.text);
  noteWanted(purpose, purpose.text, () => ({ sort: "purpose" }));
  if (!uses) {
    const message = `No choice in ${gameName} has the purpose "${purpose.text}".`;
    return report({
      code: "unknown-name",
      at: wholeOf(purpose),
      message,
      hint: suggestName(purpose.text, purposes.keys()),
    });
  }
  const branches = uses.flatMap((use) => [...use.branches]);
  if (!("sources" in answer)) {
    const ids = ["no", ...branches.map(([id]) => id)];
    for (const option of answer) noteLookUp(option, new Map(ids.map((id) => [id, OPTION_DOC])));
    for (const option of answer.filter(({ text }) => !ids.includes(text)))
      report({
        code: "unknown-name",
        at: wholeOf(option),
        message: `"${purpose.text}" has no option called "${option.text}".`,
        hint: suggestName(option.text, ids),
      });
  } else if (
    answer.value?.type.is === "priority" &&
    !branches.some(([, type]) => canRank(answer.value!, type))
  ) {
    const type = branches.find(([, each]) => each)?.[1];
    const message = `This list cannot rank the choice "${purpose.text}", which is ${type ? `of ${describeType(type)}` : "between plain options"}.`;
    report({ code: "wrong-type", at: answer.value.at, message });
  }
}

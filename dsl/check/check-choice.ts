import type { Span } from "../fault.ts";
import type { Block, Branch, InstructionShape, Question } from "../model/program.ts";
import type { Type } from "../model/types.ts";
import type { Rule } from "../model/vocabulary.ts";
import type * as syntax from "../syntax/tree.ts";
import { checkBlock, checkEach } from "./check-effect.ts";
import { checkTemplate } from "./check-expression.ts";
import { isPicking } from "./check-picking.ts";
import { canRank, checkPriority, refuseRanking } from "./check-priority.ts";
import { useRule } from "./check-rule.ts";
import type { Scope } from "./scope.ts";

type Asked = Extract<syntax.Statement, { form: "asked" }>;

/** The actions that a name offers: one action, or all of a menu. */
function actionsNamed(statement: syntax.Statement, scope: Scope): readonly Rule[] | undefined {
  if (statement.form !== "verb") return undefined;
  const { vocabulary } = scope;
  const rule = vocabulary.verbs.get(statement.verb.text);
  const menu = vocabulary.menus.get(statement.verb.text);
  if (menu) scope.mention(statement.verb, menu).offered = true;
  return rule?.sort === "action" ? [scope.mention(statement.verb, rule)] : menu?.actions;
}

export function isChoice(statement: syntax.Statement, scope: Scope): boolean {
  if (statement.form === "choose") return !statement.atRandom;
  return statement.form === "either" || actionsNamed(statement, scope) !== undefined;
}

export function checkChoice(statement: syntax.Statement, scope: Scope): InstructionShape | undefined {
  const asked = statement.form === "asked" ? statement : undefined;
  const choice = asked?.choice ?? statement;
  if (!isChoice(choice, scope)) {
    const span = (asked?.purpose ?? asked?.prompt ?? statement).span;
    const hint = '"as" and "asking" follow a "choose", an "or", an action, or an effect after "may".';
    scope.fail("wrong-arguments", span, "Nobody makes a choice here.", hint);
    return { op: "group", body: checkBlock([choice], scope) };
  }
  if (choice.form === "choose") {
    const each = checkEach(choice.name, choice.from, scope);
    const question = checkQuestion(asked, choice.span, scope, each.variable.name);
    return {
      op: "choose",
      ...each,
      question: settle(question, choice.by, [[each.variable.name, each.variable.type]], scope),
    };
  }
  const named = choice.form === "verb" ? choice : undefined;
  const by =
    named?.args.length === 1 && named.args[0]!.preposition?.text === "by" ? named.args[0]!.value : undefined;
  const branches = checkBranches(
    choice.form === "either" ? choice.options : [by ? { ...named!, args: [] } : choice],
    scope,
  );
  const shapes = branches.map((branch): Shape => [
    branch.id,
    branch.sort === "action" ? branch.rule.action?.each?.variable.type : undefined,
  ]);
  // An action is a purpose too, for the choice among its members.
  for (const shape of shapes)
    if (scope.vocabulary.verbs.get(shape[0])?.sort === "action") notePurpose(shape[0], [shape], scope);
  return {
    op: "menu",
    question: settle(checkQuestion(asked, choice.span, scope, named?.verb.text), by, shapes, scope),
    branches,
  };
}

type Shape = readonly [id: string, members: Type | undefined];

function notePurpose(purpose: string | undefined, shapes: readonly Shape[], { vocabulary }: Scope): void {
  if (purpose === undefined) return;
  if (!vocabulary.purposes.has(purpose)) vocabulary.purposes.set(purpose, []);
  vocabulary.purposes.get(purpose)!.push({ branches: new Map(shapes) });
}

/** Notes the question's purpose, and gives it the list that follows its `by`. */
function settle(
  question: Question,
  by: syntax.Expression | undefined,
  shapes: readonly Shape[],
  scope: Scope,
): Question {
  notePurpose(question.purpose, shapes, scope);
  const ranking = by && checkPriority(by, scope);
  if (ranking && !shapes.some(([, type]) => canRank(ranking, type)))
    refuseRanking(ranking, shapes[0]?.[1], scope);
  if (ranking && (ranking.op !== "priority" || ranking.rule.ranking?.looksAhead))
    scope.rule.triesChoices = true;
  return { ...question, ranking };
}

/** The body of a `may`. If it opens with a choice, declining is one more option of that choice. */
export function checkOptional(
  statements: syntax.Block,
  span: Span,
  scope: Scope,
): { question: Question; body: Block } {
  const asked = statements.find(
    (each): each is Asked => each.form === "asked" && !isChoice(each.choice, scope) && !isPicking(each),
  );
  const body = checkBlock(
    statements.map((each) => (each === asked ? asked.choice : each)),
    scope,
  );
  const question = checkQuestion(asked, { start: span.start, end: span.start + "may".length }, scope);
  return { question: settle(question, undefined, [["yes", undefined]], scope), body };
}

function checkQuestion(
  asked: Asked | undefined,
  span: Span,
  scope: Scope,
  defaultPurpose?: string,
): Question {
  if (asked?.purpose) scope.want(asked.purpose, () => ({ sort: "purpose" }));
  return {
    me: scope.me(span, "A choice"),
    prompt: asked?.prompt && checkTemplate(scope, asked.prompt.span),
    purpose: asked?.purpose?.text ?? defaultPurpose,
    visible: scope.variables().filter(({ name }) => name !== "me"),
  };
}

function checkBranches(options: readonly syntax.Statement[], scope: Scope): Branch[] {
  const branches = new Map<string, Branch>();
  for (const option of options) {
    const actions = actionsNamed(option, scope);
    if (actions && option.form === "verb") {
      if (option.args.length > 0)
        scope.fail(
          "wrong-arguments",
          option.args[0]!.value.span,
          `"${option.verb.text}" is an action, which takes nothing but "by LIST", and that only where it stands alone.`,
        );
      for (const rule of actions)
        if (useRule(rule, option.span, scope)) branches.set(rule.id, { sort: "action", id: rule.id, rule });
      continue;
    }
    const stem = leadingWord(option);
    let id = stem;
    for (let n = 2; branches.has(id) || scope.vocabulary.verbs.get(id)?.sort === "action"; n++)
      id = `${stem}_${n}`;
    branches.set(id, { sort: "effect", id, body: checkBlock([option], scope) });
  }
  return [...branches.values()];
}

/** An option's id comes from its verb rather than its English, so that rewording never breaks a save. */
function leadingWord(statement: syntax.Statement): string {
  if (statement.form === "group" && statement.body[0]) return leadingWord(statement.body[0]);
  if (statement.form === "asked") return leadingWord(statement.choice);
  return statement.form === "verb" ? statement.verb.text : statement.form;
}

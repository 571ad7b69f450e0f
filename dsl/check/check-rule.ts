import { wholeOf, type Report, type Source, type Span } from "../fault.ts";
import { MAX_EXPANDED_SIZE } from "../limits.ts";
import type { Term } from "../model/program.ts";
import { FLAG, UNKNOWN, type Type } from "../model/types.ts";
import type { Action, Parameter, Rule, Vocabulary } from "../model/vocabulary.ts";
import { parseEffect, parseExpression } from "../syntax/parse.ts";
import { checkAnswer } from "./check-answer.ts";
import { checkModifier } from "./check-modifier.ts";
import { checkRanking } from "./check-priority.ts";
import { checkProcedure } from "./check-procedure.ts";
import { checkTable } from "./check-table.ts";
import { checkBlock, checkEach } from "./check-effect.ts";
import { checkExpression, checkTemplate, expect } from "./check-expression.ts";
import { Scope, type Checking } from "./scope.ts";

export function startChecking(vocabulary: Vocabulary, report: Report): Checking {
  return { vocabulary, report, open: [], depth: 0 };
}

/** Parses and checks a rule's texts, once, and stores their checked form in it. */
export function checkRule(rule: Rule, checking: Checking): void {
  const { main, wording } = rule.sources;
  if (rule.state !== "waiting" || !main) return;
  if (rule.original) checkRule(rule.original, checking);
  rule.state = "checking";
  // Which version applies depends on who acts.
  rule.usesMe ||= rule.overrides.length > 0;
  checking.open.push({ rule, depth: checking.depth });
  const bare = new Scope(checking, rule, main);
  let scope = bare.with(rule.me).with(rule.subject);
  for (const parameter of rule.parameters) {
    const { defaultSource, variable } = parameter;
    if (defaultSource && !defaultsToThis(parameter))
      parameter.default ??= checkText(defaultSource, variable.type, bare.with(rule.me));
    scope = scope.with(variable);
  }
  if (rule.sort === "action") {
    rule.action = checkAction(rule, scope);
    scope = scope.with(rule.action.each?.variable);
  }
  checkMain(rule, scope);
  if (wording) rule.wording = checkTemplate(scope.reading(wording));
  if (rule.size > MAX_EXPANDED_SIZE) {
    const message = `With the rules that it uses written out, this has more than ${MAX_EXPANDED_SIZE} parts.`;
    checking.report({ code: "too-large", message, at: wholeOf(main) });
    rule.size = 0;
  }
  checking.open.pop();
  rule.state = "checked";
}

function checkMain(rule: Rule, scope: Scope): void {
  const { main, criteria, procedure, table } = rule.sources;
  const at = wholeOf(main!);
  if (criteria) checkRanking(criteria, scope);
  else if (procedure)
    rule.body = [
      {
        op: "procedure",
        procedure: checkProcedure(procedure, scope),
        me: scope.me(at.span, "A procedure"),
        at,
      },
    ];
  else if (table) rule.value = checkTable(table.keys, table.values, scope);
  else if (rule.sort === "answer") rule.value = checkAnswer(scope);
  else if (rule.sort === "expression")
    rule.value = checkText(main!, rule.expected ?? rule.original?.value?.type, scope);
  else rule.body = checkBlock(parseEffect(main!, scope.checking.report), scope);
  if (rule.sort === "modifier") checkModifier(rule.body, scope);
  // A list sees only what the acting player sees.
  rule.usesMe ||= criteria !== undefined;
}

/** Such a default means the `this` of each caller. */
export function defaultsToThis({ defaultSource }: Parameter): boolean {
  return defaultSource?.text.trim() === "this";
}

/** Checks a rule before its first use, which gives its type, and counts it into the rule that uses it. */
export function useRule(rule: Rule, span: Span, scope: Scope): boolean {
  const { checking } = scope;
  if (rule.state === "checking") {
    const loop = checking.open.slice(checking.open.findIndex((open) => open.rule === rule));
    const path = [...loop.map((open) => open.rule.id), rule.id].join(" uses ");
    scope.fail(
      "recursion",
      span,
      `"${rule.id}" depends on itself: ${path}.`,
      rule.sort === "effect" || rule.sort === "action" ? 'To do something again, use "repeat".' : undefined,
    );
    return false;
  }
  checkRule(rule, checking);
  scope.rule.size += rule.size;
  scope.rule.triesChoices ||= rule.triesChoices;
  return scope.reach(rule.depth, span);
}

export function checkText(source: Source, type: Type | undefined, outer: Scope): Term {
  const scope = outer.reading(source);
  const expression = parseExpression(source, scope.checking.report);
  if (!expression) return scope.unknown(wholeOf(source).span);
  return type ? expect(expression, type, scope) : checkExpression(expression, scope);
}

function checkAction({ sources }: Rule, scope: Scope): Action {
  const when = sources.when && checkText(sources.when, FLAG, scope);
  const each = sources.for && checkActionSubject(scope.reading(sources.for));
  return {
    when,
    each,
    label: sources.label && checkTemplate(scope.with(each?.variable).reading(sources.label)),
  };
}

function checkActionSubject(scope: Scope): Action["each"] {
  const { source } = scope;
  const whole = wholeOf(source).span;
  const [opening, indent = "", text = ""] = /^(\s*)(\w+)\s+in\b/.exec(source.text) ?? [];
  if (opening === undefined)
    scope.fail("syntax", whole, '"for" names what is picked, and from where: NAME in LIST.');
  const list =
    opening && parseExpression(source, scope.checking.report, { start: opening.length, end: whole.end });
  if (list)
    return checkEach({ text, span: { start: indent.length, end: indent.length + text.length } }, list, scope);
  return {
    variable: { name: text || (/\w+/.exec(source.text)?.[0] ?? ""), type: UNKNOWN },
    list: scope.unknown(whole),
  };
}

import type { Span } from "../fault.ts";
import { FUNCTIONS, isFunctionName, isVerbName, LOOK_AHEAD, parametersOf, VERBS } from "../model/builtins.ts";
import type { Builtin, FunctionName } from "../model/builtins.ts";
import type { Arguments, InstructionShape, Term } from "../model/program.ts";
import { FLAG, itemOf, kindsOf, listOf, NUMBER, thingOf, UNKNOWN, type Type } from "../model/types.ts";
import { kindsWithRole, type Rule } from "../model/vocabulary.ts";
import { hasCaret } from "../notes.ts";
import { suggestWord } from "../suggest-word.ts";
import type { Expression, Word } from "../syntax/tree.ts";
import { variableTerm } from "../terms.ts";
import { checkArgument, checkBuiltinArgument, checkMove, type Given } from "./check-argument.ts";
import { checkExpression } from "./check-expression.ts";
import { noteChange } from "./check-modifier.ts";
import { nameEntry } from "./check-name.ts";
import { defaultsToThis, useRule } from "./check-rule.ts";
import type { Scope } from "./scope.ts";

interface Passed {
  readonly preposition?: Word | undefined;
  readonly value: Given;
}

interface Slot {
  readonly name: string;
  readonly preposition: string | undefined;
  readonly optional: boolean;
}

/** Verbs are called with prepositions, functions with a list in parentheses. */
type Style = "verb" | "function";

/** Misspelt, these are read as verbs. */
const CLAUSE_WORDS: readonly string[] = ["choose", "repeat", "require", "stop", "otherwise"];

type Call = Extract<InstructionShape, Arguments>;

export function checkVerbCall(verb: Word, passed: readonly Passed[], scope: Scope): Call | undefined {
  const { text } = verb;
  const { verbs, menus } = scope.vocabulary;
  const rule = verbs.get(text);
  if (rule) {
    const call = checkRuleArguments(rule, verb, passed, "verb", scope);
    return call && { op: "call", rule, ...call };
  }
  if (isVerbName(text)) {
    const call = checkBuiltinArguments(VERBS[text], verb, passed, "verb", scope);
    if (!call) return undefined;
    if (parametersOf(VERBS[text])[0]?.type === "place") noteChange(call.args, scope);
    if (text === "create") {
      for (const kind of kindsWithRole(scope.vocabulary, "card")) kind.fields.get("owner")!.changes = true;
      checkMove(false, call.args, scope);
    }
    const args = ["move", "put", "deal"].includes(text)
      ? checkMove(text === "deal", call.args, scope)
      : call.args;
    return { op: "builtin", name: text, me: call.me, args };
  }
  scope.want(verb, () => ({ sort: "verb" }));
  const words = [...verbs.keys(), ...menus.keys(), ...Object.keys(VERBS), ...CLAUSE_WORDS];
  scope.failToFind("verb", verb, words, suggestWord);
  checkAlone(passed, scope);
  return undefined;
}

const BY_ID: readonly string[] = ["card", "cell"];

export function checkFunctionCall(name: Word, args: readonly Expression[], span: Span, scope: Scope): Term {
  const [id] = args;
  if (!BY_ID.includes(name.text) || id?.form !== "text" || args.length > 1)
    return applyFunction(name, args, span, scope);
  const { cards, cells } = scope.vocabulary;
  const entries = name.text === "card" ? cards : cells;
  const word = { text: id.value, span: id.span };
  const entry = entries.get(word.text);
  scope.want(word, () => ({ sort: "names", among: entries }));
  scope.mention(name, FUNCTIONS[name.text as FunctionName]);
  if (entry) return { ...nameEntry(entry, word, scope), at: scope.site(span) };
  return scope.failToFind(name.text, word, entries.keys());
}

export function applyFunction(name: Word, args: readonly Given[], span: Span, scope: Scope): Term {
  const { text } = name;
  const { expressions } = scope.vocabulary;
  const passed = args.map((value) => ({ value }));
  const rule = expressions.get(text);
  if (rule) {
    const call = checkRuleArguments(rule, name, passed, "function", scope);
    return call && rule.value
      ? scope.term(span, rule.value.type, { op: "apply", rule, ...call })
      : scope.unknown(span);
  }
  if (BY_ID.includes(text)) return scope.fail("wrong-arguments", span, `"${text}" takes one id in quotes.`);
  if (isFunctionName(text)) {
    if (LOOK_AHEAD.includes(text)) {
      if (!scope.rule.ranking)
        return scope.fail(
          "wrong-arguments",
          name.span,
          `"${text}" looks ahead, which only a criterion can do.`,
        );
      scope.rule.ranking.looksAhead = true;
    }
    const call = checkBuiltinArguments(FUNCTIONS[text], name, passed, "function", scope);
    if (!call) return scope.unknown(span);
    return scope.term(span, resultType(text, call.args[0]?.type ?? UNKNOWN, scope), {
      op: "function",
      name: text,
      ...call,
    });
  }
  scope.want(name, () => ({ sort: "function" }));
  checkAlone(passed, scope);
  return scope.failToFind("expression", name, [...expressions.keys(), ...Object.keys(FUNCTIONS)]);
}

function resultType(name: FunctionName, first: Type, { vocabulary }: Scope): Type {
  const cell: Type = first.is === "unknown" ? first : { is: "thing", kinds: kindsOf(first) };
  switch (FUNCTIONS[name].gives) {
    case "number":
      return NUMBER;
    case "numbers":
      return listOf(NUMBER);
    case "item":
      return itemOf(first) ?? UNKNOWN;
    case "flag":
      return FLAG;
    case "list":
    case "same":
      return first;
    case "resources":
      return listOf(thingOf(vocabulary.resource));
    case "players":
      return listOf(thingOf(vocabulary.player));
    case "card":
      return { is: "thing", kinds: kindsWithRole(vocabulary, "card") };
    case "cell":
      return cell;
    case "direction": {
      const direction = vocabulary.kinds.get("direction");
      return direction ? thingOf(direction) : UNKNOWN;
    }
    case "cells":
      return listOf(cell);
    case "holder": {
      const holders = [...vocabulary.kinds.values()].filter(
        ({ role, fields }) => role !== "game" && [...fields.values()].some(({ zone }) => zone),
      );
      return { is: "thing", kinds: new Set(holders) };
    }
  }
}

export function slotsOf({ parameters }: Rule): Slot[] {
  return parameters.map(({ variable, preposition, defaultSource }) => ({
    name: variable.name,
    preposition,
    optional: defaultSource !== undefined,
  }));
}

export function checkRuleArguments(
  rule: Rule,
  name: Word,
  passed: readonly Passed[],
  style: Style,
  scope: Scope,
): Arguments | undefined {
  const usable = useRule(scope.mention(name, rule), name.span, scope);
  const given = matchArguments(name, slotsOf(rule), passed, style, scope);
  if (!given) return undefined;
  const args = rule.parameters.map((parameter, i) => {
    const { span } = name;
    const value =
      given[i] ?? (defaultsToThis(parameter) && { form: "name", name: { text: "this", span }, span });
    return value
      ? checkArgument(value, parameter.variable.type, scope)
      : (parameter.default ?? scope.unknown(name.span));
  });
  if (!usable) return undefined;
  if (rule.usesMe) return { args, me: scope.me(name.span, `"${name.text}"`) };
  return { args, me: rule.isEvent || rule.passesMe ? actorOfEvent(name.span, scope) : undefined };
}

/** An event tells its triggers who acts, if anyone does. A verb need not have a player just to pass one on. */
function actorOfEvent(span: Span, scope: Scope): Term {
  const me = scope.find("me");
  if (!me) return scope.term(span, thingOf(scope.vocabulary.player), { op: "constant", value: 0 });
  if (me !== scope.rule.me || scope.rule.sort !== "effect") return scope.read(me, span);
  scope.rule.passesMe = true;
  return variableTerm(me, scope.site(span));
}

function checkBuiltinArguments(
  builtin: Builtin,
  name: Word,
  passed: readonly Passed[],
  style: Style,
  scope: Scope,
): Arguments | undefined {
  const parameters = parametersOf(scope.mention(name, builtin));
  const given = matchArguments(name, parameters, passed, style, scope);
  if (!given) return undefined;
  const args: Term[] = [];
  parameters.forEach(({ type }, i) => {
    const value = given[i];
    if (value) args.push(checkBuiltinArgument(value, type, name.text, args[0], scope));
    // An amount that is left out is 1.
    else if (type === "number") args.push(scope.term(name.span, NUMBER, { op: "constant", value: 1 }));
  });
  return { args, me: builtin.usesMe && scope.me(name.span, `"${name.text}"`) };
}

/** Puts each argument in its parameter's position, or reports what does not fit. */
function matchArguments(
  name: Word,
  slots: readonly Slot[],
  passed: readonly Passed[],
  style: Style,
  scope: Scope,
): (Given | undefined)[] | undefined {
  const refuse = (span: Span, message: string): undefined => {
    scope.fail("wrong-arguments", span, message, `It is written: ${usage(name.text, slots, style)}`);
    // A call that is still being typed lacks its later arguments.
    if (hasCaret(scope.source)) checkAlone(passed, scope);
    return undefined;
  };
  const given: (Given | undefined)[] = slots.map(() => undefined);
  for (const [i, { preposition, value }] of passed.entries()) {
    const position =
      style === "function" ? i : slots.findIndex((slot) => slot.preposition === preposition?.text);
    const span = preposition?.span ?? ("form" in value ? value.span : value.at.span);
    if (!slots[position]) {
      const counts = `${slots.length} ${slots.length === 1 ? "value" : "values"}, not ${passed.length}`;
      const takes = style === "function" ? counts : preposition ? `no "${preposition.text}"` : "nothing here";
      return refuse(span, `"${name.text}" takes ${takes}.`);
    }
    if (given[position]) return refuse(span, `"${preposition?.text}" is given twice.`);
    given[position] = value;
  }
  const missing = slots.find((slot, i) => !slot.optional && !given[i]);
  return missing ? refuse(name.span, `"${name.text}" needs its ${missing.name}.`) : given;
}

export function usage(name: string, slots: readonly Slot[], style: Style): string {
  const shown = slots.map(({ name, preposition, optional }) => {
    const words = `${preposition && style === "verb" ? `${preposition} ` : ""}${name.toUpperCase()}`;
    return optional ? `[${words}]` : words;
  });
  if (style === "verb" || shown.length === 0) return [name, ...shown].join(" ");
  return shown.length === 1 ? `${name} of ${shown[0]}` : `${name}(${shown.join(", ")})`;
}

/** Finds the faults inside the arguments of a call that cannot itself be checked. */
function checkAlone(passed: readonly Passed[], scope: Scope): void {
  for (const { value } of passed) if ("form" in value) checkExpression(value, scope);
}

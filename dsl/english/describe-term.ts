import { FUNCTIONS, OPERATORS, parametersOf, type Builtin } from "../model/builtins.ts";
import type { Template, Term, TermOf, Variable } from "../model/program.ts";
import { broadestKinds, UNKNOWN, withArticle } from "../model/types.ts";
import type { Rule } from "../model/vocabulary.ts";
import { describeExistence, describeFlag, describeNegation } from "./describe-condition.ts";
import { describeBlock } from "./describe-effect.ts";
import { describeAmount, isPlural, listed, nounOf, spaced, titleOf } from "./words.ts";

/** The words for names whose values are known: a verb's arguments, or what was chosen in a match. */
export type Known = (variable: Variable) => string | undefined;

const POSSESSIVES = new Map([
  ["you", "your"],
  ["it", "its"],
]);

export function describeTerm(term: Term, known: Known): string {
  const words = (inner: Term): string => describeTerm(inner, known);
  switch (term.op) {
    case "constant":
      return term.type.is === "number"
        ? `${term.value}`
        : term.type.is === "flag"
          ? `${term.value === 1}`
          : "nothing";
    case "text":
      return `"${term.value}"`;
    case "template":
      return describeTemplate(term.template, known);
    case "game":
      return "the game";
    case "entry":
      return term.entry.name;
    case "option":
      return `the “${spaced(term.option.id)}” option${term.type.is === "flag" ? " is on" : ""}`;
    case "variable":
      return known(term.variable) ?? describeVariable(term.variable);
    case "field":
      return describeField(term, known);
    case "holding":
      return possessed(heldName(term) ?? words(term.resource), term.player, known);
    case "every":
      return `every ${listed(broadestKinds(term.kinds).map(({ name }) => name))}`;
    case "is_a":
      return `${words(term.value)} is ${withArticle(broadestKinds(term.kinds)[0]?.name ?? "thing")}`;
    case "narrow":
      return words(term.value);
    case "contents":
      return term.zone.op === "apply" && term.zone.rule.wording
        ? words(term.zone)
        : `the cards in ${words(term.zone)}`;
    case "list":
      return listed(term.items.map(words));
    case "filter":
      return `${words(term.source)} ${describeClause(words(term.condition), !/^(every|each) /.test(words(term.source)))}`;
    case "map":
      return describeTerm(term.value, (variable) =>
        variable === term.subject ? words(term.source) : known(variable),
      );
    case "test":
      return words(term.condition);
    case "conditional":
      return `${words(term.whenTrue)} if ${words(term.condition)}, otherwise ${words(term.whenFalse)}`;
    case "operator":
      return describeOperator(term, known);
    case "function":
      return describeBuiltin(FUNCTIONS[term.name], term.args, known)
        .replace("number of the ", "number of ")
        .replace(/^the (first|last) of the cards in /, "the $1 card in ");
    case "apply": {
      const { rule, args } = term;
      if (rule.wording) return describeWording(rule, args, known);
      const name = term.type.is === "flag" ? spaced(rule.id) : definite(spaced(rule.id), known);
      return args.length > 0 ? `${name} of ${listed(args.map(words))}` : name;
    }
    case "priority":
      return `the list “${titleOf(term.rule)}”`;
    case "supposing":
      return `${words(term.value)} once you ${describeBlock(term.effect, known)}`;
    case "can":
      return `you can ${describeBlock(term.effect, known)}`;
  }
}

export function describeBuiltin(builtin: Builtin, args: readonly Term[], known: Known): string {
  const names = parametersOf(builtin).map(({ name }) => name);
  return builtin.wording.replaceAll(/\{(\w+)\}/g, (_, name: string) => {
    const argument = args[names.indexOf(name)];
    return describeTerm(argument!, known);
  });
}

/** A rule's own wording, with its arguments' words in place of its parameters. */
export function describeWording(rule: Rule, args: readonly Term[], known: Known): string {
  return describeTemplate(rule.wording!, (variable) => {
    const argument = args[rule.parameters.findIndex((parameter) => parameter.variable === variable)];
    return argument && describeTerm(argument, known);
  });
}

export function describeTemplate(template: Template, known: Known): string {
  const pieces = template.map((piece) => {
    if (typeof piece === "string") return piece;
    const words = describeTerm(piece.value, known);
    return piece.plural ? piece.plural[words === "1" ? 0 : 1] : words;
  });
  return pieces.join("");
}

/** "it is used" becomes "that are used", and "its cost is 2" becomes "whose cost is 2". */
function describeClause(condition: string, areSeveral: boolean): string {
  if (condition.match(/\bits?\b/g)?.length !== 1) return `where ${condition}`;
  if (condition.startsWith("its ")) return `whose ${condition.slice("its ".length)}`;
  const [, verb, rest] = /^it (is|has) (.*)$/.exec(condition) ?? [];
  return verb ? `that ${areSeveral ? (verb === "is" ? "are" : "have") : verb} ${rest}` : `where ${condition}`;
}

function describeVariable({ name, type }: Variable): string {
  if (name === "me") return "you";
  if (name === "it") return "it";
  if (name === "this" && type.is === "thing") return `this ${broadestKinds(type.kinds)[0]?.name ?? "card"}`;
  return `the ${spaced(name)}`;
}

/** A name with "the", unless it has an article of its own or says whose it is. */
function definite(name: string, known: Known): string {
  if (!name.startsWith("my ")) return /^the /i.test(name) ? name : `the ${name}`;
  const me = known({ name: "me", type: UNKNOWN }) ?? "you";
  return `${POSSESSIVES.get(me) ?? `${me}'s`} ${name.slice("my ".length)}`;
}

function heldName({ resource }: TermOf<"holding">): string | undefined {
  return resource.op === "entry" ? (resource.entry.values.get("plural") as string | undefined) : undefined;
}

/** A short owner goes first: "this card's cost", but "the cost of the cards in your hand". */
function possessed(noun: string, of: Term, known: Known): string {
  const owner = describeTerm(of, known);
  if (POSSESSIVES.has(owner)) return `${POSSESSIVES.get(owner)} ${noun}`;
  const isShort = of.type.is === "thing" && /^(this|the|your|its) \S*[^s\s]$/.test(owner);
  return isShort ? `${owner}'s ${noun}` : `the ${noun} of ${owner}`;
}

function describeField(term: TermOf<"field">, known: Known): string {
  return term.type.is === "flag" ? describeFlag(term, known, false) : describeFieldName(term, known);
}

function describeFieldName({ of, fields }: TermOf<"field">, known: Known): string {
  const name = nounOf(fields[0]!);
  if (of.op === "game") return definite(name, known);
  return name === "next" ? `the player after ${describeTerm(of, known)}` : possessed(name, of, known);
}

function describeOperator(term: TermOf<"operator">, known: Known): string {
  const [left, right] = term.args as [Term, Term];
  if (term.name === "combine") return listed(amountsIn(term).map((amount) => describeTerm(amount, known)));
  if (term.name === "amount" && right.op === "entry") {
    const count = describeTerm(left, known);
    if (/^\d+$/.test(count)) return describeAmount(Number(count), right.entry);
    return `${describeAmount(2, right.entry).slice(2)} equal to ${count}`;
  }
  if (term.name === "amount")
    return `${describeTerm(left, known)} ${describeTerm(right, known).replace(/^the /, "of the ")}`;
  if (term.name === "not") return describeNegation(left, known);
  if (term.name === "in" && right.op === "list")
    return `${describeTerm(left, known)} is ${describeAlternatives(right, known)}`;
  if (term.name === "any") return describeExistence(left, known, false);
  if (["total", "highest", "lowest"].includes(term.name) && left.op === "map")
    return `the ${term.name} ${describeTerm(left, known).replace(/^the /, "")}`;
  return agreeing(OPERATORS[term.name], left).replaceAll(/\{(\d)\}/g, (_, index: string) => {
    const operand = term.args[Number(index)]!;
    const words = describeTerm(operand, known);
    return needsParentheses(term, operand, index === "1") ? `(${words})` : words;
  });
}

/** An operator's wording, with "are" after a field such as "points". */
export function agreeing(wording: string, subject: Term): string {
  const noun =
    subject.op === "field"
      ? nounOf(subject.fields[0]!)
      : subject.op === "holding"
        ? heldName(subject)
        : subject.op === "apply" && !subject.rule.wording
          ? spaced(subject.rule.id)
          : undefined;
  const isSeveral = subject.type.is === "number" && isPlural(noun ?? "");
  return isSeveral ? wording.replace("{0} is ", "{0} are ") : wording;
}

const BINDING: Readonly<Partial<Record<keyof typeof OPERATORS, number>>> = {
  or: 1,
  and: 2,
  not: 3,
  "+": 4,
  "-": 4,
  combine: 4,
  "*": 5,
  "/": 5,
  "%": 5,
  scale: 5,
  negative: 6,
};

function needsParentheses(outer: TermOf<"operator">, operand: Term, onRight: boolean): boolean {
  if (operand.op === "conditional") return true;
  const [outside, inside] = [
    BINDING[outer.name],
    operand.op === "operator" ? BINDING[operand.name] : undefined,
  ];
  return (
    outside !== undefined && inside !== undefined && (inside < outside || (inside === outside && onRight))
  );
}

export function describeAlternatives({ items }: TermOf<"list">, known: Known): string {
  return listed(
    items.map((item) => describeTerm(item, known)),
    "or",
  );
}

function amountsIn(term: Term): Term[] {
  return term.op === "operator" && term.name === "combine" ? term.args.flatMap(amountsIn) : [term];
}

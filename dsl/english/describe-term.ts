import { MAX_DESCRIBED_LENGTH } from "../limits.ts";
import { FUNCTIONS, parametersOf, type Builtin } from "../model/builtins.ts";
import type { Template, Term, TermOf, Variable } from "../model/program.ts";
import { broadestKinds, UNKNOWN } from "../model/types.ts";
import type { Rule } from "../model/vocabulary.ts";
import { describeClause, describeFlag, describeKindTest } from "./describe-condition.ts";
import { describeBlock } from "./describe-effect.ts";
import { describeOperator } from "./describe-operator.ts";
import { withinLimits } from "./within-limits.ts";
import { listed, nounOf, spaced, titleOf } from "./words.ts";

/** The words for names whose values are known: a verb's arguments, or what was chosen in a match. */
export type Known = (variable: Variable) => string | undefined;

const CARDS_IN = "the cards in ";

const POSSESSIVES = new Map([
  ["you", "your"],
  ["it", "its"],
]);

export function describeTerm(term: Term, known: Known): string {
  const words = withinLimits(() => describeShape(term, known));
  return words.length > MAX_DESCRIBED_LENGTH ? `${words.slice(0, MAX_DESCRIBED_LENGTH)}…` : words;
}

function describeShape(term: Term, known: Known): string {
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
      return term.type.is === "flag" ? describeFlag(term, known, false) : describeField(term, known);
    case "holding":
      return possessed(heldName(term) ?? words(term.resource), term.player, known);
    case "every":
      return `every ${listed(broadestKinds(term.kinds).map(({ name }) => name))}`;
    case "is_a":
      return describeKindTest(term, known, false);
    case "narrow":
      return words(term.value);
    case "contents":
      return term.zone.op === "apply" && term.zone.rule.wording
        ? words(term.zone)
        : CARDS_IN + words(term.zone);
    case "list":
      return listed(term.items.map(words));
    case "filter":
      return describeFilter(term, known, false);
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
      return describeFunction(term, known);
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

function describeFunction({ name, args }: TermOf<"function">, known: Known): string {
  const [list] = args as [Term];
  if (name !== "first" && name !== "last")
    return describeBuiltin(FUNCTIONS[name], args, known).replace("number of the ", "number of ");
  const members = list.op === "filter" ? describeFilter(list, known, true) : describeTerm(list, known);
  if (members.startsWith(CARDS_IN)) return `the ${name} card in ${members.slice(CARDS_IN.length)}`;
  return FUNCTIONS[name].wording.replace("{list}", () => members);
}

function describeFilter(term: TermOf<"filter">, known: Known, forOneCard: boolean): string {
  const members = describeTerm(term.source, known);
  const isOne = /^(every|each) /.test(members) || (forOneCard && members.startsWith(CARDS_IN));
  return `${members} ${describeClause(term, known, !isOne)}`;
}

function describeVariable({ name, type }: Variable): string {
  if (name === "me") return "you";
  if (name === "it") return "it";
  if (name === "this" && type.is === "thing") return `this ${broadestKinds(type.kinds)[0]?.name ?? "card"}`;
  return type.is === "flag" ? `“${spaced(name)}” holds` : `the ${spaced(name)}`;
}

/** A name with "the", unless it has an article of its own or says whose it is. */
function definite(name: string, known: Known): string {
  if (!name.startsWith("my ")) return /^the /i.test(name) ? name : `the ${name}`;
  const me = known({ name: "me", type: UNKNOWN }) ?? "you";
  return `${POSSESSIVES.get(me) ?? `${me}'s`} ${name.slice("my ".length)}`;
}

export function heldName({ resource }: TermOf<"holding">): string | undefined {
  return resource.op === "entry" ? (resource.entry.values.get("plural") as string | undefined) : undefined;
}

/** A short owner goes first: "this card's cost", but "the cost of the cards in your hand". */
function possessed(noun: string, of: Term, known: Known): string {
  const owner = describeTerm(of, known);
  if (POSSESSIVES.has(owner)) return `${POSSESSIVES.get(owner)} ${noun}`;
  const isShort = of.type.is === "thing" && /^(this|the|your|its) \S*[^s\s]$/.test(owner);
  return isShort ? `${owner}'s ${noun}` : `the ${noun} of ${owner}`;
}

function describeField({ of, fields }: TermOf<"field">, known: Known): string {
  const name = nounOf(fields[0]!);
  if (of.op === "game") return definite(name, known);
  return name === "next" ? `the player after ${describeTerm(of, known)}` : possessed(name, of, known);
}

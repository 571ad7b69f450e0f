import { OPERATORS } from "../model/builtins.ts";
import type { Term, TermOf } from "../model/program.ts";
import { describeBlock } from "./describe-effect.ts";
import { agreeing, describeAlternatives, describeTerm, type Known } from "./describe-term.ts";
import { isPlural, listed, nounOf } from "./words.ts";

const OPPOSITES: Readonly<Partial<Record<keyof typeof OPERATORS, string>>> = {
  "=": OPERATORS["!="],
  "!=": OPERATORS["="],
  "<": OPERATORS[">="],
  "<=": OPERATORS[">"],
  ">": OPERATORS["<="],
  ">=": OPERATORS["<"],
  in: "{0} is not among {1}",
};

const SIMPLE_CLAUSE = /^(.+?) (is|are|has an?) (.+)$/;
/** With one of these, "not" after the verb might deny something else. */
const QUALIFIERS = /\b(is|are|has|and|or|not|no|any|some|all|every|that|who|which|if|when|where|while)\b/;

/** Conditions that must all hold. */
export function describeConjuncts(conditions: readonly Term[], known: Known): string {
  const words = conditions.map((each) => {
    const isLoose = each.op === "conditional" || (each.op === "operator" && each.name === "or");
    return isLoose && conditions.length > 1 ? `(${describeTerm(each, known)})` : describeTerm(each, known);
  });
  return listed(words);
}

/** That a condition does not hold, with the "not" where English puts it. */
export function describeNegation(term: Term, known: Known): string {
  if (term.op === "field") return describeFlag(term, known, true);
  if (term.op === "option") return describeTerm(term, known).replace(/on$/, "off");
  if (term.op === "can") return `you cannot ${describeBlock(term.effect, known)}`;
  if (term.op === "is_a") return describeTerm(term, known).replace(/ is (an? [^,]*)$/, " is not $1");
  if (term.op === "operator" && term.name === "not") return describeTerm(term.args[0]!, known);
  if (term.op === "operator" && term.name === "any") return describeExistence(term.args[0]!, known, true);
  if (term.op === "operator" && term.name === "in" && term.args[1]!.op === "list")
    return `${describeTerm(term.args[0]!, known)} is not ${describeAlternatives(term.args[1]!, known)}`;
  const opposite = term.op === "operator" ? OPPOSITES[term.name] : undefined;
  if (term.op === "operator" && opposite)
    return agreeing(opposite, term.args[0]!).replaceAll(/\{(\d)\}/g, (_, index: string) =>
      describeTerm(term.args[Number(index)]!, known),
    );
  const words = describeTerm(term, known);
  const [, subject, verb, rest] = term.op === "apply" ? (SIMPLE_CLAUSE.exec(words) ?? []) : [];
  if (verb && !QUALIFIERS.test(`${subject} ${rest}`))
    return `${subject} ${verb.startsWith("has") ? "has no" : `${verb} not`} ${rest}`;
  const isCompound = term.op === "operator" || term.op === "conditional";
  return `it is not so that ${isCompound ? `(${words})` : words}`;
}

export function describeFlag({ of, fields }: TermOf<"field">, known: Known, negated: boolean): string {
  const { name } = fields[0]!;
  if (of.op === "game") return `it is ${negated ? "not " : ""}${name}`;
  const owner = describeTerm(of, known);
  // A flag may bring its own verb: "has moved", "is ready".
  const [, verb = "is", rest] = /^(?:(is|has) )?(.*)$/s.exec(name)!;
  const agreed = owner !== "you" ? verb : verb === "is" ? "are" : "have";
  return `${owner} ${agreed} ${negated ? "not " : ""}${rest}`;
}

/** `any` and `no`. */
export function describeExistence(term: Term, known: Known, negated: boolean): string {
  const words = describeTerm(term, known);
  if (term.op === "field" && term.of.op !== "game") {
    const owner = describeTerm(term.of, known);
    return `${owner} ${owner === "you" ? "have" : "has"} ${negated ? "no" : "any"} ${nounOf(term.fields[0]!)}`;
  }
  const noun = words.replace(/^(the|every) /, "");
  return `there ${isPlural(noun) ? "are" : "is"} ${negated ? "no" : "any"} ${noun}`;
}

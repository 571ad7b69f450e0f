import type { Term, TermOf } from "../model/program.ts";
import { broadestKinds, itemOf, withArticle } from "../model/types.ts";
import { conjunctsOf } from "../terms.ts";
import { describeBlock } from "./describe-effect.ts";
import { describeOpposite } from "./describe-operator.ts";
import { describeTerm, type Known } from "./describe-term.ts";
import { isPlural, listed, nounOf } from "./words.ts";

const SIMPLE_CLAUSE = /^(.+?) (is|are|has an?) (.+)$/;
/** With one of these, "not" after the verb might deny something else. */
const QUALIFIERS = /\b(is|are|has|and|or|not|no|any|some|all|every|that|who|which|if|when|where|while)\b/;

const OWN_DETERMINER = /^(your|its|their|this|both) /;

/** Conditions that must all hold. */
export function describeConjuncts(conditions: readonly Term[], known: Known): string {
  return listed(conditions.map((each) => describeConjunct(each, conditions.length, known)));
}

function describeConjunct(term: Term, among: number, known: Known): string {
  return isLoose(term) && among > 1 ? `(${describeTerm(term, known)})` : describeTerm(term, known);
}

function isLoose(term: Term): boolean {
  return term.op === "conditional" || (term.op === "operator" && term.name === "or");
}

/** A filter's condition as "that are used and whose cost is 2", if each part opens with the member; else with "where". */
export function describeClause(
  { subject, condition }: TermOf<"filter">,
  known: Known,
  areSeveral: boolean,
): string {
  const parts = conjunctsOf(condition).map((term, _, { length }) => {
    let mentions = 0;
    const words = describeConjunct(term, length, (variable) => {
      if (variable === subject) mentions++;
      return known(variable);
    });
    const isAboutIt = mentions === 1 && !isLoose(term) && words.match(/\bits?\b/g)?.length === 1;
    return { words, relative: isAboutIt ? asRelative(words, areSeveral) : undefined };
  });
  return parts.every(({ relative }) => relative)
    ? parts.map(({ relative }) => relative).join(" and ")
    : `where ${parts.map(({ words }) => words).join(" and ")}`;
}

/** This goes by the words, since a game's own wording may have made them. */
function asRelative(words: string, areSeveral: boolean): string | undefined {
  if (words.startsWith("its ")) return `whose ${words.slice("its ".length)}`;
  const [, verb, rest] = /^it (is|has) (.*)$/.exec(words) ?? [];
  return verb && `that ${areSeveral ? (verb === "is" ? "are" : "have") : verb} ${rest}`;
}

/** That a condition does not hold, with the "not" where English puts it. */
export function describeNegation(term: Term, known: Known): string {
  if (term.op === "field") return describeFlag(term, known, true);
  if (term.op === "option") return describeTerm(term, known).replace(/on$/, "off");
  if (term.op === "can") return `you cannot ${describeBlock(term.effect, known)}`;
  if (term.op === "is_a") return describeKindTest(term, known, true);
  if (term.op === "operator" && term.name === "not") return describeTerm(term.args[0]!, known);
  if (term.op === "operator" && term.name === "any") return describeExistence(term.args[0]!, known, true);
  const opposite = term.op === "operator" && describeOpposite(term, known);
  if (opposite) return opposite;
  const words = describeTerm(term, known);
  const [, subject, verb, rest] = term.op === "apply" ? (SIMPLE_CLAUSE.exec(words) ?? []) : [];
  if (verb && !QUALIFIERS.test(`${subject} ${rest}`))
    return `${subject} ${verb.startsWith("has") ? "has no" : `${verb} not`} ${rest}`;
  const isCompound = term.op === "operator" || term.op === "conditional";
  return `it is not so that ${isCompound ? `(${words})` : words}`;
}

export function describeKindTest({ value, kinds }: TermOf<"is_a">, known: Known, negated: boolean): string {
  const [words, kind] = [describeTerm(value, known), broadestKinds(kinds)[0]?.name ?? "thing"];
  return `${words} ${words === "you" ? "are" : "is"} ${negated ? "not " : ""}${withArticle(kind)}`;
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
  if (term.op === "field" && term.of.op !== "game") {
    const owner = describeTerm(term.of, known);
    return `${owner} ${owner === "you" ? "have" : "has"} ${negated ? "no" : "any"} ${nounOf(term.fields[0]!)}`;
  }
  const words = describeTerm(term, known);
  const noun = words.replace(/^(the|every) /, "");
  const isList = itemOf(term.type) !== undefined && !words.startsWith("every ");
  if (isList && !isPlural(noun)) return `there is ${negated ? "nothing" : "anything"} in ${words}`;
  if (isList && OWN_DETERMINER.test(noun)) return `there are ${negated ? "none" : "any"} of ${noun}`;
  return `there ${isPlural(noun) ? "are" : "is"} ${negated ? "no" : "any"} ${noun}`;
}

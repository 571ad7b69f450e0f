import { OPERATORS, type OperatorName } from "../model/builtins.ts";
import type { Term, TermOf } from "../model/program.ts";
import { describeExistence, describeNegation } from "./describe-condition.ts";
import { describeTerm, heldName, type Known } from "./describe-term.ts";
import { describeAmount, isPlural, listed, nounOf, pluralOf, spaced } from "./words.ts";

const OPPOSITES: Readonly<Partial<Record<OperatorName, string>>> = {
  "=": OPERATORS["!="],
  "!=": OPERATORS["="],
  "<": OPERATORS[">="],
  "<=": OPERATORS[">"],
  ">": OPERATORS["<="],
  ">=": OPERATORS["<"],
  in: "{0} is not among {1}",
  same: "{0} are not {1}",
};

export function describeOperator(term: TermOf<"operator">, known: Known): string {
  const [left, right] = term.args as [Term, Term];
  if (term.name === "combine") return listed(amountsIn(term).map((amount) => describeTerm(amount, known)));
  if (term.name === "amount") {
    const count = describeTerm(left, known);
    if (right.op !== "entry") return `${count} ${describeTerm(right, known).replace(/^the /, "of the ")}`;
    if (/^\d+$/.test(count)) return describeAmount(Number(count), right.entry);
    return `${pluralOf(right.entry)} equal to ${count}`;
  }
  if (term.name === "not") return describeNegation(left, known);
  if (term.name === "any") return describeExistence(left, known, false);
  if (["total", "highest", "lowest"].includes(term.name) && left.op === "map")
    return `the ${term.name} ${describeTerm(left, known).replace(/^(the )?/, (the) => (the ? "" : "of "))}`;
  return withOperands(OPERATORS[term.name], term, known);
}

/** That a comparison does not hold; nothing for any other operator. */
export function describeOpposite(term: TermOf<"operator">, known: Known): string | undefined {
  const wording = OPPOSITES[term.name];
  return wording && withOperands(wording, term, known);
}

function withOperands(wording: string, term: TermOf<"operator">, known: Known): string {
  const [left, right] = term.args as [Term, Term];
  // "is 1 or 3" rather than "is among 1 and 3".
  const alternatives = term.name === "in" && right.op === "list" && right.items;
  const operands = term.args.map((operand, i) => {
    if (alternatives && i === 1)
      return listed(
        alternatives.map((item) => describeTerm(item, known)),
        "or",
      );
    const words = describeTerm(operand, known);
    return needsParentheses(term, operand, i === 1) ? `(${words})` : words;
  });
  if (alternatives) wording = wording.replace("among ", "");
  if (operands[0] === "you" || isSeveral(left)) wording = wording.replace("{0} is ", "{0} are ");
  return wording.replaceAll(/\{(\d)\}/g, (_, index: string) => operands[Number(index)]!);
}

/** Whether it is a number with a name such as "points". */
function isSeveral(term: Term): boolean {
  if (term.type.is !== "number") return false;
  if (term.op === "field") return isPlural(nounOf(term.fields[0]!));
  if (term.op === "holding") return isPlural(heldName(term) ?? "");
  return term.op === "apply" && !term.rule.wording && isPlural(spaced(term.rule.id));
}

const BINDING: Readonly<Partial<Record<OperatorName, number>>> = {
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

function amountsIn(term: Term): Term[] {
  return term.op === "operator" && term.name === "combine" ? term.args.flatMap(amountsIn) : [term];
}

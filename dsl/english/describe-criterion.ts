import type { CriterionTest } from "../model/automa.ts";
import type { Term } from "../model/program.ts";
import { describeTerm, type Known } from "./describe-term.ts";
import { PLACES } from "./words.ts";

/** A criterion that has no `words` of its own, with no capital and no full stop. "It" is the candidate. */
export function describeCriterion(test: CriterionTest, known: Known): string {
  const words = (term: Term): string => describeTerm(term, known);
  const key = (term: Term): string => words(term).replace(/^(its|the) /, "");
  switch (test.sort) {
    case "filter":
      return `${test.strict ? "only" : "prefer it"} if ${words(test.condition)}`;
    case "extreme":
      return `the ${PLACES[test.place - 1]}${test.highest ? "highest" : "lowest"} ${key(test.key).replace(/^it$/, "one")}`;
    case "alphabetical":
      return `alphabetically by ${key(test.key)}`;
    case "scan":
      return `the first by ${key(test.key)}, counting round from ${words(test.start)}${test.order ? ` in ${words(test.order)}` : ""}`;
    case "random":
      return "at random";
    case "use":
      return `then ${words(test.list)}`;
    case "if":
      return `if ${words(test.condition)}: ${describeCriterion(test.test, known)}`;
    case "otherwise":
      return `${describeCriterion(test.preferred, known)}; failing that, ${describeCriterion(test.fallback, known)}`;
    case "words":
      return "";
  }
}

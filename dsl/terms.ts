// Small ways to build and take apart the checked form.
import type { Site } from "./fault.ts";
import type { Term, Variable } from "./model/program.ts";

export function variableTerm(variable: Variable, at: Site): Term {
  return { op: "variable", variable, type: variable.type, at };
}

/** The parts of a condition that are joined by `and`. */
export function conjunctsOf(term: Term): Term[] {
  return term.op === "operator" && term.name === "and" ? term.args.flatMap(conjunctsOf) : [term];
}

/** What is read from each member in `FIELD of LIST`; any other term as it is. */
export function eachOf(term: Term): Term {
  return term.op === "map" ? term.value : term;
}

import type { Site } from "../../../dsl/fault.ts";
import type { CriterionTest } from "../../../dsl/model/automa.ts";
import type { Term, Variable } from "../../../dsl/model/program.ts";
import { FLAG, NUMBER } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { variableTerm } from "../../../dsl/terms.ts";
import { compileTest } from "../automa/compile-criterion.ts";
import type { Stage } from "../run/stage.ts";
import { seedRandom } from "../state/random.ts";
import { RANDOM } from "../state/registers.ts";
import { isAskable, swapTerms } from "./known-terms.ts";

export interface Trial {
  readonly list: Rule;
  readonly at: Site;
  readonly seed: number;
  /** A candidate's field, as a text or as the machine holds it. */
  readonly valueOf: (field: string, candidate: number) => number | string;
}

/**
 * Has the interpreter apply a test to candidates that lie on the real table, and gives those that meet it.
 * It ranks their numbers, and each field that the test reads becomes a choice among the values given.
 */
export function runTest(test: CriterionTest, among: readonly number[], trial: Trial, stage: Stage): number[] {
  const { list, at, seed, valueOf } = trial;
  const { machine, table } = stage;
  const { s } = machine;
  const variable: Variable = { name: "it", type: NUMBER };
  const it = variableTerm(variable, at);
  const given = swapTerms(test, (term) => {
    if (!isAskable(term, list)) return undefined;
    const { type, fields } = term;
    return among.reduce<Term>(
      (whenFalse, candidate) => {
        const value = valueOf(fields[0]!.id, candidate);
        const args = [it, { op: "constant", value: candidate, type: NUMBER, at } as const];
        return {
          op: "conditional",
          condition: { op: "operator", name: "=", args, type: FLAG, at },
          whenTrue:
            typeof value === "string" ? { op: "text", value, type, at } : { op: "constant", value, type, at },
          whenFalse,
          type,
          at,
        };
      },
      { op: "constant", value: 0, type, at },
    );
  });
  const query = stage.compileQuery(list.me, undefined, (frame) => {
    const ranked = { slot: frame.declare(variable), subject: frame.variable(variable), traced: false };
    const { narrow } = compileTest(given, frame.variable(list.me!), ranked, at, frame);
    return (fp, sp) => {
      const out = sp + among.length;
      s.set(among, sp);
      return [...s.subarray(out, narrow(fp, sp, out, out))];
    };
  });
  // A roll made here must not change the automa's later draws.
  const before = machine.snapshot();
  try {
    seedRandom(s, RANDOM, seed);
    return query(table.firstPlayer, 0);
  } finally {
    s.set(before);
  }
}

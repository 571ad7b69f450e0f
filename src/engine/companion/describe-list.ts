import { findTouches, touchesTable } from "../../../dsl/check/find-touches.ts";
import { capitalised, spaced } from "../../../dsl/english/words.ts";
import type { Criterion } from "../../../dsl/model/automa.ts";
import type { Term } from "../../../dsl/model/program.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import type { Guidance } from "../run/menu.ts";
import type { Stage } from "../run/stage.ts";
import { FRAME, TOP } from "../state/registers.ts";

/** A priority list as a person applies it, with those that it chains to written out. */
export interface ListView {
  readonly id: string;
  readonly name: string;
  readonly criteria: readonly string[];
}

export function titleOf({ id, sources }: Rule): string {
  return sources.title?.text ?? capitalised(spaced(id));
}

export function wordsOf({ rule, words }: Criterion): string {
  return words ?? capitalised(spaced(rule));
}

/** The instruction and lists of a companion's waiting menu. */
export function describeGuidance(stage: Stage): {
  sort: Guidance["sort"];
  instruction: string;
  lists: ListView[];
} {
  const { s, menu } = stage.machine;
  const { sort, instruction, lists } = menu!.guidance!;
  stage.machine.viewer = stage.table.players[0]!.index;
  return {
    sort,
    instruction: instruction?.(s[FRAME]!, s[TOP]!) ?? "",
    lists: lists.map((list) => describeList(list, stage)),
  };
}

/** Conditions that the app can know are settled, so that criteria for other levels are left out. */
export function describeList(list: Rule, stage: Stage): ListView {
  const holds = (condition: Term, { me }: Rule): boolean =>
    stage.compileQuery(
      me,
      undefined,
      (frame) => frame.compile(condition).run,
    )(stage.table.players[0]!.index, 0) !== 0;
  const lines = (each: Rule): string[] =>
    each.ranking!.criteria.flatMap((criterion) => {
      let { test, rule } = criterion;
      while (
        test.sort === "if" &&
        each.parameters.length === 0 &&
        !touchesTable(findTouches(test.condition))
      ) {
        if (!holds(test.condition, each)) return [];
        rule = criterion.at.source.text
          .slice(test.condition.at.span.end)
          .replace(/^[^,]*,\s*/, "")
          .replaceAll(/\s+/g, " ")
          .trim();
        test = test.test;
      }
      return test.sort === "use" && test.list.op === "priority" && !criterion.words
        ? lines(test.list.rule)
        : wordsOf({ ...criterion, rule });
    });
  return { id: list.id, name: titleOf(list), criteria: lines(list) };
}

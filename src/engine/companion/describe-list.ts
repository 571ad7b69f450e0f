import { capitalised, spaced, titleOf } from "../../../dsl/english/words.ts";
import type { Criterion } from "../../../dsl/model/automa.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import type { Guidance } from "../run/menu.ts";
import type { Stage } from "../run/stage.ts";
import { FRAME, TOP } from "../state/registers.ts";
import { settleCondition } from "./known-terms.ts";

/** A priority list as a person applies it, with those that it chains to written out. */
export interface ListView {
  readonly id: string;
  readonly name: string;
  readonly criteria: readonly string[];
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
  stage.machine.viewer = stage.table.firstPlayer;
  return {
    sort,
    instruction: instruction?.(s[FRAME]!, s[TOP]!) ?? "",
    lists: lists.map((list) => describeList(list, stage)),
  };
}

export function describeList(list: Rule, stage: Stage): ListView {
  const lines = (each: Rule): string[] =>
    each.ranking!.criteria.flatMap((written) => {
      const criterion = settleCriterion(written, each, stage);
      if (!criterion) return [];
      const { test, words } = criterion;
      return test.sort === "use" && test.list.op === "priority" && !words
        ? lines(test.list.rule)
        : wordsOf(criterion);
    });
  return { id: list.id, name: titleOf(list), criteria: lines(list) };
}

/** Drops each `if` that the app knows to hold. Undefined where it knows that one fails, as at another level. */
export function settleCriterion(criterion: Criterion, list: Rule, stage: Stage): Criterion | undefined {
  const { test, at } = criterion;
  if (test.sort !== "if") return criterion;
  const holds = settleCondition(test.condition, list, stage);
  if (holds === undefined) return criterion;
  const rule = at.source.text
    .slice(test.condition.at.span.end)
    .replace(/^[^,]*,\s*/, "")
    .replaceAll(/\s+/g, " ")
    .trim();
  return holds ? settleCriterion({ ...criterion, rule, test: test.test }, list, stage) : undefined;
}

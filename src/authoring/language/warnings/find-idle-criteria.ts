import type { Fault } from "../../../../dsl/fault.ts";
import type { Criterion, CriterionTest } from "../../../../dsl/model/automa.ts";
import { LOOK_AHEAD } from "../../../../dsl/model/builtins.ts";
import type { Term } from "../../../../dsl/model/program.ts";
import type { Rule } from "../../../../dsl/model/vocabulary.ts";
import { isReadOf, partsIn } from "./find-parts.ts";

export function findIdleCriteria(list: Rule): Fault[] {
  const faults: Fault[] = [];
  const warn = ({ at }: Criterion, message: string, hint: string, cause?: Criterion): void => {
    const related = cause ? [{ at: cause.at, message: "This has settled it." }] : [];
    faults.push({ code: "idle-criterion", at, message, hint, related });
  };
  /** The criteria so far, by their text and by what they leave all candidates equal in. */
  const earlier = new Map<string, Criterion>();
  let decider: Criterion | undefined;
  for (const criterion of list.ranking?.criteria ?? []) {
    const { rule, test } = criterion;
    const equalIn = /^(?:only|prefer|avoid|(?:\w+ )?(?:highest|lowest)) (.*)/.exec(rule)?.[1];
    const measure = termOf(test) && equalIn && `measure ${equalIn}`;
    const settler =
      earlier.get(`text ${rule}`) ?? (measure && !mayLeaveNobody(test) ? earlier.get(measure) : undefined);
    if (decider && !mayLeaveNobody(test))
      warn(
        criterion,
        "Only one candidate is left by now, so this never matters.",
        "Move it higher, or take it out.",
        decider,
      );
    else if (settler)
      warn(
        criterion,
        "Those who are left are all alike in this, so it never matters.",
        "Take it out, or test something else.",
        settler,
      );
    else if (isSameForAll(test, list))
      warn(
        criterion,
        "This is the same for every candidate, so it never matters.",
        'Test a field of the candidate, or "it".',
      );
    if (!settler) earlier.set(`text ${rule}`, criterion);
    // A `second highest` that nobody meets keeps all, which are then alike in it too.
    if (!settler && measure && !(test.sort === "extreme" && test.place > 2)) earlier.set(measure, criterion);
    if (leavesOne(test, list)) decider ??= criterion;
  }
  return faults;
}

/** The one value that a plain criterion judges by. */
function termOf(test: CriterionTest): Term | undefined {
  if (test.sort === "filter") return test.condition;
  return test.sort === "extreme" || test.sort === "alphabetical" ? test.key : undefined;
}

function usedList(test: CriterionTest): Rule | undefined {
  return test.sort === "use" && test.list.op === "priority" ? test.list.rule : undefined;
}

/** Asks a question once of each list, since lists that each use another twice would double the work at each step. */
function ofAnyCriterion(
  holds: (test: CriterionTest, list: Rule) => boolean,
): (list: Rule | undefined) => boolean {
  const answers = new WeakMap<Rule, boolean>();
  return (list) => {
    if (list && !answers.has(list))
      answers.set(list, list.ranking?.criteria.some(({ test }) => holds(test, list)) ?? false);
    return list !== undefined && answers.get(list)!;
  };
}

const listMayLeaveNobody = ofAnyCriterion(mayLeaveNobody);
const listLeavesOne = ofAnyCriterion(leavesOne);

/** Such a criterion matters even to a lone candidate. */
function mayLeaveNobody(test: CriterionTest): boolean {
  switch (test.sort) {
    case "filter":
      return test.strict;
    case "if":
      return mayLeaveNobody(test.test);
    case "otherwise":
      return mayLeaveNobody(test.fallback);
    case "use":
      return listMayLeaveNobody(usedList(test));
    default:
      return test.sort === "words";
  }
}

function leavesOne(test: CriterionTest, { subject }: Rule): boolean {
  if (test.sort === "random") return true;
  if (test.sort === "use") return listLeavesOne(usedList(test));
  const term = termOf(test);
  if (test.sort === "filter")
    return (
      test.strict &&
      term?.op === "operator" &&
      term.name === "=" &&
      isReadOf(subject, term.args[0]) &&
      term.args[1]!.op === "entry"
    );
  if (test.sort === "extreme" && test.place > 2) return false;
  // No two candidates share these.
  const isOwnMark =
    term?.op === "field" &&
    isReadOf(subject, term.of) &&
    term.fields.every(({ id, access, derived }) => id === "seat" && access === "engine" && !derived);
  return isOwnMark || isReadOf(subject, term);
}

function isSameForAll(test: CriterionTest, list: Rule): boolean {
  if (test.sort === "if") return isSameForAll(test.test, list);
  const term = termOf(test);
  // `only` with such a condition keeps all or nobody, which is of use.
  if (!term || (mayLeaveNobody(test) && !(term.op === "constant" && term.value === 1))) return false;
  return !partsIn(term).some(
    (each) => isReadOf(list.subject, each) || (each.op === "function" && LOOK_AHEAD.includes(each.name)),
  );
}

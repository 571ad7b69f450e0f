import { nounOf } from "../../../dsl/english/words.ts";
import type { Criterion, CriterionTest } from "../../../dsl/model/automa.ts";
import type { Term } from "../../../dsl/model/program.ts";
import { typeOfField, type Field, type Rule } from "../../../dsl/model/vocabulary.ts";
import { InputError } from "../input-error.ts";
import type { Stage } from "../run/stage.ts";
import { describeField, readFieldValue, type FieldValue, type FieldView } from "./describe-field.ts";
import { settleCriterion, wordsOf } from "./describe-list.ts";
import { fieldsRead } from "./known-terms.ts";
import { runTest } from "./run-test.ts";

/** As many as there are letters to call them by. */
export const MAX_TIED = 26;

/** Candidates count from 0. */
export interface TieQuestion {
  readonly criterion: string;
  /** A candidate that does not meet it is out, even if none does. */
  readonly isStrict: boolean;
  readonly running: readonly number[];
  /** The field to `give`, and for whom. With none, the person must say whom to `keep`. */
  readonly field: FieldView | null;
  readonly asked: readonly number[];
}

export interface TieState {
  /** Null once it is settled. */
  readonly question: TieQuestion | null;
  /** Who is still in. If it is settled with several left, the first wins; with none, nobody qualifies. */
  readonly left: readonly number[];
  readonly trace: readonly { readonly criterion: string; readonly kept: readonly number[] }[];
}

type Reply =
  | { readonly step: number; readonly kept: readonly number[] }
  | { readonly field: string; readonly values: ReadonlyMap<number, number | string> };

/** A criterion being applied. */
interface Step {
  readonly list: Rule;
  readonly criterion: Criterion;
  readonly number: number;
  readonly question: TieQuestion;
}

/** Gives those who meet something, unless it first yields what it lacks. It is never resumed. */
type Search = Generator<{ step: Step; field?: Field; asked: readonly number[] }, readonly number[]>;

/** Applies a priority list to things on a real table, asking only what it must. Get one from `Companion.breakTie`. */
export class TieBreak {
  readonly #list: Rule;
  readonly #stage: Stage;
  readonly #everyone: readonly number[];
  readonly #seed: number;
  readonly #replies: Reply[] = [];
  #trace: TieState["trace"][number][] = [];

  /** @internal */
  constructor(list: Rule, count: number, seed: number, stage: Stage) {
    if (!Number.isInteger(count) || count < 1 || count > MAX_TIED)
      throw new InputError(`A tie is among 1 to ${MAX_TIED} candidates, not ${count}.`);
    this.#list = list;
    this.#stage = stage;
    this.#seed = seed;
    this.#everyone = Array.from({ length: count }, (_, i) => i);
  }

  get state(): TieState {
    const { done, value } = this.#search();
    if (done) return { question: null, left: value, trace: this.#trace };
    const { step, field, asked } = value;
    const view = field ? describeField(field, this.#stage.table.rules.vocabulary) : null;
    return {
      question: { ...step.question, field: view, asked },
      left: step.question.running,
      trace: this.#trace,
    };
  }

  /** The question's field, for each candidate that is `asked`, in that order. */
  give(values: readonly FieldValue[]): void {
    const { done, value } = this.#search();
    if (done || !value.field) throw new InputError("No field is being asked for.");
    const { field, asked } = value;
    if (values.length !== asked.length)
      throw new InputError(`"${field.id}" needs ${asked.length} values, not ${values.length}.`);
    const { table } = this.#stage;
    const isText = describeField(field, table.rules.vocabulary).type === "text";
    const read = values.map((each) => (isText ? `${each}` : readFieldValue(`${each}`, field, table)));
    this.#reply({ field: field.id, values: new Map(asked.map((candidate, i) => [candidate, read[i]!])) });
  }

  /** Those of the `running` that meet the question's criterion, perhaps none. It answers any question. */
  keep(candidates: readonly number[]): void {
    const { done, value } = this.#search();
    if (done) throw new InputError("The tie is settled.");
    const { number, question } = value.step;
    const stray = candidates.find((each) => !question.running.includes(each));
    if (stray !== undefined) throw new InputError(`Candidate ${stray} is not in the running.`);
    this.#reply({ step: number, kept: question.running.filter((each) => candidates.includes(each)) });
  }

  /** Takes back the last answer, and tells whether there was one. */
  back(): boolean {
    return this.#replies.pop() !== undefined;
  }

  /** An answer that the rules cannot work with, such as a divisor of 0, is refused. */
  #reply(reply: Reply): void {
    this.#replies.push(reply);
    try {
      this.#search();
    } catch (error) {
      this.back();
      throw error;
    }
  }

  #search(): ReturnType<Search["next"]> {
    this.#trace = [];
    return this.#rank(this.#list, this.#everyone).next();
  }

  *#rank(list: Rule, candidates: readonly number[]): Search {
    let running = candidates;
    for (const written of list.ranking!.criteria) {
      const criterion = settleCriterion(written, list, this.#stage);
      const strict = criterion !== undefined && isStrict(criterion.test);
      // A last candidate can only be lost, and only to a strict criterion.
      if (!criterion || running.length <= (strict ? 0 : 1)) continue;
      const lists = listsUsed(criterion.test);
      let kept: readonly number[] = [];
      for (const used of lists ?? []) if (kept.length === 0) kept = yield* this.#rank(used, running);
      const question = {
        criterion: wordsOf(criterion),
        isStrict: strict,
        running,
        field: null,
        asked: running,
      };
      if (!lists) kept = yield* this.#apply({ list, criterion, number: this.#trace.length, question });
      if (strict || kept.length > 0) running = kept;
      if (!lists) this.#trace.push({ criterion: wordsOf(criterion), kept: running });
    }
    return running;
  }

  *#apply(step: Step): Search {
    const { list, criterion, number, question } = step;
    for (const reply of this.#replies) if ("step" in reply && reply.step === number) return reply.kept;
    const fields = needsPerson(criterion.test) ? undefined : fieldsRead(criterion.test, list);
    if (fields && !isBetterInWords(criterion, fields))
      return yield* this.#meet(criterion.test, question.running, step);
    yield { step, asked: question.running };
    return [];
  }

  *#meet(test: CriterionTest, among: readonly number[], step: Step): Search {
    if (among.length === 0) return among;
    if (test.sort === "otherwise") {
      const preferred = yield* this.#meet(test.preferred, among, step);
      return preferred.length > 0 ? preferred : yield* this.#meet(test.fallback, among, step);
    }
    // The second half of an `and` or an `or` is asked only of those whom the first leaves open.
    if (test.sort === "filter" && test.condition.op === "operator") {
      const { name, args } = test.condition;
      const meeting = (condition: Term, some: readonly number[]): Search =>
        this.#meet({ ...test, condition }, some, step);
      if (name === "and" || name === "or" || name === "not") {
        const passed = yield* meeting(args[0]!, among);
        const failed = among.filter((each) => !passed.includes(each));
        if (name === "not") return failed;
        const second = yield* meeting(args[1]!, name === "and" ? passed : failed);
        return name === "and" ? second : [...passed, ...second].sort((a, b) => a - b);
      }
    }
    const { list, criterion, number } = step;
    const valueOf = (field: string, candidate: number): number | string =>
      this.#replies.flatMap((reply) =>
        "field" in reply && reply.field === field ? (reply.values.get(candidate) ?? []) : [],
      )[0]!;
    for (const field of fieldsRead(test, list)!) {
      const asked = among.filter((candidate) => valueOf(field.id, candidate) === undefined);
      if (asked.length > 0) yield { step, field, asked };
    }
    return runTest(test, among, { list, at: criterion.at, seed: this.#seed + number, valueOf }, this.#stage);
  }
}

function isStrict(test: CriterionTest): boolean {
  if (test.sort === "if") return isStrict(test.test);
  if (test.sort === "otherwise") return isStrict(test.fallback);
  if (test.sort === "filter") return test.strict;
  return listsUsed(test)?.[0]!.ranking!.criteria.some((criterion) => isStrict(criterion.test)) ?? false;
}

/** The lists of `use A otherwise use B`, in order; undefined for any other test. */
function listsUsed(test: CriterionTest): Rule[] | undefined {
  if (test.sort === "use" && test.list.op === "priority") return [test.list.rule];
  const [first, second] = test.sort === "otherwise" ? [test.preferred, test.fallback].map(listsUsed) : [];
  return first && second && [...first, ...second];
}

function needsPerson(test: CriterionTest): boolean {
  if (test.sort === "otherwise") return needsPerson(test.preferred) || needsPerson(test.fallback);
  return test.sort === "if" ? needsPerson(test.test) : test.sort === "words" || test.sort === "use";
}

/**
 * An author's words are the better question unless they name the numbers to ask for: a field that they do
 * not name may be the rules' own bookkeeping, and a flag may mean the opposite of the words.
 */
function isBetterInWords({ words }: Criterion, fields: readonly Field[]): boolean {
  if (words === undefined) return false;
  const isNamed = (field: Field): boolean =>
    (field.id === "name" && /alphabet/i.test(words)) ||
    words.toLowerCase().includes(nounOf(field).toLowerCase());
  return fields.some((field) => typeOfField(field).is === "flag" || !isNamed(field));
}

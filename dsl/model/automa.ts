// The checked form of priority lists, procedures and automas.
import type { Site, Source } from "../fault.ts";
import type { Block, Template, Term, Variable } from "./program.ts";
import type { Type } from "./types.ts";
import type { Entry, Field, Rule } from "./vocabulary.ts";

export interface CriterionSource {
  readonly rule: Source | undefined;
  /** Its wording for a person. A criterion with only this can be applied by nobody else. */
  readonly words: Source | undefined;
}

export interface Ranking {
  readonly criteria: readonly Criterion[];
  looksAhead: boolean;
  isRandom: boolean;
}

export interface Criterion {
  /** As written. */
  readonly rule: string;
  readonly words: string | undefined;
  readonly test: CriterionTest;
  readonly at: Site;
}

export type CriterionTest =
  /** With `strict` it may leave nobody; without, it keeps all if nobody passes. */
  | { readonly sort: "filter"; readonly condition: Term; readonly strict: boolean }
  /** `place` is 1 for the best value, 2 for the second best. */
  | { readonly sort: "extreme"; readonly key: Term; readonly highest: boolean; readonly place: number }
  | { readonly sort: "alphabetical"; readonly key: Term }
  | { readonly sort: "scan"; readonly key: Term; readonly start: Term; readonly order: Term | undefined }
  | { readonly sort: "random" }
  | { readonly sort: "use"; readonly list: Term }
  | { readonly sort: "if"; readonly condition: Term; readonly test: CriterionTest }
  | { readonly sort: "otherwise"; readonly preferred: CriterionTest; readonly fallback: CriterionTest }
  | { readonly sort: "words" };

export interface StepSource {
  readonly id: string;
  readonly at: Site;
  readonly when: Source | undefined;
  readonly say: Source | undefined;
  readonly does: Source | undefined;
  readonly ask: Source | undefined;
  /** The type of the answer, and for a number its range. */
  readonly expects: Type | undefined;
  readonly isSure: boolean;
  readonly range: { readonly min: number; readonly max: number };
  readonly answer: Source | undefined;
  readonly afterwards: Source | undefined;
  readonly lists: readonly Source[] | undefined;
}

export interface ProcedureSource {
  readonly firstPossible: boolean;
  readonly start: Source | undefined;
  readonly steps: readonly StepSource[];
  readonly fallback: StepSource | undefined;
}

export interface Procedure {
  readonly firstPossible: boolean;
  readonly start: Term | undefined;
  readonly steps: readonly ProcedureStep[];
  readonly fallback: ProcedureStep | undefined;
}

export interface ProcedureStep {
  /** Its effect always gets done, so a companion need not ask what came of it. */
  readonly isSure: boolean;
  readonly id: string;
  readonly at: Site;
  /** The parts of its `when` that are joined by `and`. */
  readonly conditions: readonly Term[];
  readonly instruction: Template | undefined;
  readonly body: Block;
  readonly question: Template | undefined;
  readonly range: StepSource["range"];
  /** The answer, as `then` reads it, and how a full game works it out. */
  readonly variable: Variable;
  readonly answer: Term | undefined;
  readonly afterwards: Block;
  readonly lists: readonly Rule[];
}

/** Nested by one key after another; a list is by a number from 1, and its last item repeats. */
export type TableSource =
  | { readonly cell: Source; readonly isWords: boolean }
  | {
      readonly rows: readonly { readonly key: Source | undefined; readonly value: TableSource }[];
      readonly at: Site;
    };

/** A place in the rules where a choice with some purpose is made. */
export interface PurposeUse {
  /** The ids of its options or families of options, each with the type of its members if it has any. */
  readonly branches: ReadonlyMap<string, Type | undefined>;
}

/** How an automa answers choices of one purpose. */
export type Answer =
  /** An expression that gives a priority list, or a flag that says whether to go ahead. */
  | { readonly rule: Rule }
  /** Options in order of preference. */
  | { readonly order: readonly string[] };

/** An automa at one of its levels, with all that it inherits. */
export interface Automa {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly level: Entry | undefined;
  readonly setup: Rule | undefined;
  readonly answers: ReadonlyMap<string, Answer>;
  /** The rules that it plays by, by the game's rules that they replace. */
  readonly overrides: ReadonlyMap<Rule, Rule>;
  /** Its zones that everyone may see, whatever they are for other players. */
  readonly reveals: ReadonlySet<Field>;
  /** What a person at a real table can call on it to do. */
  readonly guide: readonly { readonly procedure: Rule; readonly label: string }[];
}

export type { Companion, Prompt } from "./companion.ts";
export type { Counter } from "./describe-counters.ts";
export type { Answer, FieldValue, FieldView } from "./describe-field.ts";
export type { ListView } from "./describe-list.ts";
export type { Pile, PileCard } from "./describe-piles.ts";
export { MAX_TIED, type TieBreak, type TieQuestion, type TieState } from "./tie-break.ts";

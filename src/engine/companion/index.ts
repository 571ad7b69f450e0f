export type { Companion, Prompt } from "./companion.ts";
export type { ListView } from "./describe-list.ts";

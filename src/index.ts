export * from "./balance/index.ts";
export type { Bot } from "./bots/bot.ts";
export { createBot } from "./bots/create-bot.ts";
export { driveSeats, type Driver, type Turn } from "./bots/drive-seats.ts";
export { RandomBot } from "./bots/random-bot.ts";
export { SearchBot, type SearchBudget } from "./bots/search-bot.ts";
export { botChoice, choicesSinceHuman } from "./bots/share-match.ts";
export * from "./engine/companion/index.ts";
export {
  compileGame,
  type AutomaInfo,
  type CompanionOptions,
  type CompileOptions,
  type Game,
  type StartOptions,
} from "./engine/game.ts";
export { InputError } from "./engine/input-error.ts";
export { DEFAULT_MAX_DECISIONS } from "./engine/limits.ts";
export type { Match } from "./engine/match.ts";
export type { FieldInfo, KindInfo, ListInfo, Named, OptionInfo } from "./engine/present/catalogue.ts";
export type { Choice, Pending } from "./engine/present/list-choices.ts";
export type { StoryLine } from "./engine/present/narrator.ts";
export type { CardDefinition } from "./engine/present/plain-value.ts";
export type { ListTrace, Reason } from "./engine/present/reasons.ts";
export type * from "./engine/present/view.ts";
export type { Result } from "./engine/run/stage.ts";
export type { Decision } from "./engine/sandbox/sandbox.ts";
export type { ScenarioTest } from "./engine/scenarios/compile-scenarios.ts";
export type { MatchEvent } from "./engine/subscription.ts";
export { ContentError, renderDiagnostic, type Diagnostic } from "./pipeline/diagnostic.ts";
export { MAX_SAVE_BYTES } from "./pipeline/limits.ts";
export type { Files } from "./pipeline/merge/merge-files.ts";

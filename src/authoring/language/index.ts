export { checkGame, type Project, type Verdict } from "./check-game.ts";
export type { CompletionItem } from "./complete.ts";
export type { Sort } from "./describe-meaning.ts";
export {
  LanguageService,
  type Completions,
  type Fix,
  type Hover,
  type PlacedDiagnostic,
} from "./language-service.ts";
export type { Token } from "./list-tokens.ts";
export type { Place } from "./open-files.ts";
export { gameSchema } from "./schema/game-schema.ts";

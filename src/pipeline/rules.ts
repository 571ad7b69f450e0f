import type { Looks } from "../../dsl/model/look.ts";
import type { Entry, Rule, Vocabulary } from "../../dsl/model/vocabulary.ts";
import type { ImportMapping } from "./import/link-import-mapping.ts";
import type { OptionValues, Settings } from "./link/link-options.ts";
import type { Scenario } from "./link/link-scenarios.ts";
import type { Files } from "./merge/merge-files.ts";

/** All that a game is made from, which is what a save keeps of it. */
export interface Sources {
  readonly files: Files;
  readonly mods: readonly Files[];
  readonly options: OptionValues;
}

export interface PlayerRange {
  readonly min: number;
  readonly max: number;
}

/** A game with its mods and options, checked and free of faults. */
export interface Rules {
  readonly id: string;
  readonly description: string;
  readonly sources: Sources;
  readonly vocabulary: Vocabulary;
  /** The cards that a match needs. The others cost it nothing. */
  readonly cardsInPlay: readonly Entry[];
  /** The game itself chooses by a list that looks ahead, even with no automa seated. */
  readonly triesChoices: boolean;
  readonly settings: Settings;
  readonly players: PlayerRange;
  readonly setup: Rule | undefined;
  readonly play: Rule | undefined;
  readonly score: Rule | undefined;
  readonly turnOrder: Rule | undefined;
  /** Conditions on a player, each with its reason as its wording. */
  readonly refusals: readonly Rule[];
  readonly looks: Looks;
  readonly importMapping: ImportMapping;
  readonly scenarios: readonly Scenario[];
}

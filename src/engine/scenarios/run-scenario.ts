import { ContentError, type Diagnostic } from "../../pipeline/diagnostic.ts";
import type { Scenario } from "../../pipeline/link/link-scenarios.ts";
import type { Rules } from "../../pipeline/rules.ts";
import { guideStage } from "../companion/guide-stage.ts";
import { DEFAULT_MAX_DECISIONS } from "../limits.ts";
import { Narrator } from "../present/narrator.ts";
import { Stage } from "../run/stage.ts";
import { findDecks } from "../state/find-decks.ts";
import { CHECKS } from "./scenario-checks.ts";

export interface ScenarioOutcome {
  readonly id: string;
  /** Where and why it failed; null if it passed. */
  readonly failure: Diagnostic | null;
}

export function runScenario(all: Rules, scenario: Scenario): ScenarioOutcome {
  const unused = scenario.unusedFixtures();
  const rules = { ...all, cardsInPlay: all.cardsInPlay.filter((card) => !unused.has(card.id)) };
  const { id, automas, isCompanion, settings, given, play, seed } = scenario;
  const named = automas.map((_, seat) => scenario.decks[seat % scenario.decks.length]?.id ?? "");
  const decks = findDecks(rules.vocabulary, automas.length, scenario.decks.length > 0 ? named : undefined);
  try {
    const stage = isCompanion
      ? guideStage(rules, automas[0]!, automas.length, settings, given)
      : new Stage(rules, { automas, decks, settings }, [given, play ?? rules.play]);
    const narrator = new Narrator(stage);
    narrator.record(() => stage.begin(seed));
    for (const check of scenario.checks) {
      // A companion draws for itself, unless the step says what came up. That is a draw's first option.
      if (check.key !== "choose" || !check.node.text.startsWith("drew"))
        for (
          let left = DEFAULT_MAX_DECISIONS;
          stage.machine.menu?.guidance?.sort === "draw" && left > 0;
          left--
        )
          narrator.record(() => stage.choose(0));
      const message = CHECKS[check.key]!(check, { stage, narrator });
      if (message) throw new ContentError([{ code: "scenario-failed", message, at: check.node.site }]);
    }
    return { id, failure: null };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { id, failure: error.diagnostics[0]! };
  }
}

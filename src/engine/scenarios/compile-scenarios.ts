import { buildRules } from "../../pipeline/build-rules.ts";
import type { Sources } from "../../pipeline/rules.ts";
import { runScenario, type ScenarioOutcome } from "./run-scenario.ts";

export interface ScenarioTest {
  readonly id: string;
  readonly file: string;
  readonly about: string;
  run(): ScenarioOutcome;
}

/** The scenarios among a game's files and its mods', ready to run. */
export function compileScenarios(sources: Sources): ScenarioTest[] {
  const rules = buildRules(sources, true);
  return rules.scenarios.map((scenario) => ({
    id: scenario.id,
    file: scenario.node.file.path,
    about: scenario.node.get("about")?.text.trim() ?? "",
    run: () => runScenario(rules, scenario),
  }));
}

import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundledGames, loadScenarios, renderDiagnostic } from "../../src/node.ts";

const language = readdirSync("test/language").map((file) => `test/language/${file}`);

for (const game of [...bundledGames(), ...language]) {
  const scenarios = await loadScenarios(game);
  describe(game, () => {
    test.for(scenarios)("$id", (scenario) => {
      const { failure } = scenario.run();
      expect(failure && renderDiagnostic(failure)).toBeNull();
    });
  });
}

import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bundledGames, loadScenarios, renderDiagnostic } from "../../src/node.ts";

const filesIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).map((file) => `${folder}/${file}`) : [];

const suites = [
  ...[...bundledGames(), ...filesIn("test/language")].map((game) => ({ game, mods: [] })),
  ...bundledGames().flatMap((game) => filesIn(`content/${game}/mods`).map((mod) => ({ game, mods: [mod] }))),
];

for (const { game, mods } of suites) {
  const scenarios = await loadScenarios(game, { mods });
  describe(mods[0] ?? game, () => {
    test.for(scenarios)("$id", (scenario) => {
      const { failure } = scenario.run();
      expect(failure && renderDiagnostic(failure)).toBeNull();
    });
  });
}

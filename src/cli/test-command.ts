import type { Command } from "commander";
import { InputError, loadScenarios, renderDiagnostic } from "../node.ts";
import { gameCommand, loadOptions, type GameFlags } from "./options.ts";
import { print, printJson } from "./terminal.ts";

export function addTestCommand(program: Command): void {
  gameCommand(program, "test", "run the scenarios of a game and its mods")
    .option("--only <text>", "run only scenarios whose id or file holds this text")
    .option("--json", "print the result as JSON")
    .action(async (location: string, flags: GameFlags & { only?: string }) => {
      const { only = "" } = flags;
      const isWanted = (text: string): boolean => text.toLowerCase().includes(only.toLowerCase());
      const scenarios = (await loadScenarios(location, loadOptions(flags))).filter(
        ({ id, file }) => isWanted(id) || isWanted(file),
      );
      if (only && scenarios.length === 0) throw new InputError(`No scenario's id or file holds "${only}".`);
      const failures = scenarios.flatMap((scenario) => {
        const { id, failure } = scenario.run();
        return failure ? [{ id, about: scenario.about, ...failure }] : [];
      });
      const [passed, failed] = [scenarios.length - failures.length, failures.length];
      if (failed > 0) process.exitCode = 1;
      if (flags.json) return printJson({ passed, failed, failures });
      for (const failure of failures)
        print([[["red", `Failed: ${failure.id}`], `  ${failure.about}`], renderDiagnostic(failure), ""]);
      if (scenarios.length === 0)
        print(['No scenarios were found. They go under "scenarios:", in the folder scenarios/.']);
      print([`${passed} passed, ${failed} failed`]);
    });
}

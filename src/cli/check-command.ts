import path from "node:path";
import type { Command } from "commander";
import { checkGame, checkGameWithoutScenarios, type Verdict } from "../authoring/language/check-game.ts";
import { bundledGames, ContentError, loadSources, locateGame, renderDiagnostic } from "../node.ts";
import { gameCommand, loadOptions, type GameFlags } from "./options.ts";
import { counted, print, printJson, type Line } from "./terminal.ts";

export function addCheckCommand(program: Command): void {
  gameCommand(program, "check", "report every fault in a game and its mods")
    .option("--watch", "check again whenever a file changes")
    .option("--json", "print the result as JSON")
    .action(async (location: string, flags: GameFlags & { watch?: boolean }) => {
      const check = async (): Promise<void> => report(await judge(location, flags), flags);
      await (flags.watch ? checkAtEachChange([locateGame(location), ...(flags.mod ?? [])], check) : check());
    });
}

async function checkAtEachChange(locations: readonly string[], check: () => Promise<void>): Promise<void> {
  const { watchContent } = await import("./watch-content.ts");
  const run = async (): Promise<void> => {
    await check();
    print([[["dim", "Watching for changes. Press Ctrl+C to stop."]]], process.stderr);
  };
  const first: Promise<void> = watchContent(locations, async (file) => {
    await first;
    print(["", [["bold", `${path.relative(".", file)} changed.`]]], process.stderr);
    await run();
  }).then(run);
  await first;
}

async function judge(location: string, flags: GameFlags): Promise<Verdict> {
  try {
    const sources = await loadSources(location, loadOptions(flags), true);
    const isOwnGame = sources.mods.length === 0 && !bundledGames().includes(location);
    return isOwnGame ? checkGame(sources) : checkGameWithoutScenarios(sources);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { diagnostics: error.diagnostics, game: undefined };
  }
}

function report({ diagnostics, game }: Verdict, { json }: GameFlags): void {
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  process.exitCode = errors > 0 ? 1 : 0;
  if (json) return printJson({ diagnostics });
  const warnings = diagnostics.length > 0 ? `, but ${counted(diagnostics.length, "warning")}` : "";
  const summary: Line =
    errors > 0 || !game
      ? counted(errors, "fault")
      : [
          ["green", "No faults"],
          ` in ${game.name} (${counted(game.rules.vocabulary.cards.size, "card")})${warnings}.`,
        ];
  print([...diagnostics.flatMap((diagnostic) => [renderDiagnostic(diagnostic), ""]), summary]);
}

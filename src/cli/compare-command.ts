import type { Command } from "commander";
import { prepareComparison } from "../balance/compare.ts";
import { judge, type Comparison } from "../balance/judge.ts";
import { comparisonTables } from "../balance/tables.ts";
import { loadGame, type Game } from "../node.ts";
import { gameCommand, loadOptions, readRepeated, readSeats } from "./options.ts";
import { failIfBroken, saveFailures } from "./simulate-failures.ts";
import { drawReportTable } from "./simulate-output.ts";
import { runWatched, withRunOptions, type RunFlags } from "./simulate-run.ts";
import { counted, print, printJson, wrap, type Line } from "./terminal.ts";

interface Flags extends RunFlags {
  readonly base?: string[];
}

export function addCompareCommand(program: Command): void {
  const command = gameCommand(program, "compare", "measure what a mod changes")
    .option("--base <path>", "a mod that both versions have; repeatable", readRepeated)
    .option(
      "--seats <a,b>",
      "who plays, in every seat in turn; chosen to suit the mod unless given",
      readSeats,
    );
  withRunOptions(command).action(async (location: string, flags: Flags) => {
    const { base = [], mod = [] } = flags;
    if (mod.length === 0) command.error("error: name the mod to measure with --mod PATH");
    const load = (mods: string[]): Promise<Game> => loadGame(location, { ...loadOptions(flags), mods });
    const comparer = prepareComparison(await load(base), await load([...base, ...mod]), flags);
    const tally = await runWatched(comparer, [0, flags.games], flags);
    const comparison = judge(comparer, tally);
    if (flags.json) printJson(comparison);
    else print(drawComparison(comparison));
    await saveFailures(comparer.before, tally.before.failures, flags.saves, " without the mod");
    await saveFailures(comparer.after, tally.after.failures, flags.saves, " with the mod");
    failIfBroken(tally.after);
  });
}

function drawComparison(comparison: Comparison): Line[] {
  const { game, games, seats, seed, verdict, before, after } = comparison;
  const unfinished = [before, after].map(({ finished }) => counted(games - finished, "game"));
  return [
    [
      ["bold", game],
      `: ${counted(games, "game")} with and without the mod, seats ${seats.join(",")}, seed ${seed}`,
    ],
    ...(before.finished + after.finished < 2 * games
      ? [`Unfinished, and so won by nobody: ${unfinished[0]} without the mod, ${unfinished[1]} with it`]
      : []),
    "",
    ...verdict.flatMap((sentence) => wrap([["bold", sentence]], 2)),
    ...comparisonTables(comparison).flatMap(drawReportTable),
  ];
}

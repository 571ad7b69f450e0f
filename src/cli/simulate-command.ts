import { InvalidArgumentError, type Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { planRun } from "../balance/plan.ts";
import { digestRules, rangeOf, sealShard, type Part } from "../balance/shard.ts";
import { describeSubject } from "../balance/simulate.ts";
import { Simulator } from "../balance/simulator.ts";
import { summarise } from "../balance/summarise.ts";
import { loadGame } from "../node.ts";
import { gameCommand, loadOptions, readSeats } from "./options.ts";
import { failIfBroken, saveFailures } from "./simulate-failures.ts";
import { checkReportFiles, showSimulation, withReportOption, type OutputFlags } from "./simulate-output.ts";
import { runWatched, withRunOptions, type RunFlags } from "./simulate-run.ts";
import { counted, print, printJson } from "./terminal.ts";

interface Flags extends RunFlags, OutputFlags {
  readonly rotate?: boolean;
  readonly shard?: Part;
}

export function addSimulateCommand(program: Command): void {
  const command = gameCommand(program, "simulate", "play many games between bots").option(
    "--seats <a,b>",
    "who plays; the fewest players allowed, all random, unless given",
    readSeats,
  );
  withReportOption(
    withRunOptions(command),
    "measure every card too; also write it to a .html, .csv or .json file",
  )
    .option("--rotate", "move the bots one seat on for each game")
    .option("--shard <i/n>", "play one of n parts of the run, and print it for merge", readPart)
    .action(async (location: string, flags: Flags) => {
      const { shard: part } = flags;
      if (part && flags.seed === undefined) command.error("error: the shards of a run need the same --seed");
      if (part && Array.isArray(flags.report))
        command.error("error: a shard takes --report with no file; give the file to merge");
      const game = await loadGame(location, loadOptions(flags));
      const seats = flags.seats ?? Array<string>(game.players.min).fill("random");
      const plan = planRun(game, { ...flags, seats, report: flags.report !== undefined });
      await checkReportFiles(flags);
      const simulator = new Simulator(game, plan);
      const started = performance.now();
      const tally = await runWatched(simulator, rangeOf(part ?? [1, 1], plan.games), flags);
      const seconds = (performance.now() - started) / 1000;
      await saveFailures(simulator, tally.failures, flags.saves);
      const subject = describeSubject(simulator);
      if (part) {
        const rules = await digestRules(game.rules.sources);
        printJson(await sealShard({ part, release: manifest.version, rules, plan, subject, tally }));
      } else await showSimulation(summarise(subject, plan, tally), flags);
      failIfBroken(tally);
      const rates = [
        counted(Math.round(tally.games / seconds), "game"),
        counted(Math.round(tally.choices / seconds), "choice"),
      ];
      print([[["dim", `${seconds.toFixed(2)} s: ${rates.join(" and ")} a second`]]], process.stderr);
    });
}

function readPart(text: string): Part {
  const [index = 0, of = 0] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > of) throw new InvalidArgumentError("Write I/N with I from 1 to N, such as 2/8.");
  return [index, of];
}

import type { Command } from "commander";
import { mergeShards, openShard, type Shard } from "../balance/shard.ts";
import { summarise } from "../balance/summarise.ts";
import { InputError } from "../engine/input-error.ts";
import { MAX_SAVE_BYTES } from "../pipeline/limits.ts";
import { readText } from "../pipeline/load-files.ts";
import { checkReportFiles, showSimulation, withReportOption, type OutputFlags } from "./simulate-output.ts";

export function addMergeCommand(program: Command): void {
  const command = program
    .command("merge")
    .description("add up the shards of a simulation")
    .argument("<shards...>", "what each simulate --shard printed");
  withReportOption(command, "also write the report to a .html, .csv or .json file")
    .option("--json", "print the result as JSON")
    .action(async (files: string[], flags: OutputFlags) => {
      await checkReportFiles(flags);
      const shards: [string, Shard][] = [];
      for (const file of files)
        shards.push([file, await openShard(file, await readText(file, MAX_SAVE_BYTES))]);
      const { subject, plan, tally } = mergeShards(shards);
      if (flags.report && !plan.report)
        throw new InputError("These shards hold no report. Run each of them with --report.");
      await showSimulation(summarise(subject, plan, tally), flags);
    });
}

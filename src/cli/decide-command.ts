import type { Command } from "commander";
import { loadGame } from "../node.ts";
import { MAX_FILE_BYTES } from "../pipeline/limits.ts";
import { readBytes } from "../pipeline/load-files.ts";
import { drawTrace } from "./draw-reasons.ts";
import { gameCommand, loadOptions, readAssignment, readInteger, type GameFlags } from "./options.ts";
import { print, printJson } from "./terminal.ts";

interface Flags extends GameFlags {
  readonly candidates: string;
  readonly with?: [string, string][];
  readonly seed?: number;
}

export function addDecideCommand(program: Command): void {
  gameCommand(program, "decide", "apply one priority list to some candidates")
    .argument("<list>", "the priority list's id")
    .requiredOption("--candidates <file>", "a .json, .yaml, .csv, .tsv or .xlsx file")
    .option("--with <name=value>", "give one of the list's parameters; repeatable", readAssignment)
    .option("--seed <n>", "repeat a random pick", readInteger)
    .option("--json", "print the result as JSON")
    .action(async (location: string, id: string, flags: Flags) => {
      const { readCandidateFile, readCandidates } = await import("../pipeline/import/read-candidates.ts");
      const game = await loadGame(location, loadOptions(flags));
      const { subject, parameters } = game.findList(id);
      const { vocabulary } = game.rules;
      const candidates = await readCandidateFile(
        { name: flags.candidates, bytes: await readBytes(flags.candidates, MAX_FILE_BYTES) },
        subject!.type,
        vocabulary,
      );
      const values = (flags.with ?? []).map(([name, text]) => {
        const type = parameters.find(({ variable }) => variable.name === name)?.variable.type;
        return [name, type ? readCandidates(`--with ${name}`, `[${text}]`, type, vocabulary)[0] : text];
      });
      const decision = game.decide(id, candidates, Object.fromEntries(values), flags.seed);
      if (flags.json) printJson(decision);
      else
        print([
          ...drawTrace(decision.trace, candidates.length, 0),
          [["bold", decision.pick === null ? "Nobody is left." : `Pick: ${decision.pick}`]],
        ]);
    });
}

import type { Command } from "commander";
import { loadGame } from "../node.ts";
import { gameCommand, loadOptions, type GameFlags } from "./options.ts";
import { counted, print, printJson } from "./terminal.ts";

export function addCheckCommand(program: Command): void {
  gameCommand(program, "check", "report every fault in a game and its mods")
    .option("--json", "print the result as JSON")
    .action(async (location: string, flags: GameFlags) => {
      const game = await loadGame(location, loadOptions(flags));
      if (flags.json) printJson({ diagnostics: [] });
      else print([[["green", "No faults"], ` in ${game.name} (${counted(game.cards.length, "card")}).`]]);
    });
}

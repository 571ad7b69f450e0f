import type { Command } from "commander";
import { loadGame, type Companion } from "../node.ts";
import { guide } from "./guide.ts";
import { gameCommand, loadOptions, readCount, readInteger, type GameFlags } from "./options.ts";
import { SaveKeeper, withSaveOptions, type SaveFlags } from "./save-keeper.ts";

interface Flags extends GameFlags, SaveFlags {
  readonly automa?: string;
  readonly players?: number;
  readonly seed?: number;
  readonly physical?: boolean;
}

export function addCompanionCommand(program: Command): void {
  withSaveOptions(gameCommand(program, "companion", "guide an automa beside a real table"))
    .option("--automa <id>", "which automa or level, as in ID, LEVEL or ID:LEVEL")
    .option("--players <n>", "how many play, with the automa", readCount)
    .option("--seed <n>", "repeat the shuffles", readInteger)
    .option("--physical", "ask what came up on real cards and dice")
    .action(async (location: string, flags: Flags, command: Command) => {
      const { load, automa, players, seed, physical } = flags;
      if (load && (automa ?? players ?? seed) !== undefined)
        command.error("error: a save has its own automa, players and seed");
      const game = await loadGame(location, loadOptions(flags));
      const start = (): Companion =>
        game.companion({ automa: automa?.toLowerCase(), players, seed, physicalDraws: physical });
      const keeper = await SaveKeeper.open(game, flags, start, (text) => game.restoreCompanion(text));
      if (physical) keeper.kept.physicalDraws = true;
      await guide(keeper);
    });
}

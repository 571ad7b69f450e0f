import type { Command } from "commander";
import { loadGame, type Game } from "../node.ts";
import { gameCommand, loadOptions, readInteger, readSeats, type GameFlags } from "./options.ts";
import { SaveKeeper, withSaveOptions, type SaveFlags } from "./save-keeper.ts";
import { Sitting } from "./sitting.ts";

interface Flags extends GameFlags, SaveFlags {
  readonly seats?: string[];
  readonly seed?: number;
}

export function addPlayCommand(program: Command): void {
  withSaveOptions(gameCommand(program, "play", "play in the terminal"))
    .option(
      "--seats <a,b>",
      "who plays; you against bots unless given, or bots alone with no terminal",
      readSeats,
    )
    .option("--seed <n>", "repeat a game's shuffles", readInteger)
    .action(async (location: string, flags: Flags, command: Command) => {
      const { load, seats, seed } = flags;
      if (load && (seats || seed !== undefined))
        command.error("error: a save has its own seats and seed, so --load takes neither");
      const game = await loadGame(location, loadOptions(flags));
      const keeper = await SaveKeeper.open(
        game,
        flags,
        () => game.start({ seats: seats ?? defaultSeats(game), seed }),
        (text) => game.restore(text),
      );
      await new Sitting(keeper).run();
    });
}

function defaultSeats({ players, automas }: Game): string[] {
  const bot = automas.length > 0 ? "automa" : "random";
  const count = Math.min(players.max, Math.max(players.min, 2));
  return Array.from({ length: count }, (_, seat) => (seat === 0 && process.stdin.isTTY ? "human" : bot));
}

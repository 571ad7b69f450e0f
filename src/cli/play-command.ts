import type { Command } from "commander";
import { loadGame, type Game } from "../node.ts";
import { gameCommand, loadOptions, readInteger, readNames, readSeats, type GameFlags } from "./options.ts";
import { SaveKeeper, withSaveOptions, type SaveFlags } from "./save-keeper.ts";
import { Sitting } from "./sitting.ts";

interface Flags extends GameFlags, SaveFlags {
  readonly seats?: string[];
  readonly decks?: string[];
  readonly seed?: number;
}

export function addPlayCommand(program: Command): void {
  withSaveOptions(gameCommand(program, "play", "play in the terminal"))
    .option(
      "--seats <a,b>",
      "who plays; you against bots unless given, or bots alone with no terminal",
      readSeats,
    )
    .option("--decks <a,b>", "the deck of each seat, by id or name", readNames)
    .option("--seed <n>", "repeat a game's shuffles", readInteger)
    .action(async (location: string, flags: Flags, command: Command) => {
      const { load, seats, decks, seed } = flags;
      if (load && (seats || decks || seed !== undefined))
        command.error("error: a save has its own seats, decks and seed, so --load takes none");
      const game = await loadGame(location, loadOptions(flags));
      const keeper = await SaveKeeper.open(
        game,
        flags,
        () => game.start({ seats: seats ?? defaultSeats(game), decks, seed }),
        (text) => game.restore(text),
      );
      await new Sitting(keeper).run();
    });
}

function defaultSeats({ players, automas }: Game): string[] {
  const bot = automas.length > 0 ? "automa" : "random";
  const count = Math.min(players.max, Math.max(players.min, 2));
  const first = process.stdin.isTTY ? "human" : "random";
  return Array.from({ length: count }, (_, seat) => (seat === 0 ? first : bot));
}

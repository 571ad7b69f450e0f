import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError, loadGame, type Game, type Match } from "../node.ts";
import { MAX_SAVE_BYTES } from "../pipeline/limits.ts";
import { readText } from "../pipeline/load-files.ts";
import { gameCommand, loadOptions, readInteger, readSeats, type GameFlags } from "./options.ts";
import { Sitting } from "./sitting.ts";
import { print } from "./terminal.ts";

interface Flags extends GameFlags {
  readonly seats?: string[];
  readonly seed?: number;
  readonly save?: string;
  readonly load?: string;
}

export function addPlayCommand(program: Command): void {
  gameCommand(program, "play", "play in the terminal")
    .option(
      "--seats <a,b>",
      "who plays; you against bots unless given, or bots alone with no terminal",
      readSeats,
    )
    .option("--seed <n>", "repeat a game's shuffles", readInteger)
    .option("--save <file>", "keep the game in this file after each of your choices")
    .option("--load <file>", "carry on a saved game")
    .action(async (location: string, flags: Flags, command: Command) => {
      const { save, load, seed } = flags;
      if (load && (flags.seats || seed !== undefined))
        command.error("error: a save has its own seats and seed, so --load takes neither");
      if (save && save !== load && existsSync(save))
        throw new InputError(
          `${save} already exists. Carry it on with --load ${save}, or save under another name.`,
        );
      const game = await loadGame(location, loadOptions(flags));
      const match = load
        ? await resume(game, load)
        : game.start({ seats: flags.seats ?? defaultSeats(game), seed });
      await new Sitting(match, { autosave: save, loaded: load }).run();
    });
}

function defaultSeats({ players }: Game): string[] {
  return Array.from({ length: players.min }, (_, seat) =>
    seat === 0 && process.stdin.isTTY ? "human" : "random",
  );
}

async function resume(game: Game, file: string): Promise<Match> {
  const text = await readText(file, MAX_SAVE_BYTES);
  try {
    const match = game.restore(text);
    if (match.game !== game)
      print([
        `This save was made under other rules, options or mods, and carries on under those (${match.game.name}).`,
      ]);
    return match;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

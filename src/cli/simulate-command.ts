import type { Command } from "commander";
import { DEFAULT_MAX_DECISIONS } from "../engine/limits.ts";
import { loadGame, simulate, type Simulation } from "../node.ts";
import { gameCommand, loadOptions, readCount, readInteger, readNames, type GameFlags } from "./options.ts";
import { counted, print, printJson, type Line } from "./terminal.ts";

interface Flags extends GameFlags {
  readonly seats?: string[];
  readonly decks?: string[];
  readonly games: number;
  readonly seed?: number;
  readonly maxDecisions: number;
}

export function addSimulateCommand(program: Command): void {
  gameCommand(program, "simulate", "play many games between bots")
    .option("--seats <a,b>", "who plays; the fewest players allowed, all random, unless given", readNames)
    .option("--decks <a,b>", "the deck of each seat, by id or name", readNames)
    .option("--games <n>", "how many games", readCount, 1000)
    .option("--seed <n>", "repeat a run exactly", readInteger)
    .option("--max-decisions <n>", "count a longer game as unfinished", readCount, DEFAULT_MAX_DECISIONS)
    .option("--json", "print the result as JSON")
    .action(async (location: string, flags: Flags) => {
      const game = await loadGame(location, loadOptions(flags));
      const started = performance.now();
      const simulation = simulate(game, {
        ...flags,
        seats: flags.seats ?? Array<string>(game.players.min).fill("random"),
      });
      const seconds = (performance.now() - started) / 1000;
      if (flags.json) printJson(simulation);
      else print(report(game.name, simulation));
      const rates = [
        counted(Math.round(simulation.games / seconds), "game"),
        counted(Math.round(simulation.choices / seconds), "choice"),
      ];
      print([[["dim", `${seconds.toFixed(2)} s: ${rates.join(" and ")} a second`]]], process.stderr);
    });
}

function report(name: string, { games, seed, finished, choices, draws, endings, seats }: Simulation): Line[] {
  const share = (count: number): string =>
    `${count.toLocaleString("en-US")} (${((100 * count) / games).toFixed(1)}%)`;
  const rows = [
    ["Seat", "Wins", "Shared", "Mean score"],
    ...seats.map(({ seat, wins, shared, meanScore }, i) => [
      `${i + 1} ${seat}`,
      share(wins),
      share(shared),
      meanScore.toFixed(2),
    ]),
  ];
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  return [
    [["bold", name], `: ${counted(games, "game")}, ${counted(choices, "choice")}, seed ${seed}`],
    `Finished by the rules: ${share(finished)}`,
    ...Object.entries(endings).flatMap(([reason, count]) => (reason ? `  ${reason}: ${share(count)}` : [])),
    ...(draws > 0 ? [`Draws: ${share(draws)}`] : []),
    "",
    ...rows.map((row) =>
      row
        .map((cell, column) => (column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!)))
        .join("   "),
    ),
  ];
}

import { RandomBot } from "../bots/random-bot.ts";
import { settle } from "../engine/automa/deliberate.ts";
import { checkSeed, randomSeed, type Game } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { DEFAULT_MAX_DECISIONS } from "../engine/limits.ts";
import { scramble } from "../engine/state/random.ts";
import { MENU, OPTION_COUNT } from "../engine/state/registers.ts";

export interface SimulationOptions {
  readonly seats: readonly string[];
  readonly decks?: readonly string[] | undefined;
  readonly games: number;
  readonly seed?: number | undefined;
  readonly maxDecisions?: number | undefined;
}

export interface Simulation {
  readonly games: number;
  readonly seed: number;
  /** Games that ended by the rules, not by the cap. */
  readonly finished: number;
  /** Decisions with two or more options. */
  readonly choices: number;
  readonly draws: number;
  /** Finished games, by the reason that the rules gave. */
  readonly endings: Readonly<Record<string, number>>;
  readonly seats: readonly SeatRecord[];
}

export interface SeatRecord {
  readonly seat: string;
  /** Sole wins. */
  readonly wins: number;
  readonly shared: number;
  readonly meanScore: number;
}

/** The seed of a run's n-th game. Runs with different seeds share no games, as `seed + n` would. */
export function seedOfGame(seed: number, game: number): number {
  const run = scramble(scramble(seed | 0) ^ Math.floor(seed / 2 ** 32));
  return (run >>> 11) * 2 ** 32 + ((scramble(run) + game) >>> 0);
}

export function simulate(game: Game, options: SimulationOptions): Simulation {
  const { seats, games, seed = randomSeed(), maxDecisions = DEFAULT_MAX_DECISIONS } = options;
  checkSeed(seed);
  if (!Number.isSafeInteger(games) || games < 0)
    throw new InputError(`The number of games is a whole number, not ${games}.`);
  if (seats.includes("human")) throw new InputError('A simulation cannot wait for a "human" seat.');
  const stage = game.stageFor(seats, options.decks);
  const { machine } = stage;
  const { s } = machine;
  const bot = new RandomBot(seed);
  const tallies = seats.map(() => ({ wins: 0, shared: 0, score: 0 }));
  const endings = new Map<string, number>();
  const tally = { decisions: 0, choices: 0 };
  let [finished, draws] = [0, 0];
  stage.occupy(undefined);
  for (let i = 0; i < games; i++) {
    const gameSeed = seedOfGame(seed, i);
    bot.reseed(gameSeed);
    stage.start(gameSeed);
    for (tally.decisions = 0; s[MENU] !== 0 && tally.decisions < maxDecisions;) {
      if (machine.hasAnswerers && machine.answerer) {
        settle(machine, tally, maxDecisions);
        continue;
      }
      const count = s[OPTION_COUNT]!;
      tally.decisions++;
      if (count > 1) tally.choices++;
      machine.refuel();
      machine.take(bot.pick(count));
    }
    if (s[MENU] !== 0) continue;
    const { winners, scores } = stage.result();
    finished++;
    if (winners.length === 0) draws++;
    for (const seat of winners) tallies[seat]![winners.length === 1 ? "wins" : "shared"]++;
    for (let seat = 0; seat < scores.length; seat++) tallies[seat]!.score += scores[seat]!;
    endings.set(stage.ending, (endings.get(stage.ending) ?? 0) + 1);
  }
  return {
    games,
    seed,
    finished,
    choices: tally.choices,
    draws,
    endings: Object.fromEntries([...endings].sort(([, a], [, b]) => b - a)),
    seats: tallies.map(({ wins, shared, score }, i) => ({
      seat: seats[i]!,
      wins,
      shared,
      meanScore: finished && score / finished,
    })),
  };
}

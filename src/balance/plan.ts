import { atLeast, checkOptions, checkValue, FLAG, TEXTS, WHOLE } from "../engine/check-request.ts";
import type { Game } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { DEFAULT_MAX_DECISIONS } from "../engine/limits.ts";
import { randomSeed, scramble } from "../engine/state/random.ts";

export interface SimulationOptions {
  readonly seats: readonly string[];
  readonly decks?: readonly string[] | undefined;
  readonly games: number;
  readonly seed?: number | undefined;
  readonly maxDecisions?: number | undefined;
  /** Each game moves every bot, with its deck, one seat on. */
  readonly rotate?: boolean | undefined;
  /** Measures lengths, scores, cards and criteria too, which takes about three times as long. */
  readonly report?: boolean | undefined;
}

/** All that decides a run's result, apart from the rules. */
export interface Plan {
  readonly seats: readonly string[];
  /** Ids by seat, in a game where players bring decks. */
  readonly decks?: readonly string[] | undefined;
  readonly games: number;
  readonly seed: number;
  readonly maxDecisions: number;
  readonly rotate: boolean;
  readonly report: boolean;
  /** The only cards whose worth is measured; all unless given. */
  readonly focus?: readonly string[] | undefined;
  /** In a comparison where only the first bot takes on the change: the seats of the changed game. */
  readonly duel?: readonly string[] | undefined;
}

/** The options that a simulation and a comparison share. */
export const RUN_SHAPES = {
  seats: TEXTS,
  decks: TEXTS,
  games: atLeast(0),
  seed: WHOLE,
  maxDecisions: atLeast(1),
};

export function planRun(game: Game, options: SimulationOptions): Plan {
  checkOptions(options, { ...RUN_SHAPES, rotate: FLAG, report: FLAG });
  const { seats, games, seed = randomSeed(), maxDecisions = DEFAULT_MAX_DECISIONS } = options;
  const { rotate = false, report = false } = options;
  for (const key of ["seats", "games"] as const) checkValue(`"${key}"`, options[key], RUN_SHAPES[key]);
  if (seats.includes("human")) throw new InputError('A simulation cannot wait for a "human" seat.');
  const decks = game.stageFor(seats, options.decks).table.seating.decks?.map(({ id }) => id);
  return { seats: [...seats], decks, games, seed, maxDecisions, rotate, report };
}

/** The seed of a run's n-th game. Runs with different seeds share no games, as `seed + n` would. */
export function seedOfGame(seed: number, game: number): number {
  const run = scramble(scramble(seed | 0) ^ Math.floor(seed / 2 ** 32));
  return (run >>> 11) * 2 ** 32 + ((scramble(run) + game) >>> 0);
}

/** Each bot's name, with its deck where the decks differ. Bots of one name are counted together. */
export function botNames({ seats, decks, duel }: Plan): string[] {
  return seats.map((seat, i) => {
    const name = duel && i > 0 ? `${seat} as it was` : seat;
    return new Set(decks).size > 1 ? `${name} with ${decks![i]}` : name;
  });
}

/** How many different seatings a run goes through. */
export function rotationsOf(plan: Plan): number {
  return plan.rotate && new Set(botNames(plan)).size > 1 ? plan.seats.length : 1;
}

/** A list by seat, with every member moved `steps` seats on. */
export function rotated<Member>(members: readonly Member[], steps: number): Member[] {
  return members.map((_, seat) => members.at(seat - steps)!);
}

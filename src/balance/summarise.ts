import { botNames, rotated, type Plan } from "./plan.ts";
import { proportion, spreadOf, type Estimate, type Spread } from "./statistics.ts";
import {
  summariseCards,
  summariseCriteria,
  type CardRecord,
  type CriterionRecord,
  type Subject,
} from "./summarise-cards.ts";
import { addSums, WHOLE_WIN, type Failure, type SeatTally, type Tally } from "./tally.ts";

/** A seat is unfair if it is further than this from an equal share of the wins. */
export const UNFAIR = 0.05;

export interface Simulation {
  readonly game: string;
  readonly games: number;
  readonly seed: number;
  /** Games that ended by the rules, not by the cap or an error. */
  readonly finished: number;
  readonly capped: number;
  readonly errors: number;
  /** Decisions with two or more options. */
  readonly choices: number;
  readonly draws: number;
  /** Finished games, by the reason that the rules gave. */
  readonly endings: Readonly<Record<string, number>>;
  readonly seats: readonly SeatRecord[];
  readonly bots: readonly BotRecord[];
  /** The first few games that did not finish. */
  readonly failures: readonly Failure[];
  readonly report?: Report;
}

export interface WinRecord {
  /** Sole wins. */
  readonly wins: number;
  readonly shared: number;
  /** Of finished games, with shared wins split. */
  readonly winRate: Estimate;
  /** The win rate if every seat did equally well. */
  readonly fairRate: number;
  readonly meanScore: number;
}

export interface SeatRecord extends WinRecord {
  /** Who sat there, or "rotated". */
  readonly seat: string;
  /** Null where different bots kept their seats, since bot and seat cannot then be told apart. */
  readonly unfair: boolean | null;
}

export interface BotRecord extends WinRecord {
  readonly bot: string;
  /** How many seats it had. Their wins are added up. */
  readonly seats: number;
}

export interface Report {
  /** Choices in a finished game. */
  readonly length: Spread | null;
  readonly scores: Spread | null;
  /** Outliers first. */
  readonly cards: readonly CardRecord[];
  /** Ids. */
  readonly neverPlayed: readonly string[];
  readonly neverDecide: readonly CriterionRecord[];
}

export function summarise(subject: Subject, plan: Plan, tally: Tally): Simulation {
  const { games, finished, errors, choices, draws, endings, failures } = tally;
  const names = botNames(plan);
  const isRotated = tally.seats.length > 1;
  const recordOf = (seats: number, counts: (seat: number, bot: string) => boolean): WinRecord => {
    const sums: SeatTally = { wins: 0, shared: 0, share: 0, score: 0 };
    for (const [rotation, tallies] of tally.seats.entries())
      for (const [seat, bot] of rotated(names, rotation).entries())
        if (counts(seat, bot)) addSums(sums, tallies[seat]!);
    return {
      wins: sums.wins,
      shared: sums.shared,
      winRate: proportion(Math.min(finished, sums.share / WHOLE_WIN), finished),
      fairRate: ((finished ? 1 - draws / finished : 1) * seats) / names.length,
      meanScore: finished && sums.score / finished / seats,
    };
  };
  return {
    game: subject.name,
    games,
    seed: plan.seed,
    finished,
    capped: games - finished - errors,
    errors,
    choices,
    draws,
    endings: Object.fromEntries(Object.entries(endings).sort(([a, m], [b, n]) => n - m || (a < b ? -1 : 1))),
    seats: plan.seats.map((seat, i) => {
      const record = recordOf(1, (each) => each === i);
      const canTell = isRotated || new Set(names).size === 1;
      return { seat: isRotated ? "rotated" : seat, ...record, unfair: canTell ? isUnfair(record) : null };
    }),
    bots: [...new Set(names)].map((bot) => {
      const seats = names.filter((name) => name === bot).length;
      return { bot, seats, ...recordOf(seats, (_, each) => each === bot) };
    }),
    failures,
    ...(plan.report ? { report: reportOn(subject, tally) } : {}),
  };
}

function isUnfair({ winRate: { value, low, high }, fairRate }: WinRecord): boolean {
  return Math.abs(value - fairRate) > UNFAIR && (fairRate < low || fairRate > high);
}

function reportOn(subject: Subject, tally: Tally): Report {
  const cards = summariseCards(subject, tally);
  return {
    length: spreadOf(tally.lengths),
    scores: spreadOf(tally.scores),
    cards,
    neverPlayed: cards.filter(({ taken }) => taken === 0).map(({ id }) => id),
    neverDecide: summariseCriteria(subject, tally),
  };
}

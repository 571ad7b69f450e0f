// A tally holds only sums of integers, so that adding the parts of a run in any order gives the same result.

/** What a win is worth in a tally: up to six winners can split it exactly. */
export const WHOLE_WIN = 60;

/** What 1 is in the sums of a card's evidence. */
export const FIXED_POINT = 2 ** 24;

/** Of the games that hit an error, and of those that hit the cap, this many are kept to be saved. */
const KEPT_FAILURES = 3;

export type Counts = Record<string, number>;

export interface SeatTally {
  wins: number;
  shared: number;
  /** Sole and split wins, in `WHOLE_WIN`s. */
  share: number;
  score: number;
}

/** Each game gives a card a `gain` and a `weight`, and its worth is the ratio of their sums. */
export interface CardTally {
  offered: number;
  taken: number;
  /** The offers in which it was an option, and not only dealt. */
  choosable: number;
  /** Games in which it was shuffled. */
  shuffled: number;
  gain: number;
  weight: number;
  gainSquared: number;
  weightSquared: number;
  product: number;
}

export interface Failure {
  /** Its place in the run, from 0. */
  readonly game: number;
  /** The error; null for a game that hit the cap. */
  readonly error: string | null;
}

export interface Tally {
  games: number;
  finished: number;
  errors: number;
  choices: number;
  draws: number;
  endings: Counts;
  /** By rotation, then by seat. */
  seats: SeatTally[][];
  failures: Failure[];
  /** Finished games by their number of choices, and players by their score. */
  lengths: Counts;
  scores: Counts;
  cards: Record<string, CardTally>;
  /** How often each criterion was applied, and how often it put a candidate out. */
  applied: Counts;
  decided: Counts;
}

/** With no prototype, since content may call a thing "constructor". */
function newRecord<Value>(): Record<string, Value> {
  return Object.create(null) as Record<string, Value>;
}

export function newTally(rotations: number, seats: number): Tally {
  const newSeat = (): SeatTally => ({ wins: 0, shared: 0, share: 0, score: 0 });
  return {
    games: 0,
    finished: 0,
    errors: 0,
    choices: 0,
    draws: 0,
    endings: newRecord(),
    seats: Array.from({ length: rotations }, () => Array.from({ length: seats }, newSeat)),
    failures: [],
    lengths: newRecord(),
    scores: newRecord(),
    cards: newRecord(),
    applied: newRecord(),
    decided: newRecord(),
  };
}

export function newCardTally(): CardTally {
  return {
    offered: 0,
    taken: 0,
    choosable: 0,
    shuffled: 0,
    gain: 0,
    weight: 0,
    gainSquared: 0,
    weightSquared: 0,
    product: 0,
  };
}

export function count(counts: Counts, key: string | number): void {
  counts[key] = (counts[key] ?? 0) + 1;
}

/** Counts a value to three significant digits, so that a histogram's size is bounded. */
export function countRounded(counts: Counts, value: number): void {
  count(counts, Math.abs(value) < 1000 ? value : Number(value.toPrecision(3)));
}

export function addTally(total: Tally, { failures, ...sums }: Tally): void {
  addSums(total, sums);
  for (const failure of failures) keepFailure(total, failure);
}

/** Keeps the earliest few of each sort. */
export function keepFailure(tally: Tally, failure: Failure): void {
  const all = [...tally.failures, failure].sort((a, b) => a.game - b.game);
  tally.failures = [true, false].flatMap((isError) =>
    all.filter(({ error }) => (error !== null) === isError).slice(0, KEPT_FAILURES),
  );
}

/** Adds every number in `part` to the one at the same place in `total`. */
export function addSums(total: object, part: object): void {
  const sums = total as Record<string, unknown>;
  for (const [key, value] of Object.entries(part) as [string, object | number | bigint][])
    if (typeof value === "object") addSums((sums[key] ??= newRecord()) as object, value);
    else sums[key] = sums[key] === undefined ? value : (sums[key] as number) + (value as number);
}

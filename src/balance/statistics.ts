import { errorFunction } from "simple-statistics";
import type { Counts } from "./tally.ts";

/** Intervals hold 95%, and a family of tests may raise a false alarm 5% of the time. */
const Z = 1.959964;
const FALSE_ALARMS = 0.05;

/** With its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export function around(value: number, error: number): Estimate {
  return { value, low: value - Z * error, high: value + Z * error };
}

/** Games that all went one way show no spread, yet 3 in as many could go another: the rule of three. */
export function leastError(games: number): number {
  return 3 / games / Z;
}

/** Wilson's interval for a proportion. */
export function proportion(successes: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const middle = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const reach = (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return { value: successes / trials, low: Math.max(0, middle - reach), high: Math.min(1, middle + reach) };
}

/** The chance of a sum so far from 0, either way, if its terms average 0. `squares` is the sum of their squares. */
export function pValue(sum: number, squares: number): number {
  return squares > 0 ? Math.min(1, 1 - errorFunction(Math.abs(sum) / Math.sqrt(2 * squares))) : 1;
}

/** Holm's method: the tests that stand once their number is allowed for. */
export function significant<Test extends { readonly p: number }>(tests: readonly Test[]): Set<Test> {
  const sorted = tests.toSorted((a, b) => a.p - b.p);
  const failing = sorted.findIndex(({ p }, rank) => p > FALSE_ALARMS / (tests.length - rank));
  return new Set(failing < 0 ? sorted : sorted.slice(0, failing));
}

export interface Spread {
  readonly mean: number;
  readonly deviation: number;
  readonly min: number;
  /** The 5th, 50th and 95th percentiles. */
  readonly low: number;
  readonly median: number;
  readonly high: number;
  readonly max: number;
  /** Each value with how often it came, to three significant digits. */
  readonly counts: readonly (readonly [value: number, count: number])[];
}

export function spreadOf(histogram: Counts): Spread | null {
  const counts = Object.entries(histogram)
    .map(([value, count]) => [Number(value), count] as const)
    .sort(([a], [b]) => a - b);
  if (counts.length === 0) return null;
  const total = (term: (value: number) => number): number =>
    counts.reduce((sum, [value, count]) => sum + term(value) * count, 0);
  const size = total(() => 1);
  const mean = total((value) => value) / size;
  const quantile = (fraction: number): number => {
    let seen = 0;
    return counts.find(([, count]) => (seen += count) >= fraction * size)![0];
  };
  return {
    mean,
    deviation: Math.sqrt(total((value) => (value - mean) ** 2) / size),
    min: quantile(0),
    low: quantile(0.05),
    median: quantile(0.5),
    high: quantile(0.95),
    max: quantile(1),
    counts,
  };
}

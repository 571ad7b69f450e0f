// How the lab's numbers are worded.
import type { Estimate } from "./statistics.ts";

export function whole(count: number): string {
  return count.toLocaleString("en-US");
}

export function percent(rate: number): string {
  return `${(100 * rate).toFixed(1)}%`;
}

export function signed(value: number): string {
  const digits = Math.abs(value).toFixed(1);
  return Number(digits) === 0 ? digits : `${value < 0 ? "-" : "+"}${digits}`;
}

/** A difference of win rates, in points. */
export function points(difference: number): string {
  return signed(100 * difference);
}

export function interval({ low, high }: Estimate, word: (value: number) => string): string {
  return `${word(low)} to ${word(high)}`;
}

export function pointsOfWinRate(estimate: Estimate): string {
  return `${points(estimate.value)} points of win rate (${interval(estimate, points)})`;
}

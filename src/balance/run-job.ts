import type { Game } from "../engine/game.ts";
import type { Plan } from "./plan.ts";

/** Games that can be played in any pieces, whose sums add up to the same total. */
export interface Job<Sums> {
  readonly games: readonly Game[];
  readonly plan: Plan;
  play(from: number, to: number): Sums;
  add(total: Sums, part: Sums): void;
}

export interface Progress {
  readonly done: number;
  readonly total: number;
  readonly secondsLeft: number;
}

export interface RunControls {
  /** Called several times a second. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Stops the run, whose result is then that of the games played so far. */
  readonly signal?: { readonly aborted: boolean } | undefined;
}

/** Plays a piece of a job on another thread. */
export type Helper<Sums> = (from: number, to: number) => Promise<Sums>;

/** Short enough for progress and stopping to feel immediate, and long enough for messages to cost nothing. */
const SLICE_MS = 100;

declare function setTimeout(callback: () => void): unknown;
declare const performance: { now(): number };

/**
 * Plays the games from `from` to `to` in slices, here and on the helpers that `recruit` gives once it finds that
 * worthwhile. Every slice that is begun is finished, so a stopped run is exactly a shorter one.
 */
export async function runJob<Sums>(
  job: Job<Sums>,
  [from, to]: readonly [number, number],
  { onProgress, signal }: RunControls,
  recruit?: (secondsLeft: number, secondsSpent: number) => Promise<Helper<Sums>[]> | undefined,
): Promise<Sums> {
  const total = job.play(from, from);
  let started = performance.now();
  let [next, done, size] = [from, 0, 1];
  let helping: Promise<unknown> | undefined;
  let hasFailed = false;
  const secondsSpent = (): number => (performance.now() - started) / 1000;
  const secondsLeft = (): number => (secondsSpent() * (to - from - done)) / Math.max(1, done - 1);
  const hasWork = (): boolean => next < to && !signal?.aborted && !hasFailed;
  const claim = (games: number): [number, number] => [next, (next = Math.min(to, next + games))];
  const finish = ([first, end]: readonly [number, number], sums: Sums): void => {
    job.add(total, sums);
    done += end - first;
    if (done > 1) onProgress?.({ done, total: to - from, secondsLeft: secondsLeft() });
  };
  const help = async (helper: Helper<Sums>, _: number, { length }: readonly unknown[]): Promise<void> => {
    while (hasWork()) {
      // Slices shrink towards the end, so that all finish together.
      const slice = claim(Math.min(size, Math.ceil((to - next) / (length + 1))));
      finish(slice, await helper(...slice));
    }
  };

  for (let paused = started; hasWork();) {
    const [slice, begun] = [claim(size), performance.now()];
    finish(slice, job.play(...slice));
    // The first game also compiles the rules, so it is no guide to the pace.
    if (done === 1) started = performance.now();
    size = Math.ceil(size * Math.min(2, SLICE_MS / (performance.now() - begun)));
    if (!helping && hasWork()) {
      helping = recruit?.(secondsLeft(), secondsSpent())?.then((helpers) => Promise.all(helpers.map(help)));
      helping?.catch(() => (hasFailed = true));
    }
    if (!hasWork() || performance.now() - paused < SLICE_MS / 2) continue;
    await new Promise<void>((resume) => setTimeout(resume));
    paused = performance.now();
  }
  await helping;
  return total;
}

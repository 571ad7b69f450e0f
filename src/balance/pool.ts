import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { runJob, type Helper, type Job, type RunControls } from "./run-job.ts";
import type { Order } from "./worker.ts";

export interface PoolOptions extends RunControls {
  /** Threads that play, this one included. Unless given, every core joins a run that turns out long. */
  readonly workers?: number | undefined;
}

/** A thread takes about half a second to read the rules and warm up, and the first games are no guide to the pace. */
const SECONDS_WORTH_SHARING = 1.5;
const SECONDS_TO_JUDGE = 0.25;

/** Each thread has its next slice waiting, since this one hands out none while it plays. */
const SLICES_PER_THREAD = 2;

/** More threads than cores gain nothing, and each takes memory. */
const MOST_IDLE_THREADS = 8;

export async function runOnCores<Sums>(
  job: Job<Sums>,
  range: readonly [from: number, to: number],
  options: PoolOptions,
): Promise<Sums> {
  const cores = availableParallelism();
  const threads = Math.min(options.workers ?? cores, cores + MOST_IDLE_THREADS, range[1] - range[0]) - 1;
  let pool: Piscina | undefined;
  const startHelpers = async (): Promise<Helper<Sums>[]> => {
    const { Piscina } = await import("piscina");
    const workerData: Order = { sources: job.games.map(({ rules }) => rules.sources), plan: job.plan };
    pool = new Piscina({
      filename: new URL("worker.cjs", import.meta.url).href,
      minThreads: threads,
      maxThreads: threads,
      concurrentTasksPerWorker: SLICES_PER_THREAD,
      workerData,
    });
    return Array<Helper<Sums>>(threads * SLICES_PER_THREAD).fill((...slice) => pool!.run(slice));
  };
  try {
    return await runJob(job, range, options, (left, spent) => {
      const isWanted =
        options.workers !== undefined || (spent > SECONDS_TO_JUDGE && left > SECONDS_WORTH_SHARING);
      return threads > 0 && isWanted ? startHelpers() : undefined;
    });
  } finally {
    await pool?.destroy();
  }
}

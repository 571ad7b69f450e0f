// What `simulate` and `compare` share: their options, the progress bar and Ctrl-C.
import type { Command } from "commander";
import { percent, whole } from "../balance/figures.ts";
import type { Job, Progress } from "../balance/run-job.ts";
import { DEFAULT_MAX_DECISIONS } from "../engine/limits.ts";
import { readCount, readInteger, readNames, type GameFlags } from "./options.ts";
import { print } from "./terminal.ts";

export interface RunFlags extends GameFlags {
  readonly seats?: string[];
  readonly decks?: string[];
  readonly games: number;
  readonly seed?: number;
  readonly maxDecisions: number;
  readonly workers?: number;
  readonly saves: string;
}

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\u001b[K";

/** Between redrawings in a terminal, and between lines in a log. */
const REDRAW_MS = 200;
const LOG_MS = 30_000;

/** What a shell gives for a command that Ctrl-C ended. */
const INTERRUPTED = 130;

export function withRunOptions(command: Command): Command {
  return command
    .option("--decks <a,b>", "the deck of each seat, by id or name", readNames)
    .option("--games <n>", "how many games", readCount, 1000)
    .option("--seed <n>", "repeat a run exactly", readInteger)
    .option("--max-decisions <n>", "count a longer game as unfinished", readCount, DEFAULT_MAX_DECISIONS)
    .option("--workers <n>", "how many threads play; every core for a long run, unless given", readCount)
    .option("--saves <folder>", "where to save games that hit an error or the cap", ".")
    .option("--json", "print the result as JSON");
}

export async function runWatched<Sums>(
  job: Job<Sums>,
  range: readonly [number, number],
  { workers }: RunFlags,
): Promise<Sums> {
  const { runOnCores } = await import("../balance/pool.ts");
  const { stderr } = process;
  const signal = { aborted: false };
  // A second Ctrl-C finds no listener, and so ends the process at once.
  const stop = (): void => void (signal.aborted = true);
  let [drawn, done] = [performance.now(), 1];
  const onProgress = (progress: Progress): void => {
    ({ done } = progress);
    if (performance.now() - drawn < (stderr.isTTY ? REDRAW_MS : LOG_MS)) return;
    drawn = performance.now();
    const line = describeProgress(progress);
    stderr.write(stderr.isTTY ? CLEAR_LINE + line.slice(0, (stderr.columns || Infinity) - 1) : `${line}\n`);
  };
  process.once("SIGINT", stop);
  try {
    return await runOnCores(job, range, { workers, signal, onProgress });
  } finally {
    process.off("SIGINT", stop);
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
    if (signal.aborted) {
      process.exitCode = INTERRUPTED;
      print([`Stopped after ${whole(done)} of ${whole(range[1] - range[0])} games.`], stderr);
    }
  }
}

function describeProgress({ done, total, secondsLeft }: Progress): string {
  const bar = "█".repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
  const left =
    secondsLeft < 100 ? `${Math.ceil(secondsLeft)} s` : `${whole(Math.round(secondsLeft / 60))} min`;
  return `${bar} ${percent(done / total)} of ${whole(total)} games, ${left} left`;
}

// Each job has a thread of its own, so that none shapes another's compiled code. They take turns, one at
// a time, so that a change in the machine's speed reaches all alike.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { BASELINE, BASELINE_JOBS, YARDSTICKS } from "./jobs-yardsticks.mjs";

export const GROUPS = ["play", "rivals", "scale", "commands"];

const ROUNDS = 5;
const WARM_UP_MS = 1000;
const ROUND_MS = 500;

const hasBaseline = existsSync(BASELINE);

/**
 * A job's `start` gives a batch: a function that does some work and says how much, as [units, games]. `of`
 * names the job that it is a ratio of, and `least` the ratio that it must reach.
 */
async function jobsOf(group) {
  return {
    ...(hasBaseline ? BASELINE_JOBS : {}),
    ...YARDSTICKS,
    ...(await import(`./jobs-${group}.mjs`)).JOBS,
  };
}

if (!isMainThread) {
  const batch = await (await jobsOf(workerData.group))[workerData.name].start();
  parentPort.on("message", async (ms) => parentPort.postMessage(await ratesOf(batch, ms)));
}

async function ratesOf(batch, ms) {
  const start = performance.now();
  let [units, games] = [0, 0];
  while (performance.now() - start < ms) {
    const [done, played = 0] = await batch();
    units += done;
    games += played;
  }
  const seconds = (performance.now() - start) / 1000;
  return { rate: units / seconds, games: games / seconds };
}

export async function measureGroup(group, only) {
  const jobs = await jobsOf(group);
  const yardstickOf = (name) => {
    const { of } = jobs[name];
    const found = jobs[of] ? of : of && `${hasBaseline ? "baseline" : "hand-written"} ${of}`;
    return found === name ? undefined : found;
  };
  const wanted = Object.keys(jobs).filter(
    (name) => name.includes(only) && (group === "play" || !(name in { ...YARDSTICKS, ...BASELINE_JOBS })),
  );
  const names = [...new Set(wanted.flatMap((name) => [yardstickOf(name) ?? name, name]))];
  if (names.length === 0) return;
  const [workers, samples] = [new Map(), new Map(names.map((name) => [name, []]))];
  const measure = async (name, ms) => {
    workers.get(name).postMessage(ms);
    return (await once(workers.get(name), "message"))[0];
  };
  for (const name of names) {
    workers.set(name, new Worker(new URL(import.meta.url), { workerData: { group, name } }));
    await measure(name, WARM_UP_MS);
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const name of names) samples.get(name).push(await measure(name, ROUND_MS));
  for (const worker of workers.values()) await worker.terminate();

  const median = (name) => samples.get(name).toSorted((a, b) => a.rate - b.rate)[ROUNDS >> 1];
  const rows = names.map((name) => {
    const [{ rate, games }, { least }, of] = [median(name), jobs[name], yardstickOf(name)];
    const row = { "a second": Number(rate.toPrecision(3)), ...(games ? { games: Math.round(games) } : {}) };
    if (!of) return [name, row];
    const ratio = rate / median(of).rate;
    const verdict = least ? { least: Number(least.toPrecision(2)), met: ratio >= least } : {};
    return [name, { ...row, ratio: Number(ratio.toPrecision(3)), of, ...verdict }];
  });
  console.log(`${group}: ${cpus()[0].model}, Node ${process.versions.node}; medians of ${ROUNDS} rounds`);
  console.table(Object.fromEntries(rows));
}

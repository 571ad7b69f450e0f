// Each job has a thread of its own, so that none shapes another's compiled code. They take turns, one at
// a time, so that a change in the machine's speed reaches all alike.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { BASELINE, BASELINE_JOBS, JOBS } from "./jobs.mjs";

const ROUNDS = 5;
const WARM_UP_MS = 1000;
const ROUND_MS = 500;

const hasBaseline = existsSync(BASELINE);
const jobs = { ...(hasBaseline ? BASELINE_JOBS : {}), ...JOBS };

if (isMainThread) await measureAll(process.argv[2] ?? "");
else {
  const batch = await jobs[workerData].start();
  parentPort.on("message", (ms) => parentPort.postMessage(ratesOf(batch, ms)));
}

function ratesOf(batch, ms) {
  const start = performance.now();
  let [units, games] = [0, 0];
  while (performance.now() - start < ms) {
    const [done, played = 0] = batch();
    units += done;
    games += played;
  }
  const seconds = (performance.now() - start) / 1000;
  return { rate: units / seconds, games: games / seconds };
}

async function measureAll(only) {
  const names = Object.keys(jobs).filter((name) => !jobs[name].of || name.includes(only));
  const [workers, samples] = [new Map(), new Map(names.map((name) => [name, []]))];
  const measure = async (name, ms) => {
    workers.get(name).postMessage(ms);
    return (await once(workers.get(name), "message"))[0];
  };
  for (const name of names) {
    workers.set(name, new Worker(new URL(import.meta.url), { workerData: name }));
    await measure(name, WARM_UP_MS);
  }
  for (let round = 0; round < ROUNDS; round++)
    for (const name of names) samples.get(name).push(await measure(name, ROUND_MS));
  await Promise.all([...workers.values()].map((worker) => worker.terminate()));

  const median = (name) => samples.get(name).toSorted((a, b) => a.rate - b.rate)[ROUNDS >> 1];
  const yardstick = (of) => (jobs[of] ? of : `${hasBaseline ? "baseline" : "hand-written"} ${of}`);
  const rows = names.map((name) => {
    const { rate, games } = median(name);
    const { least, of = hasBaseline && name.startsWith("hand-written") ? name.split(" ")[1] : undefined } =
      jobs[name];
    const ratio = of && rate / median(yardstick(of)).rate;
    const row = { "a second": Math.round(rate), ...(games ? { games: Math.round(games) } : {}) };
    const verdict = least ? { least, met: ratio >= least } : {};
    return [name, of ? { ...row, ratio: Number(ratio.toPrecision(3)), of: yardstick(of), ...verdict } : row];
  });
  console.log(`${cpus()[0].model}, Node ${process.versions.node}; medians of ${ROUNDS} rounds`);
  console.table(Object.fromEntries(rows));
}

import { execFileSync } from "node:child_process";
import { connectFourMoves, picks } from "./yardstick.mjs";

export const BASELINE = new URL("../../../shared/baseline/baseline.mjs", import.meta.url);

const counting = (batch) => () => [batch()];

export const YARDSTICKS = {
  "hand-written moves": { of: "moves", start: () => counting(connectFourMoves()) },
  "hand-written picks": { of: "picks", start: () => counting(picks()) },
  "node -e 0": { start: () => () => (execFileSync(process.execPath, ["-e", "0"]), [1]) },
};

/** The reference baseline, where the folder that holds it lies beside the project. */
export const BASELINE_JOBS = {
  "baseline moves": {
    async start() {
      const { connectFour, randomInts } = await import(BASELINE);
      const below = randomInts(1);
      return () => {
        let moves = 0;
        for (let i = 0; i < 2000; i++) moves += connectFour(below);
        return [moves];
      };
    },
  },
  "baseline picks": {
    async start() {
      const { candidateSets: makeSets, pick } = await import(BASELINE);
      const sets = makeSets();
      return () => {
        let made = 0;
        for (const set of sets) if (pick(set)) made++;
        return [made];
      };
    },
  },
};

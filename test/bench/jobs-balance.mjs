// Whole commands, start-up included. Two workers can beat one only while a second core is idle.
import { execFileSync } from "node:child_process";
import { loadGame, simulate } from "../../dist/node.js";

const AUTOMAS = ["automa", "automa"];

const simulating = (games, workers) => () => () => {
  const args = `simulate connect-four --seed 1 --games ${games} --workers ${workers}`.split(" ");
  execFileSync(process.execPath, ["dist/cli.cjs", ...args], { stdio: "ignore" });
  return [games];
};

const reporting = (report) => async () => {
  const game = await loadGame("automatown");
  let seed = 0;
  return () => [simulate(game, { seats: AUTOMAS, games: 20, seed: seed++, report }).games];
};

export const JOBS = {
  "simulate, one worker": { start: simulating(4_000_000, 1) },
  "simulate, two workers": { of: "simulate, one worker", least: 1.7, start: simulating(4_000_000, 2) },
  "simulate, no report": { start: reporting(false) },
  "simulate, with a report": { of: "simulate, no report", start: reporting(true) },
};

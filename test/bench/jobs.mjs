// Each job gives a batch: a function that does some work and says how much, as [units, games].
import { execFileSync } from "node:child_process";
import { compileGame, loadGame, RandomBot, simulate } from "../../dist/node.js";
import { posseGame } from "./posse-game.mjs";
import { candidateSets, connectFourMoves, picks } from "./yardstick.mjs";

export const BASELINE = new URL("../../../shared/baseline/baseline.mjs", import.meta.url);

const counting = (batch) => () => [batch()];

function simulating(game, seats, games) {
  let seed = 0;
  return () => [simulate(game, { seats, games, seed: seed++ }).choices, games];
}

const simulated = (name, seats, games) => async () => simulating(await loadGame(name), seats, games);

/** A host's loop: read the labelled choices, then answer by id. */
const hosted = (name) => async () => {
  const game = await loadGame(name);
  const bot = new RandomBot(1);
  let seed = 0;
  return () => {
    const match = game.start({ players: 2, seed: seed++ });
    let decisions = 0;
    for (let pending; (pending = match.pending);) {
      if (pending.choices.length > 1) decisions++;
      match.choose(pending.choices[bot.pick(pending.choices.length)].id);
    }
    return [decisions, 1];
  };
};

const command =
  (...args) =>
  () =>
  () => (execFileSync(process.execPath, args, { stdio: "ignore" }), [1]);

const RANDOM = ["random", "random"];

/** `of` names the job that it is a ratio of, and `least` the ratio that it must reach. */
export const JOBS = {
  "hand-written moves": { start: () => counting(connectFourMoves()) },
  "hand-written picks": { start: () => counting(picks()) },
  "node -e 0": { start: command("-e", "0") },
  "Connect Four": { of: "moves", least: 0.3, start: simulated("connect-four", RANDOM, 2000) },
  Automatown: { of: "moves", least: 0.07, start: simulated("automatown", RANDOM, 50) },
  "Automatown, 4 players": { of: "moves", start: simulated("automatown", [...RANDOM, ...RANDOM], 50) },
  "The Manhattan Project": { of: "moves", least: 0.07, start: simulated("manhattan-project", RANDOM, 5) },
  Doomtown: { of: "moves", least: 0.01, start: simulated("doomtown", RANDOM, 20) },
  "Brazil: Imperial": { of: "moves", least: 0.01, start: simulated("brazil-imperial", RANDOM, 5) },
  "Automatown, automas": { of: "moves", start: simulated("automatown", ["automa", "automa"], 2) },
  "Manhattan, automas": { of: "moves", start: simulated("manhattan-project", ["automa", "automa"], 2) },
  "Doomtown, the Gunfighter": { of: "moves", start: simulated("doomtown", ["automa", "random"], 2) },
  "Brazil, the Autômato": { of: "moves", start: simulated("brazil-imperial", ["automa", "random"], 2) },
  "Connect Four through Match": { of: "moves", start: hosted("connect-four") },
  "Automatown through Match": { of: "moves", start: hosted("automatown") },
  "A priority list in a match": {
    of: "picks",
    least: 0.6,
    start: () => simulating(compileGame(posseGame(candidateSets(), 8)), ["automa"], 1),
  },
  "A priority list through decide": {
    of: "picks",
    start() {
      const [game, sets] = [compileGame(posseGame([])), candidateSets(256)];
      return () => [sets.filter((set) => game.decide("volunteer", set).pick).length];
    },
  },
  "check automatown": { of: "node -e 0", least: 0.1, start: command("dist/cli.cjs", "check", "automatown") },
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

import { compileGame, loadGame, RandomBot, simulate } from "../../dist/node.js";
import { posseGame } from "./posse-game.mjs";
import { candidateSets } from "./yardstick.mjs";

function simulating(game, seats, games, options = {}) {
  let seed = 0;
  return () => [simulate(game, { seats, games, seed: seed++, ...options }).choices, games];
}

const simulated =
  (name, ...rest) =>
  async () =>
    simulating(await loadGame(name), ...rest);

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

const RANDOM = ["random", "random"];

export const JOBS = {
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
  "Automatown, automas, with a report": {
    of: "Automatown, automas",
    start: simulated("automatown", ["automa", "automa"], 10, { report: true }),
  },
};

// Other engines on the same jobs, each used as its own documentation advises.
import { createRequire } from "node:module";
import { LogicEngine } from "json-logic-engine";
import { loadGame, SearchBot } from "../../dist/node.js";
import { candidateSets, choose } from "./yardstick.mjs";

const require = createRequire(import.meta.url);
const [COLUMNS, ROWS, ITERATIONS] = [7, 6, 300];

function wins({ columns }, column) {
  const row = columns[column].length - 1;
  const run = (across, up) => {
    let length = 0;
    while (columns[column + (length + 1) * across]?.[row + (length + 1) * up] === columns[column][row])
      length++;
    return length;
  };
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}

const connectFour = {
  setup: () => ({ columns: Array.from({ length: COLUMNS }, () => []), last: -1 }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: { drop: ({ G, playerID }, column) => void G.columns[(G.last = column)].push(playerID) },
  endIf: ({ G }) =>
    G.last >= 0 && wins(G, G.last)
      ? { winner: G.columns[G.last].at(-1) }
      : G.columns.every(({ length }) => length === ROWS)
        ? { draw: true }
        : undefined,
};
const enumerate = ({ columns }) =>
  columns.flatMap(({ length }, column) => (length < ROWS ? { move: "drop", args: [column] } : []));

function boardgameIo() {
  // It checks every state for being JSON unless this is set.
  process.env.NODE_ENV = "production";
  const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");
  return {
    reduce: CreateGameReducer({ game: connectFour }),
    start: InitializeGame({ game: connectFour, numPlayers: 2 }),
  };
}

function randomGames() {
  const { reduce, start } = boardgameIo();
  return () => {
    let moves = 0;
    for (let state = start; !state.ctx.gameover; moves++) {
      const options = enumerate(state.G);
      const { args } = options[Math.floor(Math.random() * options.length)];
      state = reduce(state, {
        type: "MAKE_MOVE",
        payload: { type: "drop", args, playerID: state.ctx.currentPlayer },
      });
    }
    return [moves, 1];
  };
}

function mcts() {
  const { start } = boardgameIo();
  const { MCTSBot } = require("boardgame.io/ai");
  const bot = new MCTSBot({
    game: connectFour,
    enumerate,
    iterations: ITERATIONS,
    playoutDepth: COLUMNS * ROWS,
  });
  return async () => (await bot.play(start, "0"), [ITERATIONS]);
}

/** The yardstick's list. Each criterion is a rule that gives a candidate's worth, and the host keeps the best. */
const picking = (prepare) => () => {
  const field = (name) => ({ var: name });
  const [eligible, ...criteria] = [
    { and: [{ "!": field("booted") }, { "<=": [field("cost"), 5] }] },
    field("stud"),
    field("bullets"),
    { "-": [field("influence")] },
    field("value"),
  ].map((rule) => prepare(new LogicEngine(), rule));
  const pick = (set) => {
    let left = set.filter((candidate) => eligible(candidate));
    for (const worthOf of criteria) {
      if (left.length === 1) break;
      let [best, kept] = [-Infinity, []];
      for (const candidate of left) {
        const worth = +worthOf(candidate);
        if (worth > best) [best, kept] = [worth, []];
        if (worth === best) kept.push(candidate);
      }
      left = kept;
    }
    return left.reduce((a, b) => (b.name < a.name ? b : a));
  };
  const sets = candidateSets();
  if (sets.some((set) => pick(set) !== choose(set))) throw new Error("The two lists disagree.");
  return () => [sets.filter(pick).length];
};

export const JOBS = {
  "boardgame.io, Connect Four": { of: "moves", start: randomGames },
  "json-logic-engine, generating code": { of: "picks", start: picking((engine, rule) => engine.build(rule)) },
  "json-logic-engine, interpreting": {
    of: "picks",
    start: picking((engine, rule) => (data) => engine.run(rule, data)),
  },
  "boardgame.io's MCTSBot": { start: mcts },
  "search, Connect Four": {
    of: "boardgame.io's MCTSBot",
    least: 100,
    async start() {
      const [match, bot] = [
        (await loadGame("connect-four")).start({ seed: 1 }),
        new SearchBot(1, { iterations: ITERATIONS }),
      ];
      return () => (bot.choose(match), [ITERATIONS]);
    },
  },
};

// Each feature of the library on a usual input and on ten times as much, counted in cards or choices.
import { checkGame, exportSheet, formatFiles, gameSchema, printGame } from "../../dist/authoring.js";
import { compileGame, driveSeats, loadGame, loadSources, simulate } from "../../dist/node.js";

/** Cards that all differ, in a deck that is drawn from until `turns` have been played. */
function generated(cards, turns = 10) {
  const card = (_, i) =>
    `  c${i}: { kind: tool, name: Tool ${i}, size: ${i % 7}, use: "if my wood > ${i}, pay 1 wood otherwise gain ${i % 5} wood" }`;
  return {
    "game.yaml": `game:
  name: Mill
  setup: shuffle deck
  play: repeat ${turns / 2} times, as each of players, deal 3 from deck to row then take then move row to used
resources: { wood: {} }
kinds: { tool: { starts_in: deck, fields: { size: number, use: effect } } }
zones: { deck: { holds: tool, seen_by: nobody, refills_from: used }, row: { holds: tool }, used: { holds: tool } }
actions: { take: { for: tool in row, does: do use of tool } }
cards:
${Array.from({ length: cards }, card).join("\n")}
`,
  };
}

/** Ten times the input may take twelve times as long. `prepare` gives the work for one size. */
function scaling(name, usual, unit, prepare) {
  const job = (size) => async () => {
    const work = await prepare(size);
    return async () => (await work(), [size]);
  };
  const [small, large] = [usual, 10 * usual].map(
    (size) => `${name}, ${size.toLocaleString("en-US")} ${unit}`,
  );
  return { [small]: { start: job(usual) }, [large]: { of: small, least: 10 / 12, start: job(10 * usual) } };
}

const onSources = (work) => (cards) => {
  const sources = { files: generated(cards), mods: [], options: {} };
  return () => work(sources);
};

const onGame = (work) => (cards) => {
  const game = compileGame(generated(cards));
  return () => work(game);
};

async function played(choices) {
  const match = compileGame(generated(100, choices)).start({ seats: ["random", "random"], seed: 1 });
  await driveSeats(match);
  return match;
}

const automatown = (idleCards) => async () => {
  const { files } = await loadSources("automatown", {}, false);
  const card = (_, i) =>
    `  idle_${i}: { kind: blueprint, name: Idle, copies: 0, cost: 1 low_head, strength: ${i % 9}, ability: gain ${i} scrap }`;
  const mods = [
    `mod: { name: Idle, for: automatown }\ncards:\n${Array.from({ length: idleCards }, card).join("\n")}`,
  ];
  const game = compileGame(files, { mods });
  return () => [simulate(game, { seats: ["random", "random"], games: 50, seed: 1 }).choices];
};

export const JOBS = {
  ...scaling(
    "compileGame",
    1000,
    "cards",
    onSources(({ files }) => compileGame(files)),
  ),
  ...scaling("checkGame", 1000, "cards", onSources(checkGame)),
  ...scaling("formatFiles", 300, "cards", onSources(formatFiles)),
  ...scaling("gameSchema", 1000, "cards", onSources(gameSchema)),
  ...scaling("printGame", 1000, "cards", onGame(printGame)),
  ...scaling(
    "exportSheet",
    1000,
    "cards",
    onGame((game) => exportSheet(game, { format: "csv" })),
  ),
  ...scaling("driveSeats", 1000, "choices", (choices) => () => played(choices)),
  ...scaling("restore with its log", 1000, "choices", async (choices) => {
    const match = await played(choices);
    return () => match.game.restore(match.save()).log(0);
  }),
  "Automatown, no idle cards": { start: automatown(0) },
  "Automatown, 10,000 idle cards": {
    of: "Automatown, no idle cards",
    least: 1 / 1.1,
    start: automatown(10_000),
  },
  "Loading Doomtown and seating its automa": {
    of: "node -e 0",
    start: () => async () => (
      (await loadGame("doomtown")).start({ seats: ["human", "automa"], seed: 1 }),
      [1]
    ),
  },
  "Doomtown's companion, answers": {
    of: "picks",
    async start() {
      const game = await loadGame("doomtown");
      return () => {
        const companion = game.companion({ seed: 1 });
        for (let i = 0; i < 200; i++) companion.answer(companion.prompt.choices.at(i % 2 ? 0 : -1).id);
        return [200];
      };
    },
  },
};

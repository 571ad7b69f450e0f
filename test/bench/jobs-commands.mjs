// Whole commands, start-up included. Two workers can beat one only while a second core is idle.
import { importAndCheck, runCommands, simulateOn } from "./commands.mjs";

const GAMES = 4_000_000;
const MOD = { "mod.yaml": "mod: { name: M, for: automatown }\ncards: { rust_bucket: { strength: 3 } }\n" };

const doing = (units, work) => () => () => (work(), [units]);
const command = (text, least) => ({
  [text]: { of: "node -e 0", least, start: doing(1, () => runCommands([text], MOD)) },
});

export const JOBS = {
  ...command("check automatown", 0.1),
  ...command("check doomtown"),
  ...command("play automatown --seed 1"),
  ...command("test automatown"),
  ...command("schema automatown"),
  ...command("format automatown --check"),
  ...command("print automatown --out cards.html"),
  ...command("export automatown --out cards.xlsx"),
  ...command("new game mine"),
  ...command("compare automatown --mod mod.yaml --games 100 --seed 1"),
  "import and check, 1,000 cards": { start: doing(1000, () => importAndCheck(1000)) },
  "import and check, 10,000 cards": {
    of: "import and check, 1,000 cards",
    least: 10 / 12,
    start: doing(10_000, () => importAndCheck(10_000)),
  },
  "simulate, one worker": { start: doing(GAMES, () => simulateOn(1, GAMES)) },
  "simulate, two workers": {
    of: "simulate, one worker",
    least: 1.7,
    start: doing(GAMES, () => simulateOn(2, GAMES)),
  },
};

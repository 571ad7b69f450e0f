import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const CLI = path.resolve("dist/cli.cjs");
const TELL_MEMORY = path.resolve("test/bench/tell-memory.cjs");

/** Runs commands in a fresh folder that holds `files`, and gives the most memory that one held, in megabytes. */
export function runCommands(commands, files = {}) {
  const cwd = mkdtempSync(path.join(tmpdir(), "cogwright-"));
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(cwd, name), text);
    const peaks = commands.map((command) => {
      const args = ["--require", TELL_MEMORY, CLI, ...command.split(" ")];
      const { status, stderr } = spawnSync(process.execPath, args, {
        cwd,
        encoding: "utf8",
        stdio: ["ignore", "ignore", "pipe"],
      });
      if (status !== 0) throw new Error(`${command}: ${stderr}`);
      return Number(stderr.trim().split("\n").at(-1)) / 1024;
    });
    return Math.round(Math.max(...peaks));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export function importAndCheck(cards) {
  const row = (_, i) =>
    `Robot ${i},1 low_head + ${1 + (i % 3)} low_arms,${i % 9},gain ${i} scrap then upgrade 1`;
  const sheet = ["name,cost,strength,ability", ...Array.from({ length: cards }, row)].join("\n");
  return runCommands(
    ["import automatown cards.csv --kind blueprint --out mod", "check automatown --mod mod"],
    { "cards.csv": sheet },
  );
}

export const simulateOn = (workers, games) =>
  runCommands([`simulate connect-four --seed 1 --games ${games} --workers ${workers}`]);

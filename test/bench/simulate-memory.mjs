// The most memory that `simulate` holds, all threads together. A million games must stay under 300 MB.
import { spawnSync } from "node:child_process";

const PROBE = 'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const rows = [100_000, 1_000_000, 10_000_000].map((games) => {
  const args = `simulate connect-four --seed 1 --workers 2 --games ${games}`.split(" ");
  const { stderr } = spawnSync(process.execPath, ["--import", PROBE, "dist/cli.cjs", ...args], {
    encoding: "utf8",
  });
  return { games, MB: Math.round(Number(stderr.trim().split("\n").at(-1)) / 1024) };
});
console.table(rows);

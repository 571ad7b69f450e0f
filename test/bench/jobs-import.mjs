// Ten times the cards may take twelve times the time and memory. An import checks what it writes.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** Imports a sheet of different cards with the command, and gives its peak memory in kilobytes. */
function importCards(count) {
  const folder = mkdtempSync(path.join(tmpdir(), "cogwright-"));
  try {
    const rows = Array.from(
      { length: count },
      (_, i) => `Robot ${i},1 low_head + ${1 + (i % 3)} low_arms,${i % 9},gain ${i} scrap then upgrade 1`,
    );
    const sheet = path.join(folder, "blueprints.csv");
    writeFileSync(sheet, ["name,cost,strength,ability", ...rows].join("\n"));
    const command = ["dist/cli.cjs", "import", "automatown", sheet, "--out", path.join(folder, "mod")];
    const output = execFileSync(process.execPath, ["--import", REPORT_MEMORY, ...command]);
    return Number(`${output}`.trim().split("\n").at(-1));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const importing = (count) => () => () => (importCards(count), [count]);

export const IMPORT_JOBS = {
  "import 1,000 cards": { start: importing(1000) },
  "import 10,000 cards": { of: "import 1,000 cards", least: 10 / 12, start: importing(10_000) },
};

/** The peak memory for 10,000 cards as a ratio of that for 1,000, which must be at most 12. */
export const importMemoryRatio = () => importCards(10_000) / importCards(1000);

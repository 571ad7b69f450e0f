import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { whole } from "../balance/figures.ts";
import type { Simulator } from "../balance/simulator.ts";
import type { Failure, Tally } from "../balance/tally.ts";
import { saveName } from "./save-keeper.ts";
import { forShell, print } from "./terminal.ts";

/** Says what went wrong, on standard error. A save that cannot be written does not cost the run's result. */
export async function saveFailures(
  simulator: Simulator,
  failures: readonly Failure[],
  folder: string,
  label = "",
): Promise<void> {
  const { games, plan } = simulator;
  const told = new Set<string>();
  for (const { game, error } of failures) {
    const stem = `${games[0].id}-seed-${plan.seed}-game-${game + 1}`;
    const outcome = await writeNew((n) => path.join(folder, saveName(stem, n)), simulator.save(game)).then(
      (file) => `See it with play --load ${forShell(file)}`,
      (fault: Error) => `It could not be saved: ${fault.message}`,
    );
    const detail = error === null || told.has(error) ? [] : [error];
    told.add(error ?? "");
    print(
      [
        `Game ${whole(game + 1)}${label} hit ${error === null ? "the cap" : "an error"}. ${outcome}`,
        ...detail,
      ],
      process.stderr,
    );
  }
}

/** A run in which errors let no game finish has no result, and its rules are at fault. */
export function failIfBroken({ finished, errors }: Tally): void {
  if (finished === 0 && errors > 0) process.exitCode = 1;
}

/** Never writes over a file; one that already holds this text will do. */
async function writeNew(nameOf: (attempt: number) => string, text: string): Promise<string> {
  await mkdir(path.dirname(nameOf(1)), { recursive: true });
  for (let n = 1; ; n++) {
    const file = nameOf(n);
    try {
      await writeFile(file, text, { flag: "wx" });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      if ((await readFile(file, "utf8").catch(() => undefined)) === text) return file;
    }
  }
}

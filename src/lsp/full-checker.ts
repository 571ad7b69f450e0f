import { setTimeout } from "node:timers/promises";
import { Piscina } from "piscina";
import type { PlacedDiagnostic } from "../authoring/language/index.ts";
import type { CheckOrder } from "./check-worker.ts";
import type { OpenProject } from "./open-project.ts";

/** The full check waits for a pause in the typing, since a keystroke would outdate it. */
const PAUSE_MS = 250;

/** Checks whole projects in another thread, one at a time. */
export class FullChecker {
  private readonly thread = new Piscina<CheckOrder, PlacedDiagnostic[]>({
    filename: new URL("check-worker.cjs", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // A keystroke comes first where cores are few.
    niceIncrement: 10,
  });
  private last: Promise<unknown> = Promise.resolve();

  /** Gives whether the project has new diagnostics, which it has not if it changed meanwhile. */
  async check(project: OpenProject, all: readonly OpenProject[]): Promise<boolean> {
    const { key, sources } = project;
    const isWanted = (): boolean => project.sources === sources && project.needsFullCheck;
    await setTimeout(PAUSE_MS);
    const check = this.last.then(async () => {
      if (!isWanted()) return false;
      const found = await this.thread.run({ key, sources, kept: all.map((each) => each.key) });
      if (!isWanted()) return false;
      project.takeFullCheck(found);
      return true;
    });
    this.last = Promise.allSettled([check]);
    return check;
  }
}

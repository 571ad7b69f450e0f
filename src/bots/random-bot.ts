import type { Stage } from "../engine/run/stage.ts";
import { randomBelow } from "../engine/state/random.ts";
import { OPTION_COUNT } from "../engine/state/registers.ts";
import { Bot } from "./bot.ts";

/** Picks uniformly. */
export class RandomBot extends Bot {
  /** A position among `count` choices. A forced choice uses no randomness. */
  pick(count: number): number {
    return count > 1 ? randomBelow(this.words, 0, count) : 0;
  }

  /** @internal */
  decide({ machine }: Stage): number {
    return this.pick(machine.s[OPTION_COUNT]!);
  }
}

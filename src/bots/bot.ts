import { InputError } from "../engine/input-error.ts";
import type { Match } from "../engine/match.ts";
import { choiceIds } from "../engine/present/list-choices.ts";
import type { Stage } from "../engine/run/stage.ts";
import { RANDOM_WORDS, seedRandom } from "../engine/state/random.ts";

/** Keeps bots' numbers unrelated to the shuffles of a match with the same seed. */
const BOT_STREAM = 1;

/** Picks among the choices offered. It has a generator of its own, so a replay does not need it. */
export abstract class Bot {
  protected readonly words = new Int32Array(RANDOM_WORDS);

  constructor(seed: number) {
    this.reseed(seed);
  }

  reseed(seed: number): void {
    seedRandom(this.words, 0, seed, BOT_STREAM);
  }

  /** The id of the choice that it would make. The match stays as it is. */
  choose(match: Match): string {
    const stage = match.enter();
    if (!stage.machine.menu) throw new InputError("The game is over.");
    const option = this.decide(stage);
    return choiceIds(stage.machine)[option]!;
  }

  /** @internal The position of its pick among the options of the waiting menu. */
  abstract decide(stage: Stage): number;
}

import { RANDOM_WORDS, randomBelow, seedRandom } from "../engine/state/random.ts";

/** Keeps bots' numbers unrelated to the shuffles of a match with the same seed. */
const BOT_STREAM = 1;

/** Picks uniformly. It has a generator of its own, so a replay does not need it. */
export class RandomBot {
  readonly #words = new Int32Array(RANDOM_WORDS);

  constructor(seed: number) {
    this.reseed(seed);
  }

  reseed(seed: number): void {
    seedRandom(this.#words, 0, seed, BOT_STREAM);
  }

  /** A position among `count` choices. A forced choice uses no randomness. */
  pick(count: number): number {
    return count > 1 ? randomBelow(this.#words, 0, count) : 0;
  }
}

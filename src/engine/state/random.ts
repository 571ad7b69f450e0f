// xoshiro128** by Blackman and Vigna, on four integers of any array, so that it can live in the state.

export const RANDOM_WORDS = 4;

const GOLDEN = 0x9e3779b9;

/** MurmurHash3's finaliser: every bit of the input reaches every bit of the output. */
export function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** `seed` is any safe integer. Generators with different `stream`s are unrelated. */
export function seedRandom(words: Int32Array, at: number, seed: number, stream = 0): void {
  const high = scramble((Math.floor(seed / 2 ** 32) | 0) ^ scramble(stream + 1));
  let x = seed | 0;
  for (let i = 0; i < RANDOM_WORDS; i++)
    words[at + i] = x = scramble((x + GOLDEN) | 0) ^ (i === 1 ? high : 0);
  // The first output reads only the second word, so let the others reach it.
  randomBelow(words, at, 1);
}

/** An integer from 0 up to, but without, `bound`. */
export function randomBelow(words: Int32Array, at: number, bound: number): number {
  const a = words[at]!;
  const b = words[at + 1]!;
  const c = words[at + 2]! ^ a;
  const d = words[at + 3]! ^ b;
  words[at] = a ^ d;
  words[at + 1] = b ^ c;
  words[at + 2] = c ^ (b << 9);
  words[at + 3] = (d << 11) | (d >>> 21);
  const fivefold = Math.imul(b, 5);
  return ((Math.imul((fivefold << 7) | (fivefold >>> 25), 9) >>> 0) * 2 ** -32 * bound) | 0;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

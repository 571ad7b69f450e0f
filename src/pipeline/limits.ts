const MEGABYTE = 1024 * 1024;

/** YAML reads at about a megabyte a second, so these bound the wait for a stranger's content. */
export const MAX_FILE_BYTES = 16 * MEGABYTE;
export const MAX_GAME_BYTES = 64 * MEGABYTE;
export const MAX_SAVE_BYTES = 128 * MEGABYTE;

/** Copies count, since each is a thing on the table. */
export const MAX_CARDS = 50_000;

/** Values that aliases may add to a game with its mods: a few lines of them can otherwise stand for billions. A text counts once more for every 16 characters. */
export const MAX_ALIASED_VALUES = 1_000_000;

/** Each unknown name is compared with every valid one, so the search for faults must stop somewhere. */
export const MAX_FAULTS = 1000;

export const GAME_TOO_LARGE = `A game with its mods may hold at most ${inMegabytes(MAX_GAME_BYTES)}.`;

export function inMegabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}

/** Whether a text takes more than `limit` bytes as UTF-8, which needs one to three for each unit. */
export function exceedsBytes(texts: readonly string[], limit: number): boolean {
  const units = texts.reduce((sum, text) => sum + text.length, 0);
  if (units > limit || units * 3 <= limit) return units > limit;
  return texts.reduce((sum, text) => sum + new TextEncoder().encode(text).length, 0) > limit;
}

export const MAX_GRID_SIDE = 200;

/** Each of these is set against every other, or against every card, somewhere. */
export const MAX_KINDS = 500;
export const MAX_FIELDS = 2000;
export const MAX_RESOURCES = 500;
export const MAX_CELLS = 50_000;

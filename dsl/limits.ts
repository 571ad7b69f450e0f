/** Deeper text is refused, so that no input can overflow the parser's stack. */
export const MAX_NESTING = 100;

/** Depth of one rule once the rules that it uses are written out in it; bounds the compiler's stack. */
export const MAX_EXPANDED_DEPTH = 500;

/** Named expressions are compiled in place, so a few that each use another twice could fill the memory. */
export const MAX_EXPANDED_SIZE = 200_000;

/** Values in one generated text, and characters for each. A wording that names its argument twice doubles at each level. */
export const MAX_DESCRIBED_PARTS = 5000;
export const MAX_DESCRIBED_LENGTH = 2000;

export const MAX_INTEGER = 2 ** 31 - 1;
export const MIN_INTEGER = -(2 ** 31);

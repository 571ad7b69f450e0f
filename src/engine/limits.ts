/** Rounds of loops, calls and members of lists gone through between two choices; more is taken for an endless loop. */
export const MAX_STEPS = 10_000_000;

/** Integers of working memory for calls and lists, beyond an allowance for each thing on the table. */
export const STACK_SIZE = 1 << 20;

/** How deep `can do` may ask about effects that themselves ask; each level uses the JavaScript stack. */
export const MAX_NESTED_TESTS = 8;

/** Decisions after which a simulated game counts as unfinished. */
export const DEFAULT_MAX_DECISIONS = 20_000;

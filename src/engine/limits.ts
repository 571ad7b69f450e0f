/** Rounds of loops, calls and members of lists gone through between two choices; more is taken for an endless loop. */
export const MAX_STEPS = 10_000_000;

/** Integers of working memory for calls and lists, beyond an allowance for each thing on the table. */
export const STACK_SIZE = 1 << 20;

/** How deep `can do`, triggers' conditions and `supposing` may lead to more of the same. */
export const MAX_NESTED_TESTS = 16;

/** Decisions after which a simulated game counts as unfinished. */
export const DEFAULT_MAX_DECISIONS = 20_000;

/** A choice met while looking ahead may look ahead once more; beyond that the cost would multiply. */
export const MAX_LOOK_AHEAD_DEPTH = 2;

/** Integers of memory for the outcomes of one decision; options past it are tried anew for each criterion. */
export const MAX_KEPT_OUTCOMES = 1 << 22;

/** Follow-up answers that one look-ahead plays out. */
export const MAX_DECISIONS_AHEAD = 100;

/** An automa that always says yes leaves an open-ended `may repeat` after this many rounds. */
export const MAX_AUTOMA_ROUNDS = 100;

/** Automas' decisions in a row before they are watched for going round in circles. */
export const DECISIONS_BEFORE_CYCLE_TEST = 64;

/** Verbs compiled in place for one call frame, and how deep; automas' overrides can multiply both. */
export const MAX_INLINED_RULES = 500_000;
export const MAX_INLINED_DEPTH = 500;

/** Changes that wait for a moment to end. Room for them is part of every copy of the state. */
export const MAX_TIMED_MODIFIERS = 128;

/** On a table with more things, values are not remembered for each, since that would take too much memory. */
export const MAX_REMEMBERED_THINGS = 4096;

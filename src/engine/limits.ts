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

/** Things on one table, parts and cells included, each counting once more for every 256 characters printed on it. */
export const MAX_THINGS = 500_000;

/** Things times the names of fields and zones, which is about what a table's memory comes to. */
export const MAX_TABLE_CELLS = 32_000_000;
export const MAX_PLACED_ZONES = 500_000;

/** Code with more parts than this in a row counts against the steps, so that a loop cannot hide much work in one. */
export const UNCOUNTED_PARTS = 256;
export const PARTS_PER_STEP = 4;

/** What compiling one part of a card's effect counts for, in steps. */
export const STEPS_PER_COMPILED_PART = 16;

/** Steps that automas and lists may take in all, with no choice from outside. */
export const MAX_UNATTENDED_STEPS = 20 * MAX_STEPS;

/** Characters in one value as it is worded, and members of a list that are named. */
export const MAX_WORDED_LENGTH = 2000;
export const MAX_WORDED_MEMBERS = 100;

/** What the log keeps between two choices from outside: characters, with 50 more for each line. */
export const MAX_LOGGED_AT_ONCE = 20_000_000;

export const STEPS_PER_TRIGGER_TEST = 4;

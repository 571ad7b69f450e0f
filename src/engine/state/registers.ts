// Fixed addresses at the start of the memory.
import { RANDOM_WORDS } from "./random.ts";

/** A zone is the address of three integers. Address 0 is both the empty zone and the empty list. */
export const FIRST = 0;
export const LAST = 1;
export const COUNT = 2;
export const ZONE_SIZE = 3;

/** The menu that waits for an answer; 0 once the game is over. */
export const MENU = 3;
export const CHOOSER = 4;
export const OPTION_COUNT = 5;
export const FRAME = 6;
/** Where the menu's options lie on the stack: one end for each branch, then the values. */
export const OPTIONS = 7;
/** The end of the stack, and so of the state. */
export const TOP = 8;
export const WINNER = 9;
export const ENDING = 10;
/** Where the verb that cards are responding to lies on the stack, with its actor and arguments. */
export const EVENT = 11;
export const RANDOM = 12;
export const REGISTER_COUNT = RANDOM + RANDOM_WORDS;

/** Every frame starts with these slots. */
export const RETURN_STEP = 0;
export const CALLER_FRAME = 1;
export const ACTOR = 2;
export const SELF = 3;
export const FRAME_HEADER = 4;

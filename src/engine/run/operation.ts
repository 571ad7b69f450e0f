import type { Site } from "../../../dsl/fault.ts";
import { MAX_INTEGER, MIN_INTEGER } from "../../../dsl/limits.ts";
import type { Memo } from "../compile/remember.ts";
import type { Sieve } from "../compile/sieve.ts";
import { Act } from "./act.ts";
import type { Leap, StepOrigin } from "./machine.ts";
import type { Menu } from "./menu.ts";

type Call = (fp: number, sp: number, value: number) => number;
type Do = (fp: number, sp: number, value: number) => void;
type Tell = (fp: number, sp: number) => void;

type Looping = Act.Round | Act.CountDown | Act.NextMember;

type Detailed =
  | { readonly action: Act.Call; readonly detail: Call }
  | { readonly action: Act.Do; readonly detail: Do }
  | { readonly action: Act.Tell; readonly detail: Tell }
  | { readonly action: Act.Leap; readonly detail: (fp: number, sp: number) => Leap }
  | { readonly action: Act.Enter | Act.EnterList | Act.Append; readonly detail: Operation }
  | { readonly action: Act.Sift | Act.SiftStored | Act.SiftChain; readonly detail: Sieve }
  | { readonly action: Act.Recall; readonly detail: Memo }
  | { readonly action: Act.Ask; readonly detail: Menu }
  | { readonly action: Looping; readonly detail: StepOrigin };

/** An act with what it needs. `at` is blamed for a fault. */
export type Action = { readonly n?: number; readonly at?: Site } & (
  Detailed | { readonly action: Exclude<Act, Detailed["action"]>; readonly detail?: undefined }
);

/** Where an operation's value comes from. */
export type Source = "constant" | "slot" | "address" | "top";

interface Fetch {
  /** An address or an `Offset`. */
  readonly offset: number;
  readonly operand: number;
  /** -1 where the offset counts from the frame, or the operand from the top of the stack; otherwise 0. */
  readonly mask: number;
}

interface Exit {
  readonly low: number;
  readonly high: number;
  readonly inside: Operation;
  readonly outside: Operation;
}

/**
 * One node of the compiled rules. It fetches a value, looks that up in at most two columns, acts on it, and
 * goes on by whether the result lies from `low` to `high`. Any part may be idle. Operations are built from
 * last to first, and each joins the one after it where their parts allow.
 */
export type Operation = Fetch &
  Action &
  Exit & { readonly column: number; readonly hop: number; readonly n: number; readonly at: Site };

export enum Offset {
  LastValue = -1,
  Operand = -2,
}

const NO_COLUMN = -1;
const NO_FETCH: Fetch = { offset: Offset.LastValue, operand: 0, mask: 0 };

/** Every operation comes from here, so that all have one shape. */
function create(
  { offset, operand, mask }: Fetch,
  column: number,
  hop: number,
  { action, n = 0, detail, at }: Action,
  { low, high, inside, outside }: Exit,
): Operation {
  return {
    offset,
    mask,
    column,
    action,
    n,
    low,
    high,
    inside,
    outside,
    hop,
    operand,
    detail,
    at,
  } as Operation;
}

function bare(action: Action, low: number, high: number, inside: Operation, outside: Operation): Operation {
  return create(NO_FETCH, NO_COLUMN, NO_COLUMN, action, { low, high, inside, outside });
}

/** Ends an expression with its value, or an effect until the next choice. */
export const FINISH = bare({ action: Act.Finish }, 0, 0, undefined as never, undefined as never);

/** Neither way may use the value, which is not even fetched where it is a constant. */
export function between(low: number, high: number, inside: Operation, outside: Operation): Operation {
  return bare({ action: Act.None }, low, high, inside, outside);
}

export function unlessZero(yes: Operation, no: Operation): Operation {
  return between(0, 0, no, yes);
}

function isBareTest({ offset, column, action }: Operation): boolean {
  return offset === Offset.LastValue && column === NO_COLUMN && action === Act.None;
}

export function act(action: Action, next: Operation): Operation {
  return isBareTest(next)
    ? create(NO_FETCH, NO_COLUMN, NO_COLUMN, action, next)
    : bare(action, MIN_INTEGER, MAX_INTEGER, next, next);
}

export function lookUp(column: number, next: Operation): Operation {
  const joined =
    next.offset === Offset.LastValue && next.hop === NO_COLUMN ? next : act({ action: Act.None }, next);
  return create(NO_FETCH, column, joined.column, joined, joined);
}

export function load(source: Source, operand: number, next: Operation): Operation {
  if (source === "constant" && isBareTest(next))
    return operand >= next.low && operand <= next.high ? next.inside : next.outside;
  const joined = next.offset === Offset.LastValue ? next : act({ action: Act.None }, next);
  const isRead = source === "slot" || source === "address";
  const fetch = {
    offset: isRead ? operand : Offset.Operand,
    operand,
    mask: source === "slot" || source === "top" ? -1 : 0,
  };
  return create(fetch, joined.column, joined.hop, joined, joined);
}

/** Puts a constant in a slot. */
export function setSlot(slot: number, value: number, next: Operation): Operation {
  return load("constant", value, act({ action: Act.Store, n: slot }, next));
}

/** Puts the top of the stack in a slot. */
export function markTop(slot: number, next: Operation): Operation {
  return load("top", 0, act({ action: Act.Store, n: slot }, next));
}

/** Takes the stack back to the top that a slot holds. */
export function backTo(slot: number, next: Operation): Operation {
  return act({ action: Act.Release, n: slot }, next);
}

/**
 * The start of a loop in a rule, which counts as a step and takes the stack back to the top in `topSlot`.
 * `body` is given it, to lead back to.
 */
export function loop(
  rule: string,
  at: Site,
  topSlot: number,
  body: (again: Operation) => Operation,
  action: Looping = Act.Round,
): Operation {
  const round: Action = { action, n: topSlot, detail: { rule, at } };
  const start = act(round, FINISH);
  return Object.assign(start, act(round, body(start)));
}

export function doing(detail: Do, next: Operation): Operation {
  return act({ action: Act.Do, detail }, next);
}

/** Runs only where a recorder listens. */
export function telling(detail: Tell, next: Operation): Operation {
  return act({ action: Act.Tell, detail }, next);
}

/** A step that picks what follows it, with `machine.goTo`. */
export function leaping(detail: (fp: number, sp: number) => Leap): Operation {
  return act({ action: Act.Leap, detail }, FINISH);
}

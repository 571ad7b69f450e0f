import type { Kinds } from "../../../dsl/model/types.ts";
import { Act } from "../run/act.ts";
import { act, FINISH, load, type Action, type Operation } from "../run/operation.ts";
import type { Frame } from "./frame.ts";

/**
 * A compiled expression, given its frame and the free top of the stack. A single value is returned; a
 * list or bundle is pushed at `sp`, and the new top is returned.
 */
export type Run = (fp: number, sp: number) => number;

/** The same as operations, which leave the value to `next`. */
export type Emit = (next: Operation) => Operation;

/** A compiled effect with all that follows it. */
export type Step = Operation;

export type Text = (fp: number, sp: number) => string;

/** Among the slots that code reads, this stands for the state. */
export const STATE = -1;

/** An expression, with what is known of its shape, from which its users pick faster operations. */
export interface Code {
  readonly emit: Emit;
  readonly run: Run;
  /** Code that reads nothing is worked out once, at compile time. */
  readonly reads: ReadonlySet<number>;
  readonly constant: number | undefined;
  /** It is the value in this slot of the frame. */
  readonly slot: number | undefined;
  /** It is never `nothing`. */
  readonly present: boolean | undefined;
  /** It is `nothing` or of these kinds, which may be fewer than the type of the name that it is given. */
  readonly kinds: Kinds | undefined;
  readonly isNeverNegative: boolean | undefined;
  /** It is known to be a thing that the present eyes see, or nothing. */
  readonly seen: boolean | undefined;
  readonly isRemembered: boolean | undefined;
  /** It is a column's value for the thing in a slot. */
  readonly cell: Cell | undefined;
  /** It is the value at this address. */
  readonly address: number | undefined;
  readonly comparison: Comparison | undefined;
  /** It holds when all of these do. */
  readonly conjuncts: readonly Code[] | undefined;
  /** It holds when either of these does. */
  readonly disjuncts: readonly [Code, Code] | undefined;
  /** A list that already lies in memory, at the address that this gives. */
  readonly stored: Code | undefined;
  /** A list that is the contents of this zone. */
  readonly zone: Code | undefined;
  /** A list of `first` and all that follow it by the column at `link`. */
  readonly chain: { readonly first: Code; readonly link: Code } | undefined;
  /** A list that can stop early: this pushes no more than its first member. */
  readonly firstOnly: Emit | undefined;
}

export interface Cell {
  readonly column: Code;
  readonly slot: number;
  /** Where given, the column holds an address, and the value lies this far past it: a zone's count, say. */
  readonly hop?: number | undefined;
}

export interface Comparison {
  readonly value: Code;
  readonly relation: "=" | "<=" | ">=";
  readonly bound: Code;
  readonly negated: boolean;
}

const NO_READS: ReadonlySet<number> = new Set();

/** Stands among the parts of code that depends on the state. */
export const LIVE: Pick<Code, "reads"> = { reads: new Set([STATE]) };

/** All code has one shape, since V8 is slow to spread an object into one with more keys. */
export function createCode(emit: Emit, run: Run, reads: Code["reads"]): Code {
  return {
    emit,
    run,
    reads,
    constant: undefined,
    slot: undefined,
    present: undefined,
    kinds: undefined,
    isNeverNegative: undefined,
    seen: undefined,
    isRemembered: undefined,
    cell: undefined,
    address: undefined,
    comparison: undefined,
    conjuncts: undefined,
    disjuncts: undefined,
    stored: undefined,
    zone: undefined,
    chain: undefined,
    firstOnly: undefined,
  };
}

/** The same code, with more known of it. */
export function known(code: Code, facts: Partial<Code>): Code {
  return Object.assign({ ...code }, facts);
}

const [ZERO, ONE] = [createConstant(0), createConstant(1)];

export const EMPTY_LIST = known(unwrittenList(0), { stored: constant(0) });

/** A list of whatever lies past the top of the stack, for where only its length matters. */
export function unwrittenList(length: number): Code {
  return createCode(
    (next) => load("top", length, next),
    (_, sp) => sp + length,
    NO_READS,
  );
}

export function constant(value: number): Code {
  return value === 0 ? ZERO : value === 1 ? ONE : createConstant(value);
}

function createConstant(value: number): Code {
  const code = createCode(
    (next) => load("constant", value, next),
    () => value,
    NO_READS,
  );
  return Object.assign(code, { constant: value, present: value !== 0 });
}

/** Code that a function works out from `parts`. It reads all that they read. */
export function made(run: Run, ...parts: Pick<Code, "reads">[]): Code {
  return createCode((next) => act({ action: Act.Call, detail: run }, next), run, readsOf(parts));
}

/** Code that operations work out from `parts`. */
export function assembled(
  { machine }: Pick<Frame, "machine">,
  emit: Emit,
  ...parts: Pick<Code, "reads">[]
): Code {
  let first: Operation | undefined;
  return createCode(emit, (fp, sp) => machine.perform((first ??= emit(FINISH)), fp, sp), readsOf(parts));
}

/** What an action makes of a value. */
export function applying(action: Action, value: Code, frame: Frame, ...parts: Pick<Code, "reads">[]): Code {
  return assembled(frame, (next) => value.emit(act(action, next)), value, ...parts);
}

/** Making sets is most of the cost of compiling, so one that already holds all is shared. */
export function readsOf(parts: readonly Pick<Code, "reads">[]): ReadonlySet<number> {
  let largest = NO_READS;
  for (const { reads } of parts) if (reads.size > largest.size) largest = reads;
  let all: Set<number> | undefined;
  for (const { reads } of parts)
    if (reads !== largest)
      for (const slot of reads) if (!largest.has(slot)) (all ??= new Set(largest)).add(slot);
  return all ?? largest;
}

/** For code that fills `slots` itself, so that they are no concern of its users. */
export function owning(slots: readonly number[], code: Code): Code {
  if (!slots.some((slot) => code.reads.has(slot))) return code;
  const reads = new Set(code.reads);
  for (const slot of slots) reads.delete(slot);
  return known(code, { reads });
}

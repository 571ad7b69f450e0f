import { comparisonOf, type Code, type Step } from "./code.ts";
import type { Binding, Frame } from "./frame.ts";
import { Test } from "./operand.ts";

/** Where a block goes when it ends. */
export interface Exits {
  readonly next: Step;
  /** After `stop`: the end of the verb, action or card effect. */
  readonly stop: Step;
  /** Inside `try`: rolls back. */
  readonly abort?: Step | undefined;
  /** Where looking ahead from a choice in this block stops. */
  readonly boundary?: number | undefined;
  /** The rule that the block is written in, for messages. */
  readonly rule: string;
}

/** Where one instruction goes: `next` is the instruction after it, `fail` the end of its block. */
export interface Flow extends Exits {
  readonly fail: Step;
}

/** Compiles only the side that a constant condition leaves. */
export function branch(condition: Code, whenTrue: () => Step, whenFalse: () => Step, { s }: Frame): Step {
  if (condition.constant !== undefined) return condition.constant ? whenTrue() : whenFalse();
  const [test, yes, no] = [new Test(comparisonOf(condition), s), whenTrue(), whenFalse()];
  return (fp, sp) => (test.get(fp, sp) !== 0 ? yes(fp, sp) : no(fp, sp));
}

export function after({ fill }: Binding, next: Step): Step {
  const prepare = fill?.run;
  return prepare ? (fp, sp) => next(fp, prepare(fp, sp)) : next;
}

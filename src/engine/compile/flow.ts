import { Act } from "../run/act.ts";
import { act, unlessZero } from "../run/operation.ts";
import type { Code, Step } from "./code.ts";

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
export function branch(condition: Code, whenTrue: () => Step, whenFalse: () => Step): Step {
  if (condition.constant !== undefined) return condition.constant ? whenTrue() : whenFalse();
  return condition.emit(unlessZero(whenTrue(), whenFalse()));
}

export function storing(slot: number, value: Code, next: Step): Step {
  return value.emit(act({ action: Act.Store, n: slot }, next));
}

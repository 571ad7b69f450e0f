import type { Site } from "../../../dsl/fault.ts";
import type { Variable } from "../../../dsl/model/program.ts";
import { isSequence } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { Act } from "../run/act.ts";
import { act, FINISH, type Operation } from "../run/operation.ts";
import { assembled, LIVE, STATE, type Code, type Emit } from "./code.ts";
import type { Frame } from "./frame.ts";

/** Past this many parts, a call costs little beside the work, and writing it out at each use costs much. */
const LARGEST_WRITTEN_OUT = 50;

/** An expression with a frame of its own. `slots` take its names' values, and then the eyes, if it has any. */
export interface SharedExpression {
  readonly frame: Frame;
  readonly slots: readonly number[];
  readonly value: Code;
  first?: Operation;
}

/** The value of a named expression or derived field, whose names must already be bound. */
export function compileValueOf(rule: Rule, at: Site, caller: Frame): Code {
  if (rule.size <= LARGEST_WRITTEN_OUT || caller.overridden.size > 0) return caller.compile(rule.value!);
  const { eyes } = caller;
  const names = [
    rule.usesMe ? rule.me : undefined,
    rule.subject,
    ...rule.parameters.map(({ variable }) => variable),
  ].filter((name) => name !== undefined);
  const shared = sharedExpression(rule, names, caller);
  const { frame, slots, value } = shared;
  // One that is large only through others that it uses is no more than a call of them.
  if (frame.parts <= LARGEST_WRITTEN_OUT) return caller.compile(rule.value!);
  for (const field of frame.modifiedFields) caller.modifiedFields.add(field);
  caller.uncounted += frame.uncounted;
  const passed = [...names.map((name) => caller.variable(name)), ...(eyes ? [eyes] : [])]
    .map((code, i) => ({ code, slot: slots[i]! }))
    .filter(({ slot }) => value.reads.has(slot));
  const action = isSequence(rule.value!.type) ? Act.EnterList : Act.Enter;
  // Names and eyes are read without the stack, so they can go straight into the new frame.
  const emit: Emit = (next) =>
    passed.reduceRight(
      (rest, { code, slot }) => code.emit(act({ action: Act.Pass, n: slot }, rest)),
      act({ action, n: frame.size, at, detail: (shared.first ??= value.emit(FINISH)) }, next),
    );
  const reads = [...passed.map(({ code }) => code), ...(value.reads.has(STATE) ? [LIVE] : [])];
  return assembled(caller, emit, ...reads);
}

function sharedExpression(rule: Rule, names: readonly Variable[], caller: Frame): SharedExpression {
  const known = caller.machine.sharedExpressions[caller.eyes ? "limited" : "allSeeing"];
  if (!known.has(rule)) {
    const frame = caller.another();
    const slots = names.map((name) => frame.declare(name, name === rule.subject));
    if (caller.eyes) slots.push(frame.newSlot());
    frame.eyes = caller.eyes && frame.slotCode(slots.at(-1)!);
    known.set(rule, { frame, slots, value: frame.compile(rule.value!) });
  }
  return known.get(rule)!;
}

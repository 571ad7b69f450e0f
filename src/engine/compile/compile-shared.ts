import type { Site } from "../../../dsl/fault.ts";
import type { Variable } from "../../../dsl/model/program.ts";
import { isSequence } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { LIVE, made, STATE, type Code, type Run } from "./code.ts";
import { copyDown } from "./compile-list.ts";
import type { Frame } from "./frame.ts";

/** Past this many parts, a call costs little beside the work, and writing it out at each use costs much. */
const LARGEST_WRITTEN_OUT = 50;

/** An expression with a frame of its own. `slots` take its names' values, and then the eyes, if it has any. */
export interface SharedExpression {
  readonly frame: Frame;
  readonly slots: readonly number[];
  readonly value: Code;
}

/** The value of a named expression or derived field, whose names must already be bound. */
export function compileValueOf(rule: Rule, at: Site, caller: Frame): Code {
  if (rule.size <= LARGEST_WRITTEN_OUT || caller.overridden.size > 0) return caller.compile(rule.value!);
  const { s, machine, eyes } = caller;
  const names = [
    rule.usesMe ? rule.me : undefined,
    rule.subject,
    ...rule.parameters.map(({ variable }) => variable),
  ].filter((name) => name !== undefined);
  const { frame, slots, value } = sharedExpression(rule, names, caller);
  for (const field of frame.modifiedFields) caller.modifiedFields.add(field);
  caller.uncounted += frame.uncounted;
  const passed = [...names.map((name) => caller.variable(name)), ...(eyes ? [eyes] : [])]
    .map((code, i) => ({ code, slot: slots[i]! }))
    .filter(({ slot }) => value.reads.has(slot));
  const [{ size }, body] = [frame, value.run];
  const [operands, places] = [
    passed.map(({ code }) => caller.operand(code)),
    Int32Array.from(passed, ({ slot }) => slot),
  ];
  const isList = isSequence(rule.value!.type);
  const call: Run = (fp, sp) => {
    const top = machine.within(sp + size, at);
    for (let i = 0; i < operands.length; i++) s[sp + places[i]!] = operands[i]!.get(fp, top);
    const result = body(sp, top);
    return isList ? copyDown(s, top, result, sp) : result;
  };
  const reads = [...passed.map(({ code }) => code), ...(value.reads.has(STATE) ? [LIVE] : [])];
  return made(call, ...reads);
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

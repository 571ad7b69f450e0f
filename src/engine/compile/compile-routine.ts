import type { InstructionOf, TermOf } from "../../../dsl/model/program.ts";
import type { Machine } from "../run/machine.ts";
import { ACTOR, CALLER_FRAME, RETURN_STEP, SELF } from "../state/registers.ts";
import { wholeOf } from "../../../dsl/fault.ts";
import type { Code, Step } from "./code.ts";
import { compileBlock, type Flow } from "./compile-effect.ts";
import { compileEffectField, compilePossible } from "./compile-possible.ts";
import { Frame } from "./frame.ts";

/** A card's effect, which runs in a frame of its own. */
export interface Routine {
  readonly size: number;
  readonly start: number;
  readonly isPossible: Code;
}

/** Compiles an effect when it is first needed, so that cards that are never played cost nothing. */
export function routineOf(effect: number, machine: Machine, sp: number): Routine {
  return (machine.routines[effect] ??= compileRoutine(effect, machine, sp));
}

function compileRoutine(effect: number, machine: Machine, scratch: number): Routine {
  const { s, table } = machine;
  const rule = table.effects[effect]!;
  const frame = new Frame(machine, scratch);
  frame.define(rule.me, frame.slotCode(ACTOR, true));
  frame.define(rule.subject, frame.slotCode(SELF, true));
  const leave: Step = (fp) => {
    machine.sp = fp;
    machine.fp = s[fp + CALLER_FRAME]!;
    return s[fp + RETURN_STEP]!;
  };
  const isPossible = compilePossible(rule.body, frame);
  const body = compileBlock(rule.body, { next: leave, stop: leave, rule: rule.id }, frame);
  const start = machine.addStep({ rule: rule.id, at: wholeOf(rule.sources.main!) }, body);
  return { size: frame.size, start, isPossible };
}

export function compileDo(
  { args, me, at }: InstructionOf<"builtin">,
  { next, rule }: Flow,
  frame: Frame,
): Step {
  const { s, machine } = frame;
  const { card, slot, effect } = compileEffectField(args[0] as TermOf<"field">, frame);
  const [which, player] = [card.run, frame.compile(me!).run];
  const resume = machine.addStep({ rule, at }, next);
  return (fp, sp) => {
    s[fp + slot] = which(fp, sp);
    const number = effect(fp, sp);
    if (number === 0) return next(fp, sp);
    const routine = routineOf(number, machine, sp);
    s[sp + ACTOR] = player(fp, sp);
    s[sp + SELF] = s[fp + slot]!;
    s[sp + RETURN_STEP] = resume;
    s[sp + CALLER_FRAME] = fp;
    machine.fp = sp;
    machine.sp = machine.within(sp + routine.size, at);
    return routine.start;
  };
}

import type { InstructionOf, TermOf } from "../../../dsl/model/program.ts";
import { ACTOR, CALLER_FRAME, RETURN_STEP, SELF } from "../state/registers.ts";
import type { Code, Step } from "./code.ts";
import { compileEffectField, compilePossible } from "./compile-possible.ts";
import type { Frame } from "./frame.ts";
import type { Flow } from "./flow.ts";

/** A card's effect, which runs in a frame of its own. */
export interface Routine {
  readonly size: number;
  readonly start: number;
  readonly isPossible: Code;
}

/** Compiles an effect when it is first needed, so that cards that are never played cost nothing. */
export function routineOf(effect: number, caller: Frame, sp: number): Routine {
  return (caller.machine.routines[effect] ??= compileRoutine(effect, caller.another(sp)));
}

function compileRoutine(effect: number, frame: Frame): Routine {
  const { s, table, machine } = frame;
  const rule = table.effects[effect]!;
  frame.define(rule.me, frame.slotCode(ACTOR, true));
  frame.define(rule.subject, frame.slotCode(SELF, true));
  const leave: Step = (fp) => {
    machine.sp = fp;
    machine.fp = s[fp + CALLER_FRAME]!;
    return s[fp + RETURN_STEP]!;
  };
  const isPossible = compilePossible(rule.body, frame);
  const body = frame.compileBlock(rule.body, { next: leave, stop: leave, rule: rule.id });
  const start = machine.addStep({ rule: rule.id, at: frame.origin(rule) }, body);
  return { size: frame.size, start, isPossible };
}

export function compileDo(
  { args, me, at }: InstructionOf<"builtin">,
  { next, rule }: Flow,
  frame: Frame,
): Step {
  const { s, machine } = frame;
  const { card, slot, effect } = compileEffectField(args[0] as TermOf<"field">, frame);
  const [which, player] = [frame.operand(card), frame.operand(frame.compile(me!))];
  const resume = machine.addStep({ rule, at }, next);
  return (fp, sp) => {
    s[fp + slot] = which.get(fp, sp);
    const number = effect.get(fp, sp);
    if (number === 0) return next(fp, sp);
    const routine = routineOf(number, frame, sp);
    s[sp + ACTOR] = player.get(fp, sp);
    s[sp + SELF] = s[fp + slot]!;
    s[sp + RETURN_STEP] = resume;
    s[sp + CALLER_FRAME] = fp;
    machine.fp = sp;
    machine.sp = machine.within(sp + routine.size, at);
    return routine.start;
  };
}

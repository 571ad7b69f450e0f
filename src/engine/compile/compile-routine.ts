import { listed } from "../../../dsl/english/words.ts";
import { wholeOf, type Site } from "../../../dsl/fault.ts";
import type { InstructionOf, TermOf } from "../../../dsl/model/program.ts";
import type { Entry, Rule } from "../../../dsl/model/vocabulary.ts";
import { STACK_SIZE, STEPS_PER_COMPILED_PART } from "../limits.ts";
import type { Leap, Machine, StepOrigin } from "../run/machine.ts";
import { leaping } from "../run/operation.ts";
import { ACTOR, CALLER_FRAME, EVENT, RETURN_STEP, SELF } from "../state/registers.ts";
import { LIVE, made, type Code, type Step } from "./code.ts";
import { compileEffectField, compilePossible } from "./compile-possible.ts";
import type { Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";

/** Calls that never end are caught this far before the stack does, where the frames can still be read. */
const CALL_RESERVE = STACK_SIZE / 8;
const CALLS_TO_FIND_LOOP = 20;

/** A card's effect, which runs in a frame of its own. */
export interface Routine {
  readonly size: number;
  readonly start: Step;
  readonly origin: StepOrigin;
  readonly isPossible: Code;
}

/** Compiles an effect when it is first needed, so that cards that are never played cost nothing. */
function routineOf(effect: number, caller: Frame, sp: number): Routine {
  return (caller.machine.routines[effect] ??= compileRoutine(effect, caller.another(sp)));
}

function compileRoutine(effect: number, frame: Frame): Routine {
  const { s, table, machine } = frame;
  const rule = table.effects[effect]!;
  frame.define(rule.me, frame.slotCode(ACTOR, true));
  frame.define(rule.subject, frame.slotCode(SELF, true));
  defineEventNames(rule, frame);
  const leave = leaping((fp) =>
    machine.goTo(machine.resumptions[s[fp + RETURN_STEP]!]!.step, s[fp + CALLER_FRAME]!, fp),
  );
  const isPossible = compilePossible(rule.body, frame);
  const start = frame.compileBlock(rule.body, { next: leave, stop: leave, rule: rule.id });
  machine.fuel -= frame.parts * STEPS_PER_COMPILED_PART;
  if (machine.fuel < 0)
    throw machine.fault(
      "too-large",
      frame.origin(rule),
      "With the rules that they use written out, the effects met since the last choice are too large.",
    );
  return { size: frame.size, start, origin: { rule: rule.id, at: frame.origin(rule) }, isPossible };
}

/** The actor and arguments of the event that a text answers. Outside that event they are nothing. */
export function defineEventNames({ event, parameters }: Rule, frame: Frame): void {
  const { s, table } = frame;
  const verb = event && table.encode(event);
  parameters.forEach(({ variable }, i) =>
    frame.define(
      variable,
      made(() => (s[s[EVENT]!] === verb ? s[s[EVENT]! + 1 + i]! : 0), LIVE),
    ),
  );
}

/** Enters an effect, for a step to return. `resume` is the number of the step after it. */
export function callRoutine(
  effect: number,
  player: number,
  card: number,
  resume: number,
  frame: Frame,
  fp: number,
  sp: number,
  at: Site,
): Leap {
  const { s, machine } = frame;
  const routine = routineOf(effect, frame, sp);
  machine.noteUse(frame.table.effects[effect]!);
  s[sp + ACTOR] = player;
  s[sp + SELF] = card;
  s[sp + RETURN_STEP] = resume;
  s[sp + CALLER_FRAME] = fp;
  if (sp > machine.stackEnd - CALL_RESERVE) refuseEndlessCalls(machine, sp, at);
  // The call and its return are a step each.
  if ((machine.fuel -= 2) < 0) machine.overrun(routine.origin);
  return machine.goTo(routine.start, sp, machine.within(sp + routine.size, at));
}

/** Names the cards that keep setting each other off, if that is what has filled the stack. */
function refuseEndlessCalls(machine: Machine, fp: number, at: Site): void {
  const { s, table } = machine;
  const entries = new Set<Entry>();
  for (let depth = 0; depth < CALLS_TO_FIND_LOOP; depth++, fp = s[fp + CALLER_FRAME]!) {
    if (fp === table.stateEnd) return;
    entries.add(table.things[s[fp + SELF]!]!.entry);
  }
  const names = listed([...entries].map(({ name }) => `"${name}"`));
  const written = [...entries][0]!.values.values();
  const effect = [...written].find((value) => (value as Rule).sort === "effect") as Rule | undefined;
  const message = `The effects of ${names} lead back to themselves without end.`;
  throw machine.fault(
    "endless-loop",
    effect ? wholeOf(effect.sources.main!) : at,
    message,
    "What should stop this chain?",
  );
}

/** 1 if an effect can be begun, else 0. */
export function testRoutine(
  effect: number,
  player: number,
  card: number,
  frame: Frame,
  sp: number,
  at: Site,
): number {
  const { s, machine } = frame;
  const { isPossible, size } = routineOf(effect, frame, sp);
  if (isPossible.constant !== undefined) return isPossible.constant;
  s[sp + ACTOR] = player;
  s[sp + SELF] = card;
  return machine.nested(isPossible.run, sp, size, at);
}

export function compileDo({ args, me, at }: InstructionOf<"builtin">, { next }: Flow, frame: Frame): Step {
  const { s, machine } = frame;
  const { card, slot, effect } = compileEffectField(args[0] as TermOf<"field">, frame);
  const [which, player] = [frame.operand(card), frame.operand(frame.compile(me!))];
  const resume = frame.addResumption(next);
  return leaping((fp, sp) => {
    const self = (s[fp + slot] = which.get(fp, sp));
    const number = effect.get(fp, sp);
    return number === 0
      ? machine.goTo(next, fp, sp)
      : callRoutine(number, player.get(fp, sp), self, resume, frame, fp, sp, at);
  });
}

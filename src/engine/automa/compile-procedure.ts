import type { ProcedureStep } from "../../../dsl/model/automa.ts";
import type { InstructionOf, Term } from "../../../dsl/model/program.ts";
import { compileGuidedStep } from "../companion/compile-guided-step.ts";
import { constant, type Code, type Step } from "../compile/code.ts";
import { attempt } from "../compile/compile-attempt.ts";
import { allOf } from "../compile/compile-logic.ts";
import { branch, storing, type Exits, type Flow } from "../compile/flow.ts";
import type { Frame } from "../compile/frame.ts";
import { doing, leaping, loop, setSlot, telling, unlessZero } from "../run/operation.ts";

/** Where a step leads: `next` once it is done, `abort` if it was not possible. */
export interface StepExits extends Exits {
  readonly abort: Step;
}

/** Steps run with the automa's eyes: what it cannot see reads as nothing. */
export function compileProcedure(
  { procedure, me, at }: InstructionOf<"procedure">,
  flow: Flow,
  frame: Frame,
): Step {
  const { s, machine } = frame;
  const { firstPossible, start, steps, fallback } = procedure;
  const player = frame.compile(me);
  const [indexSlot, leftSlot, doneSlot, topSlot] = [
    frame.newSlot(),
    frame.newSlot(),
    frame.newSlot(),
    frame.newSlot(),
  ];
  return frame.within({ eyes: player }, () => {
    const rounds = loop(flow.rule, at, topSlot, (advance) => {
      const compile = (step: ProcedureStep, next: Step, abort: Step): Step =>
        compileStep(step, me, { ...flow, next, abort }, frame);
      const done = firstPossible ? flow.next : setSlot(doneSlot, 1, advance);
      const failed = firstPossible ? flow.fail : flow.next;
      const none = fallback ? compile(fallback, flow.next, failed) : failed;
      const compiled = steps.map((step) => compile(step, done, advance));
      const nextStep = (fp: number): Step => {
        if (s[fp + leftSlot]!-- === 0) return s[fp + doneSlot] === 0 ? none : flow.next;
        return compiled[s[fp + indexSlot]!++ % compiled.length]!;
      };
      return leaping((fp, sp) => machine.goTo(nextStep(fp), fp, sp));
    });
    const begin = (fp: number, sp: number, first: number): void => {
      s[fp + indexSlot] = ((first - 1) % steps.length) + steps.length;
      s[fp + leftSlot] = steps.length;
      s[fp + doneSlot] = 0;
      s[fp + topSlot] = sp;
    };
    return (start ? frame.compile(start) : constant(1)).emit(doing(begin, rounds.inside));
  });
}

function compileStep(step: ProcedureStep, me: Term, exits: StepExits, frame: Frame): Step {
  const { s, machine } = frame;
  const answerSlot = frame.declare(step.variable);
  const next = frame.compileBlock(step.afterwards, { ...exits, abort: undefined });
  if (frame.table.seating.isCompanion)
    return compileGuidedStep(step, me, answerSlot, { ...exits, next }, frame);

  const player = frame.operand(frame.compile(me));
  const name = nameOf(step);
  const markSlot = frame.newSlot();
  const impossible = telling((fp) => machine.recorder!.failStep(s[fp + markSlot]!), exits.abort);
  const answer = step.answer ? frame.compile(step.answer) : constant(1);
  const isFlag = step.variable.type.is === "flag";
  const run = attempt({ ...exits, next }, impossible, step.at, frame, (inner) => {
    const answered = storing(answerSlot, answer, isFlag ? unlessZero(inner.next, inner.abort) : inner.next);
    return frame.compileBlock(step.body, { ...inner, next: answered });
  });
  return doing(
    (fp, sp) => (s[fp + markSlot] = machine.recorder?.tryStep(player.get(fp, sp), exits.rule, name) ?? 0),
    branch(
      compileAll(step.conditions, frame),
      () => run,
      () => impossible,
    ),
  );
}

/** A step with no id of its own is known by what it says, unless that has values to be filled in. */
function nameOf({ id, instruction }: ProcedureStep): string {
  const isUnnamed = /^(step \d+|otherwise)$/.test(id);
  return isUnnamed && instruction?.every((part) => typeof part === "string") ? instruction.join("") : id;
}

export function compileAll(conditions: readonly Term[], frame: Frame): Code {
  return allOf(conditions, (condition) => frame.compile(condition), frame);
}

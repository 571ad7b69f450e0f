import type { Block, Instruction, InstructionOf } from "../../../dsl/model/program.ts";
import { randomBelow } from "../state/random.ts";
import { RANDOM } from "../state/registers.ts";
import { comparisonOf, type Code, type Step } from "./code.ts";
import { compileAttempt } from "./compile-attempt.ts";
import { compileFor, compileRepeat } from "./compile-loop.ts";
import { compileChoice, compileOptional } from "./compile-menu.ts";
import { compileHasArguments } from "./compile-possible.ts";
import { bindArguments } from "./compile-term.ts";
import { VERB_CODE } from "./compile-verb.ts";
import type { Binding, Frame } from "./frame.ts";
import { Test } from "./operand.ts";

/** Steps call each other directly, so a long run of them is cut at this depth to spare the JavaScript stack. */
const MAX_DIRECT_CALLS = 100;

/** Where a block goes when it ends. */
export interface Exits {
  readonly next: Step;
  /** After `stop`: the end of the verb, action or card effect. */
  readonly stop: Step;
  /** Inside `try`: rolls back. */
  readonly abort?: Step | undefined;
  /** The rule that the block is written in, for messages. */
  readonly rule: string;
}

/** Where one instruction goes: `next` is the instruction after it, `fail` the end of its block. */
export interface Flow extends Exits {
  readonly fail: Step;
}

/** `declined` makes the choice that opens the block optional, and is where declining leads. */
export function compileBlock(block: Block, exits: Exits, frame: Frame, declined?: Step): Step {
  const { machine, depths } = frame;
  // Each step is built from the next, so names are defined in a pass before.
  const bindings = block.map((instruction) => defineName(instruction, frame));
  const outerDeepest = frame.deepest;
  let next = exits.next;
  for (let i = block.length - 1; i >= 0; i--) {
    const instruction = block[i]!;
    const flow = { ...exits, next, fail: exits.abort ?? exits.next };
    frame.deepest = depths.get(next) ?? 0;
    next = compileInstruction(instruction, flow, frame, bindings[i], i === 0 ? declined : undefined);
    if (frame.deepest < MAX_DIRECT_CALLS) depths.set(next, frame.deepest + 1);
    else next = machine.jumpTo(machine.addStep({ rule: exits.rule, at: instruction.at }, next));
  }
  frame.deepest = Math.max(outerDeepest, depths.get(next) ?? 0);
  return next;
}

function defineName(instruction: Instruction, frame: Frame): Binding | undefined {
  if (instruction.op === "let")
    return frame.bind([[instruction.variable, frame.compile(instruction.value)]], instruction.at);
  if (instruction.op === "choose" || instruction.op === "roll") frame.declare(instruction.variable);
  return undefined;
}

function compileInstruction(
  instruction: Instruction,
  flow: Flow,
  frame: Frame,
  binding?: Binding,
  declined?: Step,
): Step {
  switch (instruction.op) {
    case "builtin":
      return VERB_CODE[instruction.name](instruction, flow, frame);
    case "call":
      return compileCall(instruction, flow, frame);
    case "let":
      return after(binding!, flow.next);
    case "require":
      return branch(
        frame.compile(instruction.condition),
        () => flow.next,
        () => flow.fail,
        frame,
      );
    case "stop":
      return flow.stop;
    case "group":
      return compileBlock(instruction.body, flow, frame);
    case "if":
      return branch(
        frame.compile(instruction.condition),
        () => compileBlock(instruction.body, flow, frame),
        () => compileBlock(instruction.otherwise, flow, frame),
        frame,
      );
    case "try":
      return compileAttempt(instruction, flow, frame);
    case "may":
      return compileOptional(instruction, flow, compileBlock(instruction.otherwise, flow, frame), frame);
    case "for":
      return compileFor(instruction, flow, frame);
    case "repeat":
      return compileRepeat(instruction, flow, frame);
    case "choose":
    case "menu":
      return compileChoice(instruction, flow, declined, frame);
    case "roll":
      return compileRoll(instruction, flow, frame);
  }
}

/** Compiles only the side that a constant condition leaves. */
export function branch(condition: Code, whenTrue: () => Step, whenFalse: () => Step, { s }: Frame): Step {
  if (condition.constant !== undefined) return condition.constant ? whenTrue() : whenFalse();
  const [test, yes, no] = [new Test(comparisonOf(condition), s), whenTrue(), whenFalse()];
  return (fp, sp) => (test.get(fp, sp) !== 0 ? yes(fp, sp) : no(fp, sp));
}

function after({ fill }: Binding, next: Step): Step {
  const prepare = fill?.run;
  return prepare ? (fp, sp) => next(fp, prepare(fp, sp)) : next;
}

function compileCall(call: InstructionOf<"call">, { next, abort }: Flow, frame: Frame): Step {
  const { rule, at } = call;
  const binding = bindArguments(rule, call, at, frame);
  const body = (): Step => compileBlock(rule.body, { next, stop: next, abort, rule: rule.id }, frame);
  return after(
    binding,
    branch(compileHasArguments(rule, frame), body, () => abort ?? next, frame),
  );
}

function compileRoll({ variable, list }: InstructionOf<"roll">, { next, abort }: Flow, frame: Frame): Step {
  const { s } = frame;
  const [push, slot, none] = [frame.compile(list).run, frame.slotOf(variable), abort ?? next];
  return (fp, sp) => {
    const count = push(fp, sp) - sp;
    s[fp + slot] = count > 0 ? s[sp + randomBelow(s, RANDOM, count)]! : 0;
    return (count > 0 ? next : none)(fp, sp);
  };
}

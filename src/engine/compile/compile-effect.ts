import { spaced } from "../../../dsl/english/words.ts";
import type { Block, Instruction, InstructionOf } from "../../../dsl/model/program.ts";
import { compileProcedure } from "../automa/compile-procedure.ts";
import { unlessTrying, withBoundary } from "../automa/look-ahead.ts";
import { compilePhysicalDraw } from "../companion/compile-physical-draw.ts";
import { act, unlessZero } from "../run/operation.ts";
import { randomBelow } from "../state/random.ts";
import { RANDOM } from "../state/registers.ts";
import { bind, type Binding } from "./binding.ts";
import { made, type Run, type Step } from "./code.ts";
import { attempt } from "./compile-attempt.ts";
import { compileCall } from "./compile-call.ts";
import { compileFor, compileRepeat } from "./compile-loop.ts";
import { compileChoice, compileOptional } from "./compile-menu.ts";
import { VERB_CODE } from "./compile-verb.ts";
import { branch, type Exits, type Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";

export function compileBlock(block: Block, outer: Exits, frame: Frame, declined?: Step): Step {
  const exits = block.some(({ op }) => op === "choose") ? withBoundary(outer, frame) : outer;
  const outerUncounted = frame.uncounted;
  frame.uncounted = 0;
  // Each step is built from the next, so names are defined in a pass before.
  const bindings = block.map((instruction) => defineName(instruction, frame));
  const lists = bindings.flatMap((binding) => binding?.lists ?? []);
  let next = exits.next;
  for (let i = block.length - 1; i >= 0; i--) {
    const instruction = block[i]!;
    const flow = { ...exits, next, fail: exits.abort ?? exits.next };
    lists.length -= bindings[i]?.lists.length ?? 0;
    next = frame.holding(lists, () =>
      compileInstruction(instruction, flow, frame, bindings[i], i === 0 ? declined : undefined),
    );
    frame.parts++;
    frame.uncounted++;
    const counting = frame.counting(instruction.at);
    if (counting) next = act(counting, next);
  }
  frame.uncounted += outerUncounted;
  return next;
}

function defineName(instruction: Instruction, frame: Frame): Binding | undefined {
  if (instruction.op === "let")
    return bind([[instruction.variable, frame.compile(instruction.value)]], instruction.at, frame);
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
      return binding!.fill(flow.next);
    case "require":
      return branch(
        frame.compile(instruction.condition),
        () => flow.next,
        () => flow.fail,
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
      );
    case "try":
      return attempt(flow, compileBlock(instruction.otherwise, flow, frame), instruction.at, frame, (inner) =>
        compileBlock(instruction.body, inner, frame),
      );
    case "procedure":
      return compileProcedure(instruction, flow, frame);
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

function compileRoll(
  { variable, list, at }: InstructionOf<"roll">,
  { next, abort }: Flow,
  frame: Frame,
): Step {
  const { s } = frame;
  const [candidates, slot, none] = [frame.compile(list).run, frame.slotOf(variable), abort ?? next];
  const roll: Run = (fp, sp) => {
    const count = candidates(fp, sp) - sp;
    s[fp + slot] = count > 0 ? s[sp + randomBelow(s, RANDOM, count)]! : 0;
    return count;
  };
  const virtual = made(roll).emit(unlessZero(next, none));
  if (!frame.table.seating.isCompanion) return unlessTrying(virtual);
  const prompt = (): string => `What is the ${spaced(variable.name)}?`;
  return compilePhysicalDraw(
    { candidates, type: variable.type, prompt, slot, entered: next, virtual, at },
    frame,
  );
}

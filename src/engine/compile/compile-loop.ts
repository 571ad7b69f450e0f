import type { InstructionOf } from "../../../dsl/model/program.ts";
import type { Step } from "./code.ts";
import { branch, compileBlock, type Flow } from "./compile-effect.ts";
import { compileOptional } from "./compile-menu.ts";
import type { Frame } from "./frame.ts";

/** The list is fixed when the loop begins, and lies on the stack until it ends. */
export function compileFor(
  { variable, list, body, secretly, at }: InstructionOf<"for">,
  flow: Flow,
  frame: Frame,
): Step {
  const { s, machine } = frame;
  machine.hasSecrets ||= secretly;
  const members = frame.compile(list);
  const slot = frame.declare(variable, true);
  const [cursorSlot, endSlot, topSlot] = [frame.newSlot(), frame.newSlot(), frame.newSlot()];
  const start = machine.addStep({ rule: flow.rule, at });
  const revealing = (step: Step): Step =>
    secretly ? (fp, sp) => (machine.recorder?.keepSecret(0), step(fp, sp)) : step;
  const exits = {
    ...flow,
    next: machine.jumpTo(start),
    stop: revealing(flow.stop),
    abort: flow.abort && revealing(flow.abort),
  };
  const open = compileBlock(body, exits, frame);
  const each: Step = secretly
    ? (fp, sp) => (machine.recorder?.keepSecret(s[fp + slot]!), open(fp, sp))
    : open;
  const done = revealing(flow.next);
  const round: Step = (fp) => {
    const cursor = s[fp + cursorSlot]!;
    if (cursor === s[fp + endSlot]) return done(fp, s[fp + topSlot]!);
    s[fp + cursorSlot] = cursor + 1;
    s[fp + slot] = s[cursor]!;
    return each(fp, s[fp + topSlot]!);
  };
  machine.defineStep(start, round);
  const [push, address] = [members.run, members.stored?.constant];
  return (fp, sp) => {
    const top = (s[fp + topSlot] = address === undefined ? push(fp, sp) : sp);
    s[fp + cursorSlot] = address === undefined ? sp : address + 1;
    s[fp + endSlot] = address === undefined ? top : address + 1 + s[address]!;
    return round(fp, top);
  };
}

export function compileRepeat(loop: InstructionOf<"repeat">, flow: Flow, frame: Frame): Step {
  const { s, machine } = frame;
  const { times, condition, question, body, at } = loop;
  const [leftSlot, topSlot] = [frame.newSlot(), frame.newSlot()];
  const start = machine.addStep({ rule: flow.rule, at });
  const exits = { ...flow, next: machine.jumpTo(start) };
  const done = flow.next;
  const once = (): Step =>
    question ? compileOptional({ question, body, at }, exits, done, frame) : compileBlock(body, exits, frame);
  const each = condition ? branch(frame.compile(condition), once, () => done, frame) : once();
  const count = times && frame.compile(times).run;
  const round: Step = count
    ? (fp) => (s[fp + leftSlot]!-- > 0 ? each : done)(fp, s[fp + topSlot]!)
    : (fp) => each(fp, s[fp + topSlot]!);
  machine.defineStep(start, round);
  return (fp, sp) => {
    if (count) s[fp + leftSlot] = count(fp, sp);
    s[fp + topSlot] = sp;
    return round(fp, sp);
  };
}

import type { InstructionOf } from "../../../dsl/model/program.ts";
import type { Step } from "./code.ts";
import { compileBlock, type Flow } from "./compile-effect.ts";
import type { Frame } from "./frame.ts";

/** `try` keeps a copy of the state and of its frame on the stack, and puts them back if its block fails. */
export function compileAttempt(
  { body, otherwise, at }: InstructionOf<"try">,
  flow: Flow,
  frame: Frame,
): Step {
  const { s, machine } = frame;
  const { stateEnd } = frame.table;
  const [copySlot, markSlot] = [frame.newSlot(), frame.newSlot()];
  const fallback = compileBlock(otherwise, flow, frame);
  const abort: Step = (fp) => {
    const copy = s[fp + copySlot]!;
    s.copyWithin(0, copy, copy + stateEnd);
    s.copyWithin(fp, copy + stateEnd, copy + stateEnd + frame.size);
    machine.recorder?.rollBack(s[fp + markSlot]!);
    return fallback(fp, copy);
  };
  const { next } = flow;
  const attempt = compileBlock(body, { ...flow, next: (fp) => next(fp, s[fp + copySlot]!), abort }, frame);
  return (fp, sp) => {
    const end = machine.within(sp + stateEnd + frame.size, at);
    machine.fuel -= stateEnd >> 6;
    s[fp + copySlot] = sp;
    s[fp + markSlot] = machine.recorder?.mark() ?? 0;
    s.copyWithin(sp, 0, stateEnd);
    s.copyWithin(sp + stateEnd, fp, fp + frame.size);
    return attempt(fp, end);
  };
}

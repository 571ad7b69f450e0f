import type { Site } from "../../../dsl/fault.ts";
import { backTo, doing, leaping } from "../run/operation.ts";
import type { Step } from "./code.ts";
import type { Exits } from "./flow.ts";
import type { Frame } from "./frame.ts";

/** Keeps a copy of the state and of the frame on the stack, and puts them back if what `build` compiles aborts. */
export function attempt(
  exits: Exits,
  fallback: Step,
  at: Site,
  frame: Frame,
  build: (inner: Exits & { readonly abort: Step }) => Step,
): Step {
  const { s, machine } = frame;
  const { stateEnd } = frame.table;
  const [copySlot, markSlot] = [frame.newSlot(), frame.newSlot()];
  const rollBack = (fp: number): void => {
    const copy = s[fp + copySlot]!;
    s.copyWithin(0, copy, copy + stateEnd);
    s.copyWithin(fp, copy + stateEnd, copy + stateEnd + frame.size);
    machine.recorder?.rollBack(s[fp + markSlot]!);
  };
  const body = frame.holding([{ sort: "copy", slot: copySlot }], () =>
    build({
      ...exits,
      next: backTo(copySlot, exits.next),
      abort: doing(rollBack, backTo(copySlot, fallback)),
    }),
  );
  return leaping((fp, sp) => {
    const end = machine.within(sp + stateEnd + frame.size, at);
    machine.fuel -= stateEnd >> 6;
    s[fp + copySlot] = sp;
    s[fp + markSlot] = machine.recorder?.mark() ?? 0;
    s.copyWithin(sp, 0, stateEnd);
    s.copyWithin(sp + stateEnd, fp, fp + frame.size);
    return machine.goTo(body, fp, end);
  });
}

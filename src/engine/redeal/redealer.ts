import type { Machine } from "../run/machine.ts";
import { CHOOSER, OPTIONS } from "../state/registers.ts";
import { forgetSecrets } from "./forget-secrets.ts";
import { HiddenCards } from "./hidden-cards.ts";
import { framesOf, withState, type LiveFrame } from "./walk-stack.ts";

/** Makes positions that the waiting chooser cannot tell from the present one, and that owe nothing to what it cannot see. */
export class Redealer {
  private readonly machine: Machine;
  private readonly base: Int32Array;
  /** Of the state, and of each copy that it may be rolled back to. */
  private readonly states: HiddenCards[] = [];

  /** This changes the machine's state. */
  constructor(machine: Machine) {
    this.machine = machine;
    forgetSecrets(machine);
    const hidden = this.survey(0);
    this.noteOptions(hidden);
    for (const frame of framesOf(machine)) {
      noteSlots(frame, frame.fp, hidden);
      this.noteLists(frame, hidden);
      for (const copy of frame.copies) noteSlots(frame, copy + machine.table.stateEnd, this.survey(copy));
    }
    this.base = machine.snapshot();
  }

  /** Puts one such position in the machine, drawing on the generator in `words`. */
  redeal(words: Int32Array): void {
    this.machine.s.set(this.base);
    for (const hidden of this.states) hidden.deal(words);
  }

  private survey(start: number): HiddenCards {
    const { machine } = this;
    const player = machine.s[CHOOSER]!;
    const hidden = withState(machine, start, () => new HiddenCards(machine, player, start));
    this.states.push(hidden);
    return hidden;
  }

  private noteOptions(hidden: HiddenCards): void {
    const { s, menu } = this.machine;
    const ends = s[OPTIONS]!;
    menu!.branches.forEach(({ type }, i, { length }) => {
      if (type?.is === "thing")
        hidden.note(i === 0 ? ends + length : s[ends + i - 1]!, s[ends + i]!, type.kinds);
    });
  }

  private noteLists({ fp, holdings }: LiveFrame, hidden: HiddenCards): void {
    const { s, stackEnd } = this.machine;
    for (const holding of holdings) {
      const address = s[fp + holding.slot]!;
      // A list that lies beyond the stack is printed, and no secret.
      if (address >= stackEnd) continue;
      if (holding.sort === "list") hidden.note(address + 1, address + 1 + s[address]!, holding.kinds);
      if (holding.sort === "loop") hidden.note(address, s[fp + holding.endSlot]!, holding.kinds);
    }
  }
}

function noteSlots({ thingSlots }: LiveFrame, start: number, hidden: HiddenCards): void {
  for (const [slot, kinds] of thingSlots) hidden.note(start + slot, start + slot + 1, kinds);
}

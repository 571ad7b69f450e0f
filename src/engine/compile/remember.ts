import { MIN_INTEGER } from "../../../dsl/limits.ts";
import { MAX_REMEMBERED_THINGS } from "../limits.ts";
import { Act } from "../run/act.ts";
import { act, load } from "../run/operation.ts";
import { assembled, known, type Code, type Emit } from "./code.ts";
import type { Frame } from "./frame.ts";
import { isInline } from "./operand.ts";

const UNKNOWN = MIN_INTEGER;

/** What an expression came to for each thing so far. */
export class Memo {
  private readonly values: Int32Array;
  private readonly code: Code;

  constructor(code: Code, things: number) {
    this.values = new Int32Array(things).fill(UNKNOWN);
    this.code = code;
  }

  valueFor(thing: number, fp: number, sp: number): number {
    const value = this.values[thing]!;
    return value === UNKNOWN ? (this.values[thing] = this.code.run(fp, sp)) : value;
  }
}

/** A value that depends only on what is printed on the thing in `slot`: it is worked out once for each thing. */
export function remembered(code: Code, slot: number, frame: Frame): Code {
  const { things, seating } = frame.table;
  const { comparison } = code;
  const isCheap = comparison ? isInline(comparison.value) && isInline(comparison.bound) : isInline(code);
  if (isCheap || code.isRemembered || seating.standIns || things.length > MAX_REMEMBERED_THINGS) return code;
  let memo: Memo | undefined;
  const emit: Emit = (next) =>
    load("slot", slot, act({ action: Act.Recall, detail: (memo ??= new Memo(code, things.length)) }, next));
  return known(assembled(frame, emit, code), { present: code.present, isRemembered: true });
}

import { MIN_INTEGER } from "../../../dsl/limits.ts";
import { MAX_REMEMBERED_THINGS } from "../limits.ts";
import type { Table } from "../state/table.ts";
import { made, type Code, type Run } from "./code.ts";
import { isInline } from "./operand.ts";

const UNKNOWN = MIN_INTEGER;

/** A value that depends only on what is printed on the thing in `slot`: it is worked out once for each thing. */
export function remembered(code: Code, slot: number, { memory: s, things, seating }: Table): Code {
  const { comparison, run: workOut } = code;
  const isCheap = comparison ? isInline(comparison.value) && isInline(comparison.bound) : isInline(code);
  if (isCheap || code.isRemembered || seating.standIns || things.length > MAX_REMEMBERED_THINGS) return code;
  let values: Int32Array | undefined;
  const run: Run = (fp, sp) => {
    const thing = s[fp + slot]!;
    const value = (values ??= new Int32Array(things.length).fill(UNKNOWN))[thing]!;
    return value === UNKNOWN ? (values[thing] = workOut(fp, sp)) : value;
  };
  return { ...made(run, code), present: code.present, isRemembered: true };
}

import type { Machine } from "../run/machine.ts";
import { CALLER_FRAME, FRAME, RETURN_STEP } from "../state/registers.ts";
import type { StackMap } from "./stack-map.ts";

export interface LiveFrame extends StackMap {
  readonly fp: number;
  /** Where the copies that it may roll back to lie. */
  readonly copies: readonly number[];
}

/** The frames under the waiting menu, innermost first. */
export function framesOf(machine: Machine): LiveFrame[] {
  const { s, table, resumptions } = machine;
  const at = (fp: number, map: StackMap): LiveFrame => ({
    ...map,
    fp,
    copies: map.holdings.flatMap(({ sort, slot }) => (sort === "copy" ? s[fp + slot]! : [])),
  });
  const frames = [at(s[FRAME]!, machine.menu!.stackMap)];
  for (let fp = s[FRAME]!; fp !== table.stateEnd; fp = s[fp + CALLER_FRAME]!)
    frames.push(at(s[fp + CALLER_FRAME]!, resumptions[s[fp + RETURN_STEP]!]!));
  return frames;
}

/** Works on the copy of the state at `address` as if it were the state, which is at 0. */
export function withState<Result>({ s, table }: Machine, address: number, work: () => Result): Result {
  const state = s.slice(0, table.stateEnd);
  s.copyWithin(0, address, address + table.stateEnd);
  const result = work();
  s.copyWithin(address, 0, table.stateEnd);
  if (address !== 0) s.set(state);
  return result;
}

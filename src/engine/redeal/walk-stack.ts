import type { Machine } from "../run/machine.ts";
import { CALLER_FRAME, FRAME, RETURN_STEP } from "../state/registers.ts";
import type { StackMap } from "./stack-map.ts";

/** The frames under the waiting menu, innermost first. */
export function framesOf(machine: Machine): (StackMap & { readonly fp: number })[] {
  const { s, table, resumptions } = machine;
  const frames = [{ ...machine.menu!.stackMap, fp: s[FRAME]! }];
  for (let fp = s[FRAME]!; fp !== table.stateEnd; fp = s[fp + CALLER_FRAME]!)
    frames.push({ ...resumptions.get(s[fp + RETURN_STEP]!)!, fp: s[fp + CALLER_FRAME]! });
  return frames;
}

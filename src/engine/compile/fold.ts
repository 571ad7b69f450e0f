import type { Site } from "../../../dsl/fault.ts";
import { ContentError } from "../../pipeline/diagnostic.ts";
import { assembled, constant, LIVE, type Code } from "./code.ts";
import type { Frame } from "./frame.ts";
import { storedList } from "./values.ts";

/** Work allowed for finding one constant; anything dearer is left to be worked out in play. */
const FOLDING_STEPS = 200_000;

/** The code's value as a constant, if it reads nothing. */
export function folded(code: Code, isList: boolean, at: Site, frame: Frame): Code {
  if (code.reads.size > 0 || (isList ? code.stored : code)?.constant !== undefined) return code;
  const { machine, table } = frame;
  const { fuel } = machine;
  machine.fuel = FOLDING_STEPS;
  try {
    const sp = frame.scratch + frame.size;
    const result = code.run(frame.scratch, sp);
    if (!isList) return constant(result);
    if (table.reserveSpare(result - sp))
      return storedList(constant(table.storeList(frame.s.subarray(sp, result))), at, frame);
  } catch (error) {
    // The fault may be in a branch that never runs.
    if (!(error instanceof ContentError)) throw error;
  } finally {
    machine.fuel = fuel;
  }
  return assembled(frame, code.emit, LIVE);
}

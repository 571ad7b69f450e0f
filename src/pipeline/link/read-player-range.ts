import type { FaultList } from "../fault-list.ts";
import type { Node } from "../read/node.ts";
import type { PlayerRange } from "../rules.ts";

const DEFAULT_PLAYERS = 2;

export function readPlayerRange(node: Node | undefined, faults: FaultList): PlayerRange {
  const min = node?.main("min")?.number ?? DEFAULT_PLAYERS;
  const max = node?.main("max")?.number ?? min;
  if (max < min) faults.add("wrong-value", node!, '"max" must be at least "min".');
  return { min, max };
}

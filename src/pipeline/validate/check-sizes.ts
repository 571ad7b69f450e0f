import type { FaultList } from "../fault-list.ts";
import { MAX_CELLS, MAX_FIELDS, MAX_KINDS, MAX_RESOURCES } from "../limits.ts";
import type { Node } from "../read/node.ts";

/** Refuses, before any linking, more of something than the later stages are made for. */
export function checkSizes(content: Node, faults: FaultList): void {
  const limit = (
    nodes: readonly Node[],
    most: number,
    nouns: string,
    sizeOf: (node: Node) => number = () => 1,
  ): void => {
    let total = 0;
    const excess = nodes.find((node) => (total += sizeOf(node)) > most);
    if (!excess) return;
    faults.add("too-large", excess, `A game may have at most ${most} ${nouns}.`);
    faults.throwIfAny();
  };
  const kinds = content.members("kinds");
  const fields = kinds.flatMap((kind) => [...kind.members("fields"), ...kind.members("derived")]);
  limit([...kinds, ...content.members("enums")], MAX_KINDS, "kinds and enums");
  limit([...fields, ...content.members("zones")], MAX_FIELDS, "fields and zones");
  limit(content.members("resources"), MAX_RESOURCES, "resources");
  limit(content.members("grids"), MAX_CELLS, "cells", countCells);
}

function countCells(grid: Node): number {
  const drawn = grid.get("drawing")?.text.replaceAll(/\s/g, "").length;
  return drawn ?? (grid.get("columns")?.number ?? 0) * (grid.get("rows")?.number ?? 0);
}

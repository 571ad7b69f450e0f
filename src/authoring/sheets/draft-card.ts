import { TEXT } from "../../../dsl/model/types.ts";
import type { Field, Kind } from "../../../dsl/model/vocabulary.ts";
import type { FaultList } from "../../pipeline/fault-list.ts";
import { readShownFlag } from "../../pipeline/import/read-shown.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { keysOf, type Column, type FindColumn } from "./columns.ts";
import { listAt, mapAt, removalAt, scalarAt } from "./draft.ts";
import { makeId } from "./make-id.ts";
import { readCell } from "./read-cell.ts";

const THOUSANDS = /^-?\d{1,3}(?:[.,'\s]\d{3})+$/;

/**
 * A row as a mod's entry. Over a card that exists, an empty cell takes its value away, and what has no
 * column stays as it is.
 */
export function draftCard(
  row: Node,
  kind: Kind,
  at: Node,
  old: Node | undefined,
  findColumn: FindColumn,
  faults: FaultList,
): Node {
  const card = mapAt(at, [["kind", scalarAt(at, kind.id)]]);
  const parts = new Map<Field, Map<number, Node>>();
  for (const [heading, cell] of row.map!) {
    const column = findColumn(kind, heading);
    if (column?.type.is === "number" && THOUSANDS.test(cell.text))
      faults.add(
        "wrong-value",
        cell,
        `The mark in "${cell.text}" could be for thousands or for decimals.`,
        "Write a whole number in digits alone.",
      );
    if (!column) {
      // Among several kinds, a column of tick boxes runs through them all.
      if (!cell.isBlank && readShownFlag(cell.text) !== false)
        faults.add("unknown-key", cell, `The kind "${kind.id}" has no such field.`, "Leave this cell empty.");
    } else if (column.part) {
      const { of } = column.part;
      if (!parts.has(of)) parts.set(of, partsIn(old?.get(of.id), of.parts!));
      setInPart(parts.get(of)!, column, cell);
    } else if (column.key === "id" || column.key === "kind") continue;
    else if (!cell.isBlank) card.map!.set(column.key, valueOf(cell, column, old));
    else if (column.field?.required && !row.get("script") && !old?.get("script"))
      faults.add("missing-key", cell, `This cell is empty, and every ${kind.name} needs "${column.key}".`);
    else if (column.key !== "name" && old?.get(column.key)) card.map!.set(column.key, removalAt(cell));
  }
  for (const [field, byPosition] of parts) {
    if (byPosition.size > 0) card.map!.set(field.id, listOfParts(byPosition, field, faults));
    else if (old?.get(field.id)) card.map!.set(field.id, removalAt(at));
  }
  return inOrder(card, kind);
}

/** The order of the columns makes no difference to the mod. */
function inOrder(node: Node, kind: Kind): Node {
  return mapAt(
    node,
    keysOf(kind).flatMap(({ key }) => (node.map!.has(key) ? [[key, node.map!.get(key)!]] : [])),
  );
}

function valueOf(cell: Node, { key, type }: Column, old: Node | undefined): Node {
  // A cell cannot show the white space around a text, so one that is otherwise the same keeps it.
  const before = old?.get(key)?.value;
  if (typeof before === "string" && before !== cell.text && before.trim() === cell.text)
    return scalarAt(cell, before);
  return key === "starts_in" ? scalarAt(cell, makeId(cell.text)) : readCell(cell, type);
}

function partsIn(list: Node | undefined, kind: Kind): Map<number, Node> {
  const { key } = keysOf(kind)[0]!;
  return new Map(list?.items.map((part, i) => [i + 1, mapAt(part, part.map ?? [[key, part]])]));
}

function setInPart(parts: Map<number, Node>, column: Column, cell: Node): void {
  const { position } = column.part!;
  if (cell.isBlank) {
    const members = parts.get(position)?.map;
    if (members?.delete(column.key) && members.size === 0) parts.delete(position);
    return;
  }
  if (!parts.has(position)) parts.set(position, mapAt(cell));
  if (cell.text !== "" || column.type === TEXT)
    parts.get(position)!.map!.set(column.key, valueOf(cell, column, parts.get(position)));
}

function listOfParts(byPosition: ReadonlyMap<number, Node>, field: Field, faults: FaultList): Node {
  const sorted = [...byPosition].sort(([a], [b]) => a - b);
  const gap = sorted.findIndex(([position], i) => position !== i + 1);
  if (gap >= 0)
    faults.add(
      "missing-key",
      sorted[gap]![1],
      `"${field.id} ${gap + 1}" is empty, but a later one is not.`,
      "Fill them in order, from 1.",
    );
  const { key } = keysOf(field.parts!)[0]!;
  const isBare = (part: Node): boolean =>
    part.map!.size === 1 && field.parts!.fields.get(key)?.access === "open" && !!part.get(key)?.isScalar;
  return listAt(
    sorted[0]![1],
    sorted.map(([, part]) => (isBare(part) ? part.get(key)! : inOrder(part, field.parts!))),
  );
}

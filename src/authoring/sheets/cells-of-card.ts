import type { Type } from "../../../dsl/model/types.ts";
import type { Kind } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { keysOf, type Column } from "./columns.ts";
import { EMPTY_LIST } from "./read-cell.ts";

export type CellValue = string | number;

/** All that a card's entry says, column by column. */
export function cellsOfCard(card: Node, kind: Kind): [Column, CellValue][] {
  return keysOf(kind).flatMap((column): [Column, CellValue][] => {
    const { key, type, field } = column;
    const node = card.get(key);
    if (!node) return [];
    if (!field?.parts) return [[column, cellOf(node, type)]];
    return node.items.flatMap((item, i): [Column, CellValue][] => {
      const part = { of: field, position: i + 1 };
      const first = keysOf(field.parts!)[0]!;
      const cells = item.isScalar
        ? [[first, cellOf(item, first.type)] as const]
        : cellsOfCard(item, field.parts!);
      // A part that says nothing still takes its position.
      if (cells.length === 0) return [[{ ...first, part }, ""]];
      return cells.map(([inner, value]) => [{ ...inner, part }, value]);
    });
  });
}

function cellOf(node: Node, type: Type): CellValue {
  if (type.is === "number") return node.number;
  if (type.is === "flag") return node.flag ? "yes" : "no";
  if (type.is !== "list") return node.text.trim();
  const items = node.items.map((item) => `${cellOf(item, type.item)}`);
  const quoted = (item: string): string =>
    /[,;"\n]|^$/.test(item) || item.toLowerCase() === EMPTY_LIST ? `"${item.replaceAll('"', '""')}"` : item;
  return items.length === 0 ? EMPTY_LIST : items.map(quoted).join(", ");
}

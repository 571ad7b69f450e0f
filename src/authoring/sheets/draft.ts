// A mod is drafted as nodes that keep the places of the cells that they came from.
import { Node } from "../../pipeline/read/node.ts";

export function scalarAt({ file, span }: Node, value: string | number | boolean): Node {
  return Object.assign(new Node(file, span), { value, text: `${value}` });
}

export function listAt({ file, span }: Node, list: Node[]): Node {
  return Object.assign(new Node(file, span), { list });
}

export function mapAt({ file, span }: Node, members: Iterable<readonly [string, Node]> = []): Node {
  return Object.assign(new Node(file, span), { map: new Map(members) });
}

/** How a mod takes a key away. */
export function removalAt(origin: Node): Node {
  return mapAt(origin, [["remove", scalarAt(origin, true)]]);
}

/** A card or deck, with the section that it goes in. */
export interface Draft {
  readonly section: string;
  readonly id: string;
  readonly node: Node;
}

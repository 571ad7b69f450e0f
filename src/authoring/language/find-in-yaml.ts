import type { SourceFile } from "../../../dsl/fault.ts";
import { ContentError } from "../../pipeline/diagnostic.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { readYaml } from "../../pipeline/read/read-yaml.ts";

/** A key or a scalar value in one file. */
export interface Spot {
  /** From the section down to the value: the one that is there, or that of the key. */
  readonly path: readonly Node[];
  readonly isKey: boolean;
}

export function findInYaml(file: SourceFile, offset: number): Spot | undefined {
  const holds = ({ span }: Node): boolean => span.start <= offset && offset <= span.end;
  const search = (node: Node, path: readonly Node[]): Spot | undefined => {
    if (node.key && holds(node.key)) return { path, isKey: true };
    if (!holds(node)) return undefined;
    if (node.isScalar) return { path, isKey: false };
    for (const child of node.children) {
      const spot = search(child, [...path, child]);
      if (spot) return spot;
    }
    return undefined;
  };
  try {
    return readYaml(file, new FaultList()).flatMap((document) => search(document, []) ?? [])[0];
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return undefined;
  }
}

/** The keys that lead to a node, as they would in the game: a mod's edits stand for the items of their list. */
export function keysOf(path: readonly Node[]): (string | undefined)[] {
  const keys = path.map(({ key }) => key?.text);
  const edit = keys.lastIndexOf("edit");
  if (edit < 0 || !["insert", "to"].includes(keys[edit + 2] ?? "")) return keys;
  return [...keys.slice(0, edit), undefined, ...keys.slice(edit + 3)];
}

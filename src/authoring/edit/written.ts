import type { SourceFile } from "../../../dsl/fault.ts";
import { Node } from "../../pipeline/read/node.ts";

/** Content as its author wrote it, before any check. A scalar that would not print back the same is a text. */
export type Written = string | number | boolean | null | readonly Written[] | WrittenMap;
export interface WrittenMap {
  readonly [key: string]: Written;
}

/** The keys and positions that lead to a value. */
export type Path = readonly (string | number)[];

export function isList(value: Written | undefined): value is readonly Written[] {
  return Array.isArray(value);
}

export function isMap(value: Written | undefined): value is WrittenMap {
  return typeof value === "object" && value !== null && !isList(value);
}

export function valueAt(value: Written | undefined, path: Path): Written | undefined {
  for (const key of path)
    value =
      typeof value === "object" && value !== null && Object.hasOwn(value, key)
        ? (value as WrittenMap)[key]
        : undefined;
  return value;
}

/** A scalar's text; nothing for a map or a list. */
export function textOf(value: Written | undefined): string {
  return value === undefined || typeof value === "object" ? "" : `${value}`;
}

/** A copy of a map with one key set, or with `undefined` taken out. */
export function withKey(map: WrittenMap, key: string, value: Written | undefined): WrittenMap {
  if (value !== undefined) return { ...map, [key]: value };
  return Object.fromEntries(Object.entries(map).filter(([id]) => id !== key));
}

/** Scalars are the same if they read the same, and maps whatever the order of their keys. */
export function isSame(a: Written | undefined, b: Written | undefined): boolean {
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, i) => isSame(item, b[i]));
  if (isMap(a))
    return (
      isMap(b) && Object.keys({ ...a, ...b }).every((key) => isSame(valueAt(a, [key]), valueAt(b, [key])))
    );
  return typeof b !== "object" && a !== undefined && b !== undefined ? textOf(a) === textOf(b) : a === b;
}

export function writtenOf(node: Node): Written {
  if (node.list) return node.list.map(writtenOf);
  if (node.map) return Object.fromEntries([...node.map].map(([key, value]) => [key, writtenOf(value)]));
  return node.isBlank || `${node.value}` === node.text ? node.value : node.text;
}

const NO_FILE: SourceFile = { path: "", text: "" };

/** A node that stands in no file, for a mod to be applied to. */
export function nodeOf(value: Written, key?: string): Node {
  const node = new Node(NO_FILE, { start: 0, end: 0 });
  if (key !== undefined) node.key = nodeOf(key);
  if (isList(value)) node.list = value.map((item) => nodeOf(item));
  else if (isMap(value))
    node.map = new Map(Object.entries(value).map(([id, each]) => [id, nodeOf(each, id)]));
  else [node.value, node.text] = [value, textOf(value)];
  return node;
}

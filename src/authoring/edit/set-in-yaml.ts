import { isCollection, isMap as isYamlMap, isNode, isScalar, isSeq, Scalar } from "yaml";
import { parseAllDocuments, parseDocument, stringify } from "yaml";
import type { Document, Node, ParsedNode, YAMLMap } from "yaml";
import { lineStart } from "../line-start.ts";
import { isList, isMap, isSame, textOf, valueAt, type Written } from "./written.ts";

/** Every scalar stays the text that was typed, so `007` is not written back as `7`. */
const AS_TYPED = { schema: "failsafe", uniqueKeys: false } as const;
const LAYOUT = { lineWidth: 0, verifyAliasOrder: false } as const;
/** A longer map in a list takes a line for each key. */
const WIDEST_FLOW = 80;

type ParsedPair = YAMLMap.Parsed["items"][number];

/**
 * Sets the value under some keys in well-formed YAML, or with `undefined` takes it out, along with any
 * map that this empties. Only the lines of that value are written anew, and what stays keeps its comments.
 */
export function setInYaml(text: string, keys: readonly string[], value: Written | undefined): string {
  const roots = parseAllDocuments(text, AS_TYPED).flatMap(({ contents }) =>
    isYamlMap(contents) ? [contents] : [],
  );
  const root = roots.find((map) => map.hasIn(keys.slice(0, 2))) ?? roots.at(-1);
  if (!root) return value === undefined ? text : append(text, text.length, "", keys, value);
  if (root.flow) {
    const [start, end] = root.range;
    return text.slice(0, start) + rewrite(text.slice(start, end), keys, value).trimEnd() + text.slice(end);
  }
  const trail: { map: YAMLMap.Parsed; pair: ParsedPair }[] = [];
  let map: ParsedNode | null = root;
  while (trail.length < keys.length && isYamlMap(map) && !map.flow) {
    const pair: ParsedPair | undefined = map.items.find(({ key }) => keyOf(key) === keys[trail.length]);
    if (!pair) {
      if (value === undefined) return text;
      const end = map === root && roots.length === 1 ? text.length : lineEnd(text, endOf(map));
      return append(text, end, indentAt(text, map.items[0]!.key.range[0]), keys.slice(trail.length), value);
    }
    trail.push({ map, pair });
    map = pair.value;
  }
  const linesOf = ({ key, value }: ParsedPair): [number, number] => [
    lineStart(text, key.range[0]),
    lineEnd(text, endOf(value ?? key)),
  ];
  const { pair } = trail.at(-1)!;
  const indent = indentAt(text, pair.key.range[0]);
  const lines = text.slice(...linesOf(pair)).replaceAll(new RegExp(`^ {0,${indent.length}}`, "gm"), "");
  const written = rewrite(lines, keys.slice(trail.length - 1), value);
  if (written === "") while (trail.length > 1 && trail.at(-1)!.map.items.length === 1) trail.pop();
  const [start, end] = linesOf(trail.at(-1)!.pair);
  const before = text.slice(0, start);
  const isGap = written === "" && /^(\n|$)/.test(text.slice(end));
  return (isGap ? before.replace(/\n\n$/, "\n") : before) + indented(written, indent) + text.slice(end);
}

function append(text: string, at: number, indent: string, keys: readonly string[], value: Written): string {
  const before = text.slice(0, at).replace(/[^\n]$/, "$&\n");
  const gap = indent === "" && /[^\n]\n$/.test(before) ? "\n" : "";
  return before + gap + indented(rewrite("", keys, value), indent) + text.slice(at);
}

/** The same change, to a text that is laid out anew as a whole. */
function rewrite(text: string, keys: readonly string[], value: Written | undefined): string {
  const document: Document = parseDocument(text, AS_TYPED);
  const set = (node: unknown, [key, ...rest]: readonly string[]): Node | undefined => {
    if (key === undefined) return value === undefined ? undefined : reconcile(node, value);
    const map = isYamlMap(node) ? node : (document.createNode({}) as YAMLMap);
    const member = set(map.get(key, true), rest);
    if (member) map.set(new Scalar(key), member);
    else map.delete(key);
    return map.items.length > 0 ? map : undefined;
  };
  document.contents = set(document.contents, keys) ?? null;
  return document.contents ? document.toString(LAYOUT) : "";
}

/** Changes a node to hold `value`, keeping whatever of it is still right. */
function reconcile(node: unknown, value: Written): Node {
  const holds = (each: unknown, wanted: Written): boolean =>
    isNode(each) && isSame(each.toJSON() as Written, wanted);
  if (holds(node, value)) return node as Node;
  if (isYamlMap(node) && isMap(value) && node.items.length > 0) {
    node.items = node.items.filter(({ key }) => valueAt(value, [keyOf(key)]) !== undefined);
    for (const [key, member] of Object.entries(value))
      node.set(new Scalar(key), reconcile(node.get(key, true), member));
    return node;
  }
  if (isSeq(node) && isList(value) && node.items.length > 0) {
    // The library gives the first item's comment to the list, but it must move with its item.
    const first = node.items[0];
    if (isNode(first) && !node.flow && node.commentBefore)
      [first.commentBefore, node.commentBefore] = [node.commentBefore, null];
    const spare = [...node.items];
    const kept = value.map((item) => {
      const index = spare.findIndex((each) => holds(each, item));
      return index < 0 ? undefined : spare.splice(index, 1)[0];
    });
    node.items = value.map((item, i) => {
      const old = kept[i] ?? spare.shift();
      return old ? reconcile(old, item) : createNode(item, true);
    });
    return node;
  }
  const created = createNode(value, false);
  if (isNode(node)) {
    created.commentBefore = node.commentBefore ?? null;
    created.comment = node.comment ?? null;
    if (node.anchor) created.anchor = node.anchor;
  }
  return created;
}

/** Goes by way of text, so that a word such as `null` has the quotes that a reader of types needs. */
function createNode(value: Written, isItem: boolean): Node {
  const node = parseDocument(
    stringify(value, { ...LAYOUT, aliasDuplicateObjects: false }),
    AS_TYPED,
  ).contents!;
  const shorten = (each: unknown, written: Written, inList: boolean): void => {
    if (!isCollection(each)) return;
    const json = JSON.stringify(written);
    const isShort = json.length <= WIDEST_FLOW && !json.includes("\\n");
    if (isShort && isMap(written) && (inList || textOf(written["remove"]) === "true")) each.flow = true;
    else if (isSeq(each)) each.items.forEach((item, i) => shorten(item, valueAt(written, [i])!, true));
    else for (const pair of each.items) shorten(pair.value, valueAt(written, [keyOf(pair.key)])!, false);
  };
  shorten(node, value, isItem);
  return node;
}

function keyOf(key: unknown): string {
  return isScalar(key) ? `${key.value as string}` : "";
}

/** Where a value's last word ends, which for a block is before the comments that follow it. */
function endOf(node: ParsedNode): number {
  if (!isCollection(node) || node.flow) return node.range[1];
  const last = node.items.at(-1)!;
  return endOf(isNode(last) ? last : (last.value ?? last.key));
}

function lineEnd(text: string, offset: number): number {
  return text.indexOf("\n", offset - 1) + 1 || text.length;
}

function indentAt(text: string, offset: number): string {
  return " ".repeat(offset - lineStart(text, offset));
}

function indented(text: string, indent: string): string {
  return text.replaceAll(/^(?=.)/gm, indent);
}

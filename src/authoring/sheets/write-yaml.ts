import type { Site } from "../../../dsl/fault.ts";
import type { Location } from "../../pipeline/diagnostic.ts";
import type { Node } from "../../pipeline/read/node.ts";

/** Prettier's narrowest usual width, within which it leaves a list on one line. */
const WIDTH = 80;
const SPECIAL = /[\p{C}\p{Zl}\p{Zp}]/u;
const PLAIN = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)(?:\p{L}|\d+[ _]\p{L})(?!.*(?:: | #|:$|\s$))/iu;

interface Line {
  readonly text: string;
  readonly node: Node;
  /** Where the node's text starts in the line, less what earlier lines hold of it. */
  readonly shift: number;
}

export interface WrittenYaml {
  readonly text: string;
  /** The place in the imported file that gave a place in this text. */
  siteOf(at: Pick<Location, "line" | "column" | "underline">): Site | undefined;
}

/** Writes a map as Prettier would lay it out. */
export function writeYaml(root: Node): WrittenYaml {
  const lines: Line[] = [];
  writeMembers(root, "", "", lines);
  return {
    text: lines.map(({ text }) => `${text}\n`).join(""),
    siteOf({ line, column, underline }) {
      if (!lines[line - 1]) return undefined;
      const { node, shift, text } = lines[line - 1]!;
      const source = node.list && text.endsWith("]") ? itemAt(node.list, column - 1 - shift) : node;
      const start = column - 1 - shift;
      const span =
        source === node && node.isScalar && start >= 0
          ? { start, end: start + underline.end - underline.start }
          : { start: 0, end: source.text.length };
      return { source, span };
    },
  };
}

function itemAt(items: readonly Node[], offset: number): Node {
  return items.find((item) => (offset -= inList(item).length + ", ".length) < 0) ?? items[0]!;
}

function writeMembers({ map }: Node, first: string, indent: string, lines: Line[]): void {
  for (const [key, member] of map!) {
    writeValue(member, `${first}${spell(key)}:`, `${indent}  `, lines);
    first = indent;
  }
}

function writeValue(node: Node, lead: string, indent: string, lines: Line[]): void {
  const add = (value: string, skipped = 0): void =>
    void lines.push({ text: `${lead} ${value}`.trimEnd(), node, shift: lead.length + 1 + skipped });
  if (node.map?.size === 0) return add("{}");
  if (node.list?.length === 0) return add("[]");
  if (node.map && lead.endsWith("-")) return writeMembers(node, `${lead} `, indent, lines);
  if (node.map) {
    add("");
    return writeMembers(node, indent, indent, lines);
  }
  if (node.list) {
    const flow = node.list.every((item) => item.isScalar && /^\w+$/.test(item.text));
    const inline = flow ? `[${node.list.map(inList).join(", ")}]` : "";
    if (flow && lead.length + 1 + inline.length <= WIDTH) return add(inline, 1);
    add("");
    for (const item of node.list) writeValue(item, `${indent}-`, `${indent}  `, lines);
    return;
  }
  if (!suitsBlock(node.text)) {
    const written = inList(node);
    return add(written, written === node.text ? 0 : 1);
  }
  add(node.text.endsWith("\n") ? "|" : "|-", 2);
  let offset = 0;
  for (const text of node.text.trimEnd().split("\n")) {
    lines.push({ text: text && indent + text, node, shift: indent.length - offset });
    offset += text.length + 1;
  }
}

function suitsBlock(text: string): boolean {
  return (
    text.includes("\n") && !/^\s|\n\n$|[^\S\n](?:\n|$)/.test(text) && !SPECIAL.test(text.replaceAll("\n", ""))
  );
}

function inList({ value, text }: Node): string {
  return typeof value === "string" ? spell(text) : text;
}

function spell(text: string): string {
  if (SPECIAL.test(text)) return `"${Array.from(text, escape).join("")}"`;
  if (PLAIN.test(text)) return text;
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

function escape(character: string): string {
  if (!SPECIAL.test(character) || character === "\n") return JSON.stringify(character).slice(1, -1);
  return `\\U${character.codePointAt(0)!.toString(16).padStart(8, "0")}`;
}

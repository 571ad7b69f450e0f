import type { SourceFile } from "../../../dsl/fault.ts";
import type { FaultList } from "../../pipeline/fault-list.ts";
import type { DeckMapping } from "../../pipeline/import/link-import-mapping.ts";
import { readShownNumber } from "../../pipeline/import/read-shown.ts";
import { Node } from "../../pipeline/read/node.ts";
import { scalarAt } from "./draft.ts";
import { valueUnder } from "./read-json.ts";

export interface DeckList {
  readonly name: Node;
  readonly lines: readonly DeckLine[];
}

export interface DeckLine {
  readonly at: Node;
  readonly code?: string | undefined;
  /** Perhaps followed by its set, in brackets. */
  readonly title?: string | undefined;
  readonly count: number;
  /** How many of the copies are marked. */
  readonly starred: number;
}

const BULLET = /^[*+•-]\s+/;
const COUNT = /^(\d+)\s*[x×]\s+/i;
const LINK = /^\[([^\]]*)\]\(([^()\s]*)\)/;
const HEADING = /^(?:#|-{3}|[\p{L} ]+\(\d+(?: cards?)?\):?$|[\p{L} ]+:$)/u;

/** Whether a text has a line such as `2x Title`. */
export function holdsDeckList(text: string): boolean {
  return text.split("\n").some((line) => COUNT.test(line.trim().replace(BULLET, "")));
}

/** A deck in Markdown or plain text: its name, then a line for each card, among headings. */
export function readDeckText(file: SourceFile, stem: string, { passesOver }: DeckMapping): DeckList {
  const lines = Array.from(file.text.replaceAll("\u00a0", " ").matchAll(/\S.*/g), ({ 0: line, index }) =>
    scalarAt(new Node(file, { start: index, end: index + line.trimEnd().length }), line.trimEnd()),
  );
  const first = lines[0] ?? new Node(file, { start: 0, end: 0 });
  const isNamed = lines.length > 0 && !holdsDeckList(first.text) && !LINK.test(first.text);
  const isCard = ({ text }: Node): boolean =>
    !HEADING.test(text) && !passesOver.some((words) => text.toLowerCase().startsWith(words.toLowerCase()));
  return {
    name: scalarAt(first, isNamed ? first.text.replace(/^#+\s*/, "") : stem),
    lines: lines
      .slice(isNamed ? 1 : 0)
      .filter(isCard)
      .map(readLine),
  };
}

function readLine(at: Node): DeckLine {
  const line = at.text.replace(BULLET, "");
  const [counted = "", count = 1] = COUNT.exec(line) ?? [];
  const rest = line.slice(counted.length);
  const [link = "", linked, address] = LINK.exec(rest) ?? [];
  // In Markdown, underscores put the set in italics.
  const words = link ? `${linked} ${rest.slice(link.length).replaceAll(/[_\\]/g, "")}` : rest;
  const title = words.replaceAll("*", " ").replaceAll(/\s+/g, " ").trim();
  const code = address?.split("/").findLast(Boolean);
  return { at, code, title, count: Number(count), starred: words.split("*").length - 1 };
}

export function isDeckRecord(record: Node, { lists }: DeckMapping): boolean {
  return lists.some(({ key }) => valueUnder(record, key)?.isScalar === false);
}

export function readDeckRecord(
  record: Node,
  stem: string,
  mapping: DeckMapping,
  faults: FaultList,
): DeckList {
  const numberIn = (item: Node, key: string | undefined, usual: number): number => {
    const node = key === undefined ? undefined : valueUnder(item, key);
    const value = node ? readShownNumber(node.text) : usual;
    if (value !== undefined && value >= 0) return value;
    faults.add("wrong-value", node!, `"${key}" must be a whole number, 0 or more.`);
    return usual;
  };
  const lines = mapping.lists.flatMap(({ key, code, count, starred }) =>
    (valueUnder(record, key)?.items ?? []).flatMap((item): DeckLine[] => {
      const at = valueUnder(item, code);
      const lacking = [code, count].find((path) => path && !valueUnder(item, path)?.isScalar);
      if (at && !lacking)
        return [{ at, code: at.text, count: numberIn(item, count, 1), starred: numberIn(item, starred, 0) }];
      faults.add("missing-key", item, `This card of a deck has no "${lacking}".`);
      return [];
    }),
  );
  return { name: valueUnder(record, mapping.name) ?? scalarAt(record, stem), lines };
}

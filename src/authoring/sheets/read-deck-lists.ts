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
  /** How it reads if its first line is no name, but a card. */
  readonly ifUnnamed?: DeckList;
}

export interface DeckLine {
  readonly at: Node;
  readonly code?: string | undefined;
  /** Perhaps followed by its set, in brackets. */
  readonly title?: string | undefined;
  readonly count: number;
  /** How many of the copies are marked. */
  readonly starred: number;
  /** How it reads if a number that could be part of a title is a count. */
  readonly ifCounted?: DeckLine;
}

const BULLET = /^[*+•-]\s+/;
const COUNT = /^(\d+)\s*[x×]\s+/i;
const LOOSE_COUNT = /^(\d+)(?:[x×]|\s)|\s[x×]\s?(\d+)(?=\**\s*(?:\(|$))/i;
const LINK = /^\[([^\]]*)\]\(([^()\s]*)\)/;
const HEADING = /^(?:#|-{3}|[\p{L} ]+\(\d+(?: cards?)?\):?$|[\p{L} ]+:$)/u;

/** Whether a text has a line such as `2x Title`, or such as `2 Title` with nothing that could separate cells. */
export function holdsDeckList(text: string): boolean {
  const lines = text.split("\n").map((line) => line.trim().replace(BULLET, ""));
  return lines.some((line) => COUNT.test(line) || (LOOSE_COUNT.test(line) && !/[\t,;|]/.test(line)));
}

/** A deck in Markdown or plain text: its name, then a line for each card, among headings. */
export function readDeckText(file: SourceFile, stem: string, { passesOver }: DeckMapping): DeckList {
  const lines = Array.from(file.text.replaceAll("\u00a0", " ").matchAll(/\S.*/g), ({ 0: line, index }) =>
    scalarAt(new Node(file, { start: index, end: index + line.trimEnd().length }), line.trimEnd()),
  );
  const first = lines[0] ?? new Node(file, { start: 0, end: 0 });
  const isCard = ({ text }: Node): boolean =>
    !HEADING.test(text) && !passesOver.some((words) => text.toLowerCase().startsWith(words.toLowerCase()));
  const unnamed = { name: scalarAt(first, stem), lines: lines.filter(isCard).map(readLine) };
  if (lines.length === 0 || COUNT.test(first.text.replace(BULLET, "")) || LINK.test(first.text))
    return unnamed;
  return {
    name: scalarAt(first, first.text.replace(/^#+\s*/, "")),
    lines: unnamed.lines.filter(({ at }) => at !== first),
    ...(isCard(first) && { ifUnnamed: unnamed }),
  };
}

function readLine(at: Node): DeckLine {
  const line = at.text.replace(BULLET, "");
  const [counted, count] = COUNT.exec(line) ?? [];
  if (counted) return readTitle(at, line.slice(counted.length), Number(count));
  const [loose, before, after] = LOOSE_COUNT.exec(line) ?? [];
  const ifCounted = loose && readTitle(at, line.replace(LOOSE_COUNT, "").trim(), Number(before ?? after));
  return { ...readTitle(at, line, 1), ...(ifCounted && { ifCounted }) };
}

function readTitle(at: Node, rest: string, count: number): DeckLine {
  const [link = "", linked, address] = LINK.exec(rest) ?? [];
  // In Markdown, underscores put the set in italics.
  const words = link ? `${linked} ${rest.slice(link.length).replaceAll(/[_\\]/g, "")}` : rest;
  const title = words.replaceAll("*", " ").replaceAll(/\s+/g, " ").trim();
  const code = address?.split("/").findLast(Boolean);
  return { at, code, title, count, starred: words.split("*").length - 1 };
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

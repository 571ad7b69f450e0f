import { Parser } from "htmlparser2";
import { columnNumber } from "../column-letters.ts";

/** Cells that a worksheet shows as one. Rows and columns count from 1. */
export interface Merge {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

const MERGE = /<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)/g;

/** By the names of a workbook's sheets, from the XML of its parts. read-excel-file does not tell of them. */
export function findMerges(parts: ReadonlyMap<string, string>): Map<string, Merge[]> {
  const links = tagsIn(parts.get("xl/_rels/workbook.xml.rels"), "Relationship");
  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  const unread = new Map(parts);
  return new Map(
    tagsIn(parts.get("xl/workbook.xml"), "sheet").map(({ name = "", id }) => {
      const target = targets.get(id) ?? "";
      const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
      const merges = Array.from((unread.get(path) ?? "").matchAll(MERGE), ([, left, top, right, bottom]) => ({
        left: columnNumber(left!),
        top: Number(top),
        right: columnNumber(right!),
        bottom: Number(bottom),
      }));
      unread.delete(path);
      return [name, merges];
    }),
  );
}

/** The attributes of each tag of a name, with no prefixes. */
function tagsIn(xml: string | undefined, wanted: string): Record<string, string>[] {
  const bare = (name: string): string => name.slice(name.indexOf(":") + 1);
  const tags: Record<string, string>[] = [];
  const onopentag = (name: string, attributes: Record<string, string>): void => {
    if (bare(name) === wanted)
      tags.push(Object.fromEntries(Object.entries(attributes).map(([key, value]) => [bare(key), value])));
  };
  new Parser({ onopentag }, { xmlMode: true }).end(xml);
  return tags;
}

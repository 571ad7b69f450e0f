import { kindsOf, type Type } from "../../../dsl/model/types.ts";
import { readShownFlag, readShownNumber } from "../../pipeline/import/read-shown.ts";
import { Node } from "../../pipeline/read/node.ts";
import { listAt, scalarAt } from "./draft.ts";
import { makeId } from "./make-id.ts";

export const EMPTY_LIST = "nothing";
const LIST_ITEM = /"((?:[^"]|"")*)"(?=\s*(?:[,;\n]|$))|[^,;\s][^,;\n]*/g;

const idsByWord = new WeakMap<Type, Map<string, string>>();

/** A cell's value as YAML would hold it. What does not fit its type stays text, for the checker to refuse. */
export function readCell(cell: Node, type: Type): Node {
  const { text } = cell;
  if (type.is === "number") return scalarAt(cell, readShownNumber(text) ?? text);
  if (type.is === "flag") return scalarAt(cell, readShownFlag(text) ?? text);
  if (type.is === "thing") return scalarAt(cell, idNamed(text, type));
  if (type.is === "priority") return scalarAt(cell, makeId(text));
  if (type.is === "text") return scalarAt(cell, text);
  // Text that was pasted from a page brings no-break spaces with it.
  if (type.is !== "list")
    return scalarAt(cell, text.replaceAll("\u00a0", " ") + (text.includes("\n") ? "\n" : ""));
  const items = Array.from(text.toLowerCase() === EMPTY_LIST ? [] : text.matchAll(LIST_ITEM), (match) => {
    const start = cell.span.start + match.index;
    const place = new Node(cell.file, { start, end: start + match[0].length });
    return readCell(scalarAt(place, match[1]?.replaceAll('""', '"') ?? match[0].trim()), type.item);
  });
  return listAt(cell, items);
}

/** A thing goes by its id, in any case, or by a name that only it has. */
function idNamed(text: string, type: Type): string {
  let ids = idsByWord.get(type);
  if (!ids) {
    const entries = [...kindsOf(type)].flatMap((kind) => kind.entries);
    idsByWord.set(type, (ids = new Map()));
    for (const { id, name } of entries) ids.set(makeId(name), ids.has(makeId(name)) ? makeId(name) : id);
    for (const { id } of entries) ids.set(id, id);
  }
  return ids.get(makeId(text)) ?? (makeId(text) || text);
}

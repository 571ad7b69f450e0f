import { nameOf } from "../../pipeline/merge/edit-list.ts";
import { isList, isMap, isSame, nodeOf, valueAt, type Written, type WrittenMap } from "./written.ts";

/** The least that a mod must say to turn `base` into `wanted`; nothing if they are the same. */
export function findChange(base: Written | undefined, wanted: Written | undefined): Written | undefined {
  if (isSame(base, wanted)) return undefined;
  if (wanted === undefined) return { remove: true };
  if (isList(base) && isList(wanted)) return { edit: findEdits(base, wanted) };
  if (!isMap(base) || !isMap(wanted)) return wanted;
  return Object.fromEntries(
    Object.keys({ ...base, ...wanted }).flatMap((key) => {
      const change = findChange(valueAt(base, [key]), valueAt(wanted, [key]));
      return change === undefined ? [] : [[key, change]];
    }),
  );
}

/** For each wanted item, the position in `base` of the item that it is, or is a change of. */
export function findOrigins(base: readonly Written[], wanted: readonly Written[]): (number | undefined)[] {
  const origins = Array<number | undefined>(wanted.length).fill(undefined);
  const claim = (fits: (from: number, to: number) => boolean): void => {
    for (const to of wanted.keys())
      origins[to] ??= [...base.keys()].find((from) => !origins.includes(from) && fits(from, to));
  };
  claim((from, to) => from === to && isSame(base[from], wanted[to]));
  claim((from, to) => isSame(base[from], wanted[to]));
  claim((from, to) => itemName(base[from]!) === itemName(wanted[to]!));
  return origins;
}

/** The fewest edits: the longest run that is already in order stays, and the rest move round it. */
function findEdits(base: readonly Written[], wanted: readonly Written[]): WrittenMap[] {
  const origins = findOrigins(base, wanted);
  const staying = longestRise(origins);
  // A new item where an old one went is one change, rather than a drop and an insert.
  for (const to of wanted.keys()) {
    if (origins[to] !== undefined) continue;
    const after = origins.findLast((_, i) => i < to && staying.has(i)) ?? -1;
    const before = origins.find((_, i) => i > to && staying.has(i)) ?? base.length;
    origins[to] = [...base.keys()].find((from) => from > after && from < before && !origins.includes(from));
    if (origins[to] !== undefined) staying.add(to);
  }

  const list = base.map((value) => ({ value }));
  const items = wanted.map((value, to) => list[origins[to] ?? -1] ?? { value });
  const nameInList = (item: { value: Written }): Written => {
    const name = itemName(item.value);
    const isClear =
      (!isMap(item.value) || ["id", "rule", "words"].some((key) => key in (item.value as WrittenMap))) &&
      /^\p{L}/u.test(name) &&
      list.every((other) => other === item || itemName(other.value) !== name);
    return isClear ? name : list.indexOf(item) + 1;
  };
  const edits: WrittenMap[] = [];
  for (const item of list.filter((each) => !items.includes(each))) {
    edits.push({ drop: nameInList(item) });
    list.splice(list.indexOf(item), 1);
  }
  for (const [to, item] of items.entries()) {
    if (staying.has(to)) continue;
    const isNew = !list.includes(item);
    const previous = items[to - 1];
    const others = list.filter((other) => other !== item);
    const at = previous ? others.indexOf(previous) + 1 : 0;
    const place: WrittenMap =
      at === others.length
        ? {}
        : previous
          ? { after: nameInList(previous) }
          : { before: nameInList(others[0]!) };
    edits.push({ ...(isNew ? { insert: item.value } : { move: nameInList(item) }), ...place });
    list.splice(0, list.length, ...others.toSpliced(at, 0, item));
  }
  for (const [i, item] of items.entries()) {
    const to = findChange(item.value, wanted[i]);
    if (to !== undefined) edits.push({ change: nameInList(item), to });
    item.value = wanted[i]!;
  }
  return edits;
}

/** The positions of a longest rising run among the numbers given. */
function longestRise(numbers: readonly (number | undefined)[]): Set<number> {
  const runs: number[][] = [];
  const longest = (candidates: number[][]): number[] =>
    candidates.reduce((best, run) => (run.length > best.length ? run : best), []);
  for (const [i, number] of numbers.entries())
    if (number !== undefined)
      runs.push([...longest(runs.filter((run) => numbers[run.at(-1)!]! < number)), i]);
  return new Set(longest(runs));
}

function itemName(item: Written): string {
  return nameOf(nodeOf(item));
}

import type { TermOf } from "../../../dsl/model/program.ts";
import { copyDown } from "../state/lists.ts";
import { made, owning, type Code, type Run } from "./code.ts";
import { fromList } from "./compile-operator.ts";
import type { Frame } from "./frame.ts";

/** Up to this length an insertion sort is quicker than the library's. */
const SHORT_LIST = 16;

function sortDescending(s: Int32Array, from: number, to: number): number {
  if (to - from > SHORT_LIST) s.subarray(from, to).sort().reverse();
  else
    for (let i = from + 1; i < to; i++) {
      const value = s[i]!;
      let at = i;
      for (; at > from && s[at - 1]! < value; at--) s[at] = s[at - 1]!;
      s[at] = value;
    }
  return to;
}

/** Leaves the distinct values at `from`, highest first, and gives their end. Their counts lie from `to` on. */
function group(s: Int32Array, from: number, to: number): number {
  sortDescending(s, from, to);
  let groups = 0;
  for (let i = from; i < to; i++) {
    if (groups > 0 && s[from + groups - 1] === s[i]) s[to + groups - 1]!++;
    else {
      s[from + groups] = s[i]!;
      s[to + groups++] = 1;
    }
  }
  return from + groups;
}

function grouping(
  finish: (s: Int32Array, from: number, end: number, counts: number) => number,
): (term: TermOf<"function">, frame: Frame) => Code {
  return fromList(({ s, machine }, { at }) => (_, sp, to) => {
    machine.within(2 * to - sp, at);
    machine.spend((to - sp) >> 2, at);
    return finish(s, sp, group(s, sp, to), to);
  });
}

function groupSizes(s: Int32Array, from: number, end: number, counts: number): number {
  for (let i = from; i < end; i++) s[i] = s[counts + i - from]!;
  return sortDescending(s, from, end);
}

/** A stable sort by count keeps higher values first among groups of one size. */
function byFrequency(s: Int32Array, from: number, end: number, counts: number): number {
  for (let i = 1; i < end - from; i++) {
    const [value, count] = [s[from + i]!, s[counts + i]!];
    let at = i;
    for (; at > 0 && s[counts + at - 1]! < count; at--) {
      s[from + at] = s[from + at - 1]!;
      s[counts + at] = s[counts + at - 1]!;
    }
    s[from + at] = value;
    s[counts + at] = count;
  }
  return end;
}

/** Tries every subset of one size, in order. Each counts as a step, so a vast number of them is refused. */
function bestSubset({ args, at }: TermOf<"function">, frame: Frame): Code {
  const { s, machine } = frame;
  const [members, size, test] = [frame.compile(args[0]!), frame.compile(args[1]!), args[2] as TermOf<"test">];
  const slot = frame.declare(test.subject);
  const score = frame.compile(test.condition);
  const search: Run = (fp, sp) => {
    const end = members.run(fp, sp);
    const [count, wanted] = [end - sp, Math.max(0, size.run(fp, end))];
    if (wanted >= count) return end;
    // Above the members: the positions being tried, the best subset so far, and the one being scored.
    const [positions, best, subset] = [end, end + wanted, end + 2 * wanted];
    const free = machine.within(subset + 1 + wanted, at);
    for (let i = 0; i < wanted; i++) s[positions + i] = i;
    s[subset] = wanted;
    for (let most = -Infinity, moved = 0; moved >= 0;) {
      machine.spend(1, at);
      for (let i = moved; i < wanted; i++) s[subset + 1 + i] = s[sp + s[positions + i]!]!;
      s[fp + slot] = subset;
      const value = score.run(fp, free);
      if (value > most) copyDown(s, subset + 1, free, best);
      most = Math.max(most, value);
      for (moved = wanted - 1; moved >= 0 && s[positions + moved] === count - wanted + moved;) moved--;
      if (moved >= 0)
        for (let i = moved, next = s[positions + moved]! + 1; i < wanted; i++) s[positions + i] = next++;
    }
    return copyDown(s, best, best + wanted, sp);
  };
  return owning([slot], made(search, members, size, score));
}

export const GROUPING_CODE = {
  sorted: fromList<TermOf<"function">>(
    ({ s }) =>
      (_, sp, end) =>
        sortDescending(s, sp, end),
  ),
  distinct: grouping((_, _from, end) => end),
  group_sizes: grouping(groupSizes),
  by_frequency: grouping(byFrequency),
  best_subset: bestSubset,
};

import type { Term, TermOf } from "../../../dsl/model/program.ts";
import { isSequence, itemOf, type Type } from "../../../dsl/model/types.ts";
import { pushChain } from "../state/zones.ts";
import { made, owning, type Code } from "./code.ts";
import type { Frame } from "./frame.ts";

/** Tidies the list from `from` to `to` in place, and gives its new end. */
type Tidy = (from: number, to: number) => number;

/** A list of things never holds nothing, nor one thing twice. A list of numbers may repeat itself. */
export function tidierFor(list: Type, { s, machine }: Frame): Tidy {
  if (itemOf(list)?.is !== "thing") return (_, to) => to;
  const { marks } = machine;
  return (from, to) => {
    let out = from;
    for (let i = from; i < to; i++) {
      const member = s[i]!;
      if (member !== 0 && marks[member] === 0) marks[(s[out++] = member)] = 1;
    }
    for (let i = from; i < out; i++) marks[s[i]!] = 0;
    return out;
  };
}

/** A list as options, among which equal numbers or texts are one. */
export function compileOptions(list: Term, frame: Frame): Code {
  const members = frame.compile(list);
  if (itemOf(list.type)?.is === "thing" || (list.op === "function" && list.name === "numbers"))
    return members;
  const { s } = frame;
  const distinct = (fp: number, sp: number): number => {
    const values = new Set(s.subarray(sp, members.run(fp, sp)));
    for (const value of values) s[sp++] = value;
    return sp;
  };
  return frame.folded(made(distinct, members), true, list.at);
}

export function compileListLiteral({ items, type }: TermOf<"list">, frame: Frame): Code {
  const { s } = frame;
  const codes = items.map((item) => frame.compile(item));
  const runs = codes.map(({ run }) => run);
  const tidy = tidierFor(type, frame);
  return made(
    (fp, sp) => {
      for (let i = 0; i < runs.length; i++) s[sp + i] = runs[i]!(fp, sp + i);
      return tidy(sp, sp + runs.length);
    },
    ...codes,
  );
}

export function compileMap({ source, subject, value, type, at }: TermOf<"map">, frame: Frame): Code {
  const { s, machine } = frame;
  const members = frame.compile(source);
  const slot = frame.declare(subject, true);
  const each = frame.compile(value);
  const [push, member] = [members.run, frame.operand(each)];
  const isList = isSequence(value.type);
  const held = value.op === "contents" ? value.zone : value;
  // No two things share a part or a zone.
  const isDistinct =
    held.op === "field" &&
    held.of.op === "variable" &&
    held.of.variable === subject &&
    held.fields.every(({ parts, zone }) => parts ?? zone);
  const stored = each.stored && frame.operand(each.stored);
  const [first, link] = each.chain ? [frame.operand(each.chain.first), frame.operand(each.chain.link)] : [];
  const tidy = tidierFor(type, frame);
  const mapped = (fp: number, sp: number): number => {
    const end = push(fp, sp);
    machine.spend(end - sp, at);
    for (let i = sp; i < end; i++) {
      s[fp + slot] = s[i]!;
      s[i] = member.get(fp, end);
    }
    return tidy(sp, end);
  };
  const flattened = (fp: number, sp: number): number => {
    const end = push(fp, sp);
    let out = end;
    for (let i = sp; i < end; i++) {
      s[fp + slot] = s[i]!;
      if (stored !== undefined) {
        const list = stored.get(fp, out);
        out = copyDown(s, list + 1, list + 1 + s[list]!, out);
      } else if (first !== undefined) out = pushChain(s, first.get(fp, out), link!.get(fp, out), out);
      else out = member.get(fp, out);
      machine.within(out, at);
    }
    machine.spend(end - sp + ((out - end) >> 4), at);
    const top = copyDown(s, end, out, sp);
    return isDistinct ? top : tidy(sp, top);
  };
  const column =
    each.cell?.slot === slot && each.cell.hop === undefined ? each.cell.column.constant : undefined;
  const [address] = members.stored ? [frame.operand(members.stored)] : [];
  // A field of each member is by far the commonest, and a stored list need not be copied first.
  const projected = (fp: number, sp: number): number => {
    const from = address === undefined ? sp : address.get(fp, sp) + 1;
    const count = address === undefined ? push(fp, sp) - sp : s[from - 1]!;
    machine.spend(count, at);
    machine.within(sp + count, at);
    for (let i = 0; i < count; i++) s[sp + i] = s[(column! + s[from + i]!) | 0]!;
    return tidy(sp, sp + count);
  };
  return owning([slot], made(isList ? flattened : column === undefined ? mapped : projected, members, each));
}

export function compileConcatenation({ args, type }: TermOf<"operator">, frame: Frame): Code {
  const [a, b] = args.map((operand) => frame.compile(operand)) as [Code, Code];
  const [first, second, tidy] = [a.run, b.run, tidierFor(type, frame)];
  const [these, those] = args.map((operand) => itemOf(operand.type));
  if (
    these?.is === "thing" &&
    those?.is === "thing" &&
    ![...these.kinds].some((kind) => those.kinds.has(kind))
  )
    return made((fp, sp) => second(fp, first(fp, sp)), a, b);
  return made((fp, sp) => tidy(sp, second(fp, first(fp, sp))), a, b);
}

export function compileWithout({ args, at }: TermOf<"operator">, frame: Frame): Code {
  const { s, machine } = frame;
  const [a, b] = args.map((operand) => frame.compile(operand)) as [Code, Code];
  const [kept, dropped] = [a.run, b.run];
  return made(
    (fp, sp) => {
      const middle = kept(fp, sp);
      const end = dropped(fp, middle);
      machine.spend(end - sp, at);
      const large = end - middle > SHORT_LIST ? new Set(s.subarray(middle, end)) : undefined;
      let out = sp;
      for (let i = sp; i < middle; i++)
        if (!(large?.has(s[i]!) ?? indexIn(s, middle, end, s[i]!) >= 0)) s[out++] = s[i]!;
      return out;
    },
    a,
    b,
  );
}

/** Up to this length, searching a list is quicker than making a set of it. */
const SHORT_LIST = 32;

export function indexIn(s: Int32Array, from: number, to: number, value: number): number {
  for (let i = from; i < to; i++) if (s[i] === value) return i;
  return -1;
}

/** Gives the end of the copy. For short lists this is far quicker than `copyWithin`. */
export function copyDown(s: Int32Array, from: number, to: number, out: number): number {
  for (let i = from; i < to; i++) s[out++] = s[i]!;
  return out;
}

export function reverse(s: Int32Array, from: number, to: number): number {
  for (let low = from, high = to - 1; low < high; low++, high--) {
    const member = s[low]!;
    s[low] = s[high]!;
    s[high] = member;
  }
  return to;
}

import type { Term, TermOf } from "../../../dsl/model/program.ts";
import { isSequence, itemOf, overlaps, type Type } from "../../../dsl/model/types.ts";
import { Act } from "../run/act.ts";
import { act, FINISH, type Operation } from "../run/operation.ts";
import { copyDown, indexIn } from "../state/lists.ts";
import { pushChain } from "../state/zones.ts";
import { applying, assembled, made, owning, readsOf, type Code, type Emit } from "./code.ts";
import { folded } from "./fold.ts";
import type { Frame } from "./frame.ts";
import { pushing } from "./operand.ts";

/** A list of things never holds nothing, nor one thing twice. A list of numbers may repeat itself. */
function tidying(list: Type, next: Operation): Operation {
  return itemOf(list)?.is === "thing" ? act({ action: Act.Tidy }, next) : next;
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
  return folded(made(distinct, members), true, list.at, frame);
}

export function compileListLiteral({ items, type }: TermOf<"list">, frame: Frame): Code {
  const codes = items.map((item) => frame.compile(item));
  if (codes.length === 1 && itemOf(type)?.is === "thing")
    return applying({ action: Act.Single }, codes[0]!, frame);
  const emit: Emit = (next) =>
    codes.reduceRight(
      (rest, code) => code.emit(pushing(rest)),
      act({ action: Act.Close, n: codes.length }, tidying(type, next)),
    );
  return assembled(frame, emit, { reads: readsOf(codes) });
}

export function compileMap({ source, subject, value, type, at }: TermOf<"map">, frame: Frame): Code {
  const { s, machine } = frame;
  const members = frame.compile(source);
  const slot = frame.declare(subject, true);
  const each = frame.compile(value);
  const member = frame.operand(each);
  const held = value.op === "contents" ? value.zone : value;
  // No two things share a part or a zone.
  const isDistinct =
    isSequence(value.type) &&
    held.op === "field" &&
    held.of.op === "variable" &&
    held.of.variable === subject &&
    held.fields.every(({ parts, zone }) => parts ?? zone);
  const stored = each.stored && frame.operand(each.stored);
  const [first, link] = each.chain ? [frame.operand(each.chain.first), frame.operand(each.chain.link)] : [];
  const mapped = (fp: number, sp: number, end: number): number => {
    machine.spend(end - sp, at);
    for (let i = sp; i < end; i++) {
      s[fp + slot] = s[i]!;
      s[i] = member.get(fp, end);
    }
    return end;
  };
  const flattened = (fp: number, sp: number, end: number): number => {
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
    return copyDown(s, end, out, sp);
  };
  const detail = isSequence(value.type) ? flattened : mapped;
  const emit: Emit = (next) =>
    members.emit(act({ action: Act.Call, detail }, isDistinct ? next : tidying(type, next)));
  return owning([slot], assembled(frame, emit, members, each));
}

export function compileConcatenation({ args, type }: TermOf<"operator">, frame: Frame): Code {
  const [a, b] = args.map((operand) => frame.compile(operand)) as [Code, Code];
  const [these, those] = args.map((operand) => itemOf(operand.type));
  const areApart = these?.is === "thing" && those?.is === "thing" && !overlaps(these.kinds, those.kinds);
  const emit: Emit = (next) =>
    a.emit(act({ action: Act.Append, detail: b.emit(FINISH) }, areApart ? next : tidying(type, next)));
  return assembled(frame, emit, a, b);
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

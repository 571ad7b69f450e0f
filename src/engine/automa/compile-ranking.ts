import type { Criterion, CriterionTest } from "../../../dsl/model/automa.ts";
import type { Arguments, Term } from "../../../dsl/model/program.ts";
import { isWithin, kindsOf, type Type } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { bindArguments } from "../compile/binding.ts";
import { assembled, known, made, type Code } from "../compile/code.ts";
import type { Frame } from "../compile/frame.ts";
import { load } from "../run/operation.ts";
import { copyDown } from "../state/lists.ts";
import { compileTest } from "./compile-criterion.ts";

/**
 * Writes the best of the candidates from `from` to `to` at `out`, which lies above them, and gives their
 * end. Writing none means that nobody met it.
 */
export type Narrow = (fp: number, from: number, to: number, out: number) => number;

export interface Narrower {
  readonly narrow: Narrow;
  /** If nobody meets it, nobody is left; otherwise all are kept. */
  readonly strict: boolean;
}

/** Who was left after one criterion. */
export interface TraceLine {
  readonly list: Rule;
  readonly criterion: Criterion;
  readonly kept: readonly number[];
}

/** What the criteria of a list, and of those that it chains to, share. */
export interface Ranked {
  /** Holds the candidate being judged. */
  readonly slot: number;
  readonly subject: Code;
  readonly traced: boolean;
}

/** Gives the candidate that a list picks, or `NOBODY`. */
export type Picker = (fp: number, from: number, to: number, free: number) => number;

/** No 32-bit integer. */
export const NOBODY = 2 ** 31;

export interface PickerOptions {
  readonly me: Code;
  readonly traced: boolean;
  /** The option of the waiting menu that stands for a candidate; without it, nothing can look ahead. */
  readonly optionOf?: (candidate: number) => number;
}

/** A list by its name, or whichever one a field holds. */
export function compilePicker(
  list: Term,
  candidates: Type | undefined,
  options: PickerOptions,
  frame: Frame,
): Picker {
  if (list.op === "priority") return compileNamedPicker(list.rule, list, candidates, options, frame);
  const { table, s } = frame;
  const which = frame.compile(list).run;
  const held = [...table.rules.vocabulary.heldPriorities];
  const pickers = new Map(
    held.map((rule) => [
      table.encode(rule),
      compileNamedPicker(rule, { args: [] }, candidates, options, frame),
    ]),
  );
  // With no list there is a tie, which goes to the first.
  return (fp, from, to, free) =>
    pickers.get(which(fp, free))?.(fp, from, to, free) ?? (from < to ? s[from]! : NOBODY);
}

export function compileNamedPicker(
  rule: Rule,
  call: Arguments,
  candidates: Type | undefined,
  options: PickerOptions,
  frame: Frame,
): Picker {
  const { s, machine, table } = frame;
  const { me, traced, optionOf } = options;
  const [kinds, among] = [candidates && kindsOf(candidates), rule.subject && kindsOf(rule.subject.type)];
  const canHide = among !== undefined && kinds !== undefined && table.facts.canHide(kinds);
  const fits = among && kinds && !isWithin(kinds, among) ? table.kindColumn(among) : undefined;
  const viewer = frame.operand(me);
  const slot = frame.newSlot();
  const originals = frame.newSlot();
  /** A card that the player cannot see is judged as a blank, and stands for the first such card. */
  const unmasked = (fp: number, candidate: number): number => {
    if (!canHide || candidate !== 0) return candidate;
    let at = s[fp + originals]!;
    while (machine.zones.isSeenBy(s[at]!, viewer.get(fp, 0))) at++;
    return s[at]!;
  };
  const ranked = { slot, subject: known(frame.slotCode(slot, !canHide), { seen: true }), traced };
  const trial = optionOf && made((fp) => optionOf(unmasked(fp, s[fp + slot]!)), ranked.subject);
  const { narrow } = frame.within({ eyes: me, trial }, () => compileList(rule, call, me, ranked, frame));
  return (fp, from, to, free) => {
    if (canHide || fits) {
      const [player, start] = [viewer.get(fp, free), free];
      machine.within(free + to - from, rule.ranking!.criteria[0]?.at ?? frame.origin(rule));
      for (let i = (s[fp + originals] = from); i < to; i++) {
        const candidate = canHide ? machine.ifSeen(s[i]!, player) : s[i]!;
        if (!fits || candidate === 0 || s[fits + s[table.kindOf + candidate]!]) s[free++] = candidate;
      }
      [from, to] = [start, free];
    }
    return narrow(fp, from, to, free) > free ? unmasked(fp, s[free]!) : NOBODY;
  };
}

export function compileList(list: Rule, call: Arguments, me: Code, ranked: Ranked, frame: Frame): Narrower {
  const { s, machine } = frame;
  const at = frame.origin(list);
  const { criteria } = list.ranking!;
  const { binding, stages } = frame.scoped(at, () => {
    frame.define(list.me, me);
    const bound = bindArguments(list, { args: call.args }, at, frame);
    frame.define(list.subject, ranked.subject);
    return {
      binding: bound,
      stages: criteria.map(({ test, at: site }) => compileTest(test, me, ranked, site, frame)),
    };
  });
  const prepare =
    binding.slots.length > 0 ? assembled(frame, (next) => binding.fill(load("top", 0, next))).run : undefined;
  const [narrows, stricts] = [stages.map(({ narrow }) => narrow), stages.map(({ strict }) => strict)];
  const { traced } = ranked;
  const narrow: Narrow = (fp, from, to, out) => {
    let free = prepare === undefined ? out : prepare(fp, out);
    const trace = traced ? machine.trace : undefined;
    for (let i = 0; i < narrows.length && from < to; i++) {
      const strict = stricts[i]!;
      const lines = trace?.length;
      // A last candidate can only be lost, and only to a strict criterion.
      if (strict || to - from > 1) {
        const end = narrows[i]!(fp, from, to, machine.within(free + to - from, at) - to + from);
        machine.recorder?.narrow?.(criteria[i]!, to - from, strict || end > free ? end - free : to - from);
        if (strict || end > free) {
          from = free;
          to = free = end;
        }
      }
      // A list that this one chains to has told its own criteria.
      if (trace !== undefined && trace.length === lines && !isChain(criteria[i]!.test))
        trace.push({ list, criterion: criteria[i]!, kept: Array.from(s.subarray(from, to)) });
    }
    return copyDown(s, from, to, out);
  };
  return { narrow, strict: stricts.includes(true) };
}

function isChain(test: CriterionTest): boolean {
  return test.sort === "use";
}

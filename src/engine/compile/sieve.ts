import type { Site } from "../../../dsl/fault.ts";
import { MAX_INTEGER, MIN_INTEGER } from "../../../dsl/limits.ts";
import type { Machine } from "../run/machine.ts";
import { pushChain } from "../state/zones.ts";
import { comparisonOf, constant, type Cell, type Code, type Comparison } from "./code.ts";
import { copyDown } from "./compile-list.ts";
import { conjunction } from "./compile-operator.ts";
import { Operand, Test } from "./operand.ts";

/**
 * A comparison of one column with a bound that is the same for every member. On a circle of 32-bit
 * integers each such comparison is one test: whether the value lies at most `width` past `low`.
 */
export class ColumnTest {
  readonly column: Operand;
  readonly bound: Operand;
  /** 1 if it is the values outside the window that pass. */
  readonly flip: number;
  /** As in `Cell`; -1 for none. */
  readonly hop: number;
  private readonly lowMask: number;
  private readonly widthFactor: number;
  private readonly widthOffset: number;

  constructor(
    { column, hop = -1 }: Omit<Cell, "slot">,
    { relation, bound, negated }: Omit<Comparison, "value">,
    s: Int32Array,
  ) {
    this.column = new Operand(column, s);
    this.bound = new Operand(bound, s);
    this.flip = +negated;
    this.hop = hop;
    this.lowMask = relation === "<=" ? 0 : -1;
    this.widthFactor = { "=": 0, ">=": -1, "<=": 1 }[relation];
    this.widthOffset = { "=": 0, ">=": MAX_INTEGER, "<=": MIN_INTEGER }[relation];
  }

  /** The test in this form, if it has it, for the thing in `slot`. */
  static of(test: Code, slot: number, s: Int32Array): ColumnTest | undefined {
    const comparison = comparisonOf(test);
    const { cell } = comparison.value;
    const fits = cell?.slot === slot && !cell.column.reads.has(slot) && !comparison.bound.reads.has(slot);
    return fits ? new ColumnTest(cell, comparison, s) : undefined;
  }

  /** Passes the things that are not 0 in a column. */
  static nonZero(column: Code, s: Int32Array): ColumnTest {
    return new ColumnTest({ column }, { relation: "=", bound: constant(0), negated: true }, s);
  }

  low(bound: number): number {
    return (bound & this.lowMask) | (MIN_INTEGER & ~this.lowMask);
  }

  width(bound: number): number {
    return (Math.imul(bound, this.widthFactor) + this.widthOffset) | 0;
  }
}

/** 1 if `value` is in the window, else 0. */
export function inWindow(value: number, low: number, width: number): number {
  return +((value - low) >>> 0 <= width >>> 0);
}

export function valueAt(s: Int32Array, column: number, thing: number, hop: number): number {
  const value = s[(column + thing) | 0]!;
  return hop < 0 ? value : s[(value + hop) | 0]!;
}

/** Applies a condition to a whole list. Each part of an `and` is a pass of its own over what the last one left. */
export class Sieve {
  private readonly machine: Machine;
  private readonly slot: number;
  private readonly test: ColumnTest | undefined;
  /** For an `or` that opens with a test of a column: that test, which spares most members the rest. */
  private readonly shortcut: ColumnTest | undefined;
  private readonly passes: Test;
  private readonly isAlikeForAll: boolean;
  private readonly next: Sieve | undefined;
  private readonly stopsEarly: boolean;
  private readonly at: Site;

  /** With `firstOnly`, it keeps no more than one member. */
  constructor(tests: readonly Code[], slot: number, firstOnly: boolean, at: Site, machine: Machine) {
    // Where one member is enough, the last tests that cost a call each are better put to one member at a time.
    const isByCalls = (test: Code): boolean => test.reads.has(slot) && !ColumnTest.of(test, slot, machine.s);
    const merged =
      firstOnly && tests.every(isByCalls) ? [tests.reduce((a, b) => conjunction(a, () => b))] : tests;
    const [first, ...rest] = merged as [Code, ...Code[]];
    this.machine = machine;
    this.slot = slot;
    this.test = ColumnTest.of(first, slot, machine.s);
    this.shortcut = first.disjuncts && ColumnTest.of(first.disjuncts[0], slot, machine.s);
    this.passes = new Test(comparisonOf(this.shortcut ? first.disjuncts![1] : first), machine.s);
    this.isAlikeForAll = !first.reads.has(slot);
    this.next = rest.length > 0 ? new Sieve(rest, slot, firstOnly, at, machine) : undefined;
    this.stopsEarly = firstOnly && rest.length === 0;
    this.at = at;
  }

  /** Copies the members from `from` to `to` that pass to `out`, which may be `from`, and gives their end. */
  sift(fp: number, from: number, to: number, out: number): number {
    // oxlint-disable-next-line no-this-alias -- the first link of a chain
    for (let pass: Sieve | undefined = this; pass !== undefined && from < to; pass = pass.next, from = out)
      to =
        pass.test === undefined
          ? pass.siftByCalls(fp, from, to, out)
          : pass.siftByColumn(pass.test, fp, from, to, out);
    return from === to ? out : to;
  }

  /** The same for `first` and all that follow it by the column at `link`. */
  siftChain(fp: number, first: number, link: number, sp: number): number {
    if (first === 0) return sp;
    const { test, next, machine } = this;
    const { s } = machine;
    if (test === undefined)
      return this.sift(fp, sp, machine.within(pushChain(s, first, link, sp), this.at), sp);
    const { flip, hop } = test;
    const column = test.column.get(fp, sp);
    const bound = test.bound.get(fp, sp);
    const low = test.low(bound);
    const width = test.width(bound);
    const enough = this.stopsEarly ? sp + 1 : -1;
    let out = sp;
    let passed = 0;
    for (let member = first; member !== 0 && out !== enough; member = s[(link + member) | 0]!, passed++) {
      s[out] = member;
      out = (out + (inWindow(valueAt(s, column, member, hop), low, width) ^ flip)) | 0;
    }
    machine.fuel -= passed >> 4;
    machine.within(out, this.at);
    return next === undefined ? out : next.sift(fp, sp, out, sp);
  }

  private siftByColumn(test: ColumnTest, fp: number, from: number, to: number, out: number): number {
    const { machine } = this;
    const { s } = machine;
    const { flip, hop } = test;
    machine.fuel -= (to - from) >> 4;
    const column = test.column.get(fp, out + to - from);
    const bound = test.bound.get(fp, out + to - from);
    const low = test.low(bound);
    const width = test.width(bound);
    if (this.stopsEarly) {
      for (let i = from; i < to; i++)
        if (inWindow(valueAt(s, column, (s[out] = s[i]!), hop), low, width) !== flip) return out + 1;
      return out;
    }
    // No branch depends on the test, whose outcome the processor could not predict.
    for (let i = from; i < to; i++) {
      const member = (s[out] = s[i]!);
      out = (out + (inWindow(valueAt(s, column, member, hop), low, width) ^ flip)) | 0;
    }
    return out;
  }

  private siftByCalls(fp: number, from: number, to: number, out: number): number {
    const { machine, slot, passes, shortcut } = this;
    const { s } = machine;
    const free = out + to - from;
    if (this.isAlikeForAll)
      return passes.get(fp, free) === 0 ? out : from === out ? to : copyDown(s, from, to, out);
    machine.spend(to - from, this.at);
    const enough = this.stopsEarly ? out + 1 : -1;
    const column = shortcut?.column.get(fp, free) ?? 0;
    const bound = shortcut?.bound.get(fp, free) ?? 0;
    const low = shortcut?.low(bound) ?? 0;
    const width = shortcut?.width(bound) ?? 0;
    for (let i = from; i < to && out !== enough; i++) {
      const member = (s[fp + slot] = s[i]!);
      const isSpared =
        shortcut !== undefined &&
        inWindow(valueAt(s, column, member, shortcut.hop), low, width) !== shortcut.flip;
      if (isSpared || passes.get(fp, free) !== 0) s[out++] = member;
    }
    return out;
  }
}

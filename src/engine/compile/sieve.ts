import type { Site } from "../../../dsl/fault.ts";
import { MAX_INTEGER, MIN_INTEGER } from "../../../dsl/limits.ts";
import { FINISH, type Operation } from "../run/operation.ts";
import { constant, type Cell, type Code, type Comparison } from "./code.ts";
import { allOf, comparisonOf } from "./compile-logic.ts";
import type { Frame } from "./frame.ts";
import { Operand } from "./operand.ts";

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
    frame: Frame,
  ) {
    this.column = frame.operand(column);
    this.bound = frame.operand(bound);
    this.flip = +negated;
    this.hop = hop;
    this.lowMask = relation === "<=" ? 0 : -1;
    this.widthFactor = { "=": 0, ">=": -1, "<=": 1 }[relation];
    this.widthOffset = { "=": 0, ">=": MAX_INTEGER, "<=": MIN_INTEGER }[relation];
  }

  /** The test in this form, if it has it, for the thing in `slot`. */
  static of(test: Code, slot: number, frame: Frame): ColumnTest | undefined {
    const comparison = comparisonOf(test);
    const { cell } = comparison.value;
    const fits = cell?.slot === slot && !cell.column.reads.has(slot) && !comparison.bound.reads.has(slot);
    return fits ? new ColumnTest(cell, comparison, frame) : undefined;
  }

  /** Passes the things that are not 0 in a column. */
  static nonZero(column: Code, frame: Frame): ColumnTest {
    return new ColumnTest({ column }, { relation: "=", bound: constant(0), negated: true }, frame);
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

/** Further parts of a condition share the last pass, since there may be thousands. */
const MAX_PASSES = 12;

/** A condition as it is applied to a whole list: each part of an `and` is a pass over what the last one left. */
export class Sieve {
  readonly slot: number;
  readonly test: ColumnTest | undefined;
  /** For an `or` that opens with a test of a column: that test, which spares most members the rest. */
  readonly shortcut: ColumnTest | undefined;
  /** Gives 0 for a member that fails. */
  readonly passes: Operation;
  readonly isAlikeForAll: boolean;
  readonly next: Sieve | undefined;
  readonly stopsEarly: boolean;
  /** The column that `siftChain` follows. */
  readonly link: Operand | undefined;
  readonly at: Site;

  /** With `firstOnly`, it keeps no more than one member. */
  constructor(
    tests: readonly Code[],
    slot: number,
    firstOnly: boolean,
    at: Site,
    frame: Frame,
    link?: Code,
    depth = 1,
  ) {
    // Where one member is enough, the last tests that are no column's are better put to one member at a time.
    const isOneByOne = (test: Code): boolean => test.reads.has(slot) && !ColumnTest.of(test, slot, frame);
    const isLast = depth === MAX_PASSES || (firstOnly && tests.every(isOneByOne));
    const [first, ...rest] = (isLast ? [allOf(tests, (test) => test, frame)] : tests) as [Code, ...Code[]];
    this.slot = slot;
    this.test = ColumnTest.of(first, slot, frame);
    this.shortcut = first.disjuncts && ColumnTest.of(first.disjuncts[0], slot, frame);
    this.passes = this.test ? FINISH : (this.shortcut ? first.disjuncts![1] : first).emit(FINISH);
    this.isAlikeForAll = !first.reads.has(slot);
    this.next =
      rest.length > 0 ? new Sieve(rest, slot, firstOnly, at, frame, undefined, depth + 1) : undefined;
    this.stopsEarly = firstOnly && rest.length === 0;
    this.link = link && frame.operand(link);
    this.at = at;
  }
}

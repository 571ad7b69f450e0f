import type { Code, Comparison, Run } from "./code.ts";

export function isInline(code: Code): boolean {
  return (code.constant ?? code.slot ?? code.address ?? code.cell?.column.constant) !== undefined;
}

/**
 * A single value, for closures that run often. A constant, a slot, a fixed address and a field of the
 * thing in a slot are read by code that the JavaScript compiler inlines. Only others cost a call.
 */
export class Operand {
  private readonly s: Int32Array;
  private readonly run: Run | undefined;
  private readonly frameMask: number;
  /** -1 for a constant or a call. */
  private readonly offset: number;
  private readonly fixed: number;
  private readonly column: number;
  private readonly hop: number;

  constructor(code: Code, s: Int32Array) {
    const column = code.cell?.column.constant;
    const slot = column === undefined ? code.slot : code.cell!.slot;
    this.s = s;
    this.run = isInline(code) ? undefined : code.run;
    this.frameMask = slot === undefined ? 0 : -1;
    this.offset = code.constant === undefined ? (slot ?? code.address ?? -1) : -1;
    this.fixed = code.constant ?? 0;
    this.column = column ?? -1;
    this.hop = code.cell?.hop ?? -1;
  }

  get(fp: number, sp: number): number {
    const { offset } = this;
    if (offset < 0) return this.run === undefined ? this.fixed : this.run(fp, sp);
    const { s, column } = this;
    const value = s[((fp & this.frameMask) + offset) | 0]!;
    if (column < 0) return value;
    const found = s[(column + value) | 0]!;
    return this.hop < 0 ? found : s[(found + this.hop) | 0]!;
  }
}

const [LESS, EQUAL, MORE] = [1, 2, 4];
const OUTCOMES = { "=": EQUAL, "<=": LESS | EQUAL, ">=": EQUAL | MORE };

/** A comparison of two operands, likewise inlined. */
export class Test {
  private readonly value: Operand;
  private readonly bound: Operand;
  private readonly passing: number;

  constructor({ value, relation, bound, negated }: Comparison, s: Int32Array) {
    this.value = new Operand(value, s);
    this.bound = new Operand(bound, s);
    this.passing = negated ? ~OUTCOMES[relation] : OUTCOMES[relation];
  }

  /** 1 if it holds, else 0. */
  get(fp: number, sp: number): number {
    const value = this.value.get(fp, sp);
    const bound = this.bound.get(fp, sp);
    return (this.passing >> (+(value >= bound) + +(value > bound))) & 1;
  }
}

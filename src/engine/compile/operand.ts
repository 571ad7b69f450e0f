import type { Code, Comparison, Run } from "./code.ts";

export function isInline(code: Code): boolean {
  return (code.constant ?? code.slot ?? code.address ?? code.cell?.column.constant) !== undefined;
}

/**
 * A single value, for closures that run often. A constant, a slot, a fixed address and a field of the
 * thing in a slot are read by one formula, which the JavaScript compiler inlines. Only others cost a call.
 */
export class Operand {
  private readonly s: Int32Array;
  private readonly run: Run | undefined;
  private readonly frameMask: number;
  private readonly offset: number;
  private readonly bias: number;
  private readonly column: number;
  private readonly hop: number;

  constructor(code: Code, s: Int32Array) {
    const column = code.cell?.column.constant;
    const slot = column === undefined ? code.slot : code.cell!.slot;
    this.s = s;
    this.run = isInline(code) ? undefined : code.run;
    this.frameMask = slot === undefined ? 0 : -1;
    // Address 0 always holds 0.
    this.offset = slot ?? code.address ?? 0;
    this.bias = code.constant ?? 0;
    this.column = column ?? -1;
    this.hop = code.cell?.hop ?? -1;
  }

  get(fp: number, sp: number): number {
    const { run, s, column } = this;
    if (run !== undefined) return run(fp, sp);
    const value = (s[((fp & this.frameMask) + this.offset) | 0]! + this.bias) | 0;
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

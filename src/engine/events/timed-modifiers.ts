import type { Site } from "../../../dsl/fault.ts";
import { MAX_TIMED_MODIFIERS } from "../limits.ts";
import type { Machine } from "../run/machine.ts";

/** Each is four integers in the state, after their count. */
const [ADDRESS, SIGN, AMOUNT, UNTIL] = [0, 1, 2, 3];
export const TIMED_SIZE = 4;

/** The changes that last until some moment, oldest first. A sign of 0 sets the value. */
export class TimedModifiers {
  private readonly machine: Machine;
  private readonly s: Int32Array;
  private readonly count: number;

  constructor(machine: Machine) {
    this.machine = machine;
    this.s = machine.s;
    this.count = machine.table.timedModifiers;
  }

  private get end(): number {
    return this.count + 1 + TIMED_SIZE * this.s[this.count]!;
  }

  /** `address` is that of the field's own value. */
  add(address: number, sign: number, amount: number, until: number, at: Site): void {
    const { s, end } = this;
    if (s[this.count]! >= MAX_TIMED_MODIFIERS)
      throw this.machine.fault(
        "too-large",
        at,
        `More than ${MAX_TIMED_MODIFIERS} changes would be waiting to end.`,
        'Does some rule "expire" them?',
      );
    s.set([address, sign, amount, until], end);
    s[this.count]!++;
  }

  apply(address: number, value: number): number {
    const { s, end } = this;
    for (let at = this.count + 1; at < end; at += TIMED_SIZE)
      if (s[at + ADDRESS] === address)
        value = s[at + SIGN] === 0 ? s[at + AMOUNT]! : value + s[at + SIGN]! * s[at + AMOUNT]!;
    return value;
  }

  expire(moment: number): void {
    this.dropWhere(UNTIL, moment);
  }

  forget(address: number): void {
    this.dropWhere(ADDRESS, address);
  }

  private dropWhere(part: number, value: number): void {
    const { s, end } = this;
    let out = this.count + 1;
    for (let at = out; at < end; at += TIMED_SIZE) {
      if (s[at + part] === value) s[this.count]!--;
      else {
        if (out !== at) s.copyWithin(out, at, at + TIMED_SIZE);
        out += TIMED_SIZE;
      }
    }
    // Equal positions must be equal in memory.
    if (out < end) s.fill(0, out, end);
  }
}

import { Act } from "../run/act.ts";
import type { Machine } from "../run/machine.ts";
import { act, FINISH, load, lookUp, Offset, type Operation } from "../run/operation.ts";
import { valueAt } from "../state/lists.ts";
import type { Code } from "./code.ts";

/** A constant, a slot, a fixed address or a field of the thing in a slot, which any operation can fetch for itself. */
export function isInline(code: Code): boolean {
  return (code.constant ?? code.slot ?? code.address ?? code.cell?.column.constant) !== undefined;
}

export function pushing(next: Operation): Operation {
  return act({ action: Act.Pass }, act({ action: Act.Shift, n: 1 }, next));
}

/** Works out two values for an action on both. `swapped`, if there is one, takes them in the other order. */
export function emitBoth(left: Code, right: Code, action: Operation, swapped?: Operation): Operation {
  if (isInline(right)) return left.emit(right.emit(action));
  if (swapped && isInline(left)) return right.emit(left.emit(swapped));
  const popped = act({ action: Act.Shift, n: -1 }, load("top", 0, lookUp(0, action)));
  return right.emit(pushing(left.emit(popped)));
}

/** A value for a function that runs often. Most are one fetch, which the JavaScript compiler inlines. */
export class Operand {
  private readonly machine: Machine;
  private readonly s: Int32Array;
  private readonly code: Code;
  private readonly offset: number;
  private readonly mask: number;
  private readonly operand: number;
  private readonly column: number;
  private readonly hop: number;
  private first: Operation | undefined = undefined;

  constructor(code: Code, machine: Machine) {
    const only = isInline(code) ? code.emit(FINISH) : FINISH;
    const op = only.action === Act.Finish ? only : FINISH;
    this.machine = machine;
    this.s = machine.s;
    this.code = code;
    this.offset = op.offset;
    this.mask = op.mask;
    this.operand = op.operand;
    this.column = op.column;
    this.hop = op.hop;
  }

  get(fp: number, sp: number): number {
    const { offset } = this;
    if (offset < 0) return offset === Offset.Operand ? this.operand : this.workOut(fp, sp);
    const { s, column } = this;
    // As in `perform`, which is about 3% slower if the two share a function for this line.
    const value = s[((fp & this.mask) + offset) | 0]!;
    return column < 0 ? value : valueAt(s, column, value, this.hop);
  }

  private workOut(fp: number, sp: number): number {
    return this.machine.perform((this.first ??= this.code.emit(FINISH)), fp, sp);
  }
}

// The small pieces that compilers of expressions share.
import type { Site } from "../../../dsl/fault.ts";
import type { Term } from "../../../dsl/model/program.ts";
import { isSequence, type Kinds } from "../../../dsl/model/types.ts";
import { Act } from "../run/act.ts";
import { act, load, lookUp, unlessZero } from "../run/operation.ts";
import { COUNT } from "../state/registers.ts";
import {
  applying,
  assembled,
  constant,
  known,
  LIVE,
  type Cell,
  type Code,
  type Emit,
  type Run,
} from "./code.ts";
import type { Frame } from "./frame.ts";
import { emitBoth } from "./operand.ts";

/** The value at `column + thing`. */
export function readColumn(column: Code, thing: Code, live: boolean, frame: Frame): Code {
  const { s } = frame;
  const address =
    column.constant === undefined || thing.constant === undefined
      ? undefined
      : column.constant + thing.constant;
  if (address !== undefined && !live) return constant(s[address]!);
  const [fixed, other] = column.constant === undefined ? [thing.constant, column] : [column.constant, thing];
  const emit: Emit = (next) => {
    if (address !== undefined) return load("address", address, next);
    if (fixed !== undefined) return other.emit(lookUp(fixed, next));
    const sum = act({ action: Act.Index }, next);
    return emitBoth(column, thing, sum, sum);
  };
  const code = assembled(frame, emit, column, thing, live ? LIVE : column);
  return known(code, { address, cell: cellOf(column, thing) });
}

function cellOf(column: Code, thing: Code): Cell | undefined {
  if (thing.slot !== undefined) return { column, slot: thing.slot };
  const [inner, hop] =
    column.constant === undefined ? [column.cell, thing.constant] : [thing.cell, column.constant];
  return inner && inner.hop === undefined && hop !== undefined ? { ...inner, hop } : undefined;
}

/** How many members a list has, where that is known without pushing them. */
export function knownLength({ zone, stored }: Code, frame: Frame): Code | undefined {
  if (zone) return readColumn(constant(COUNT), zone, true, frame);
  return stored && readColumn(constant(0), stored, false, frame);
}

/** Compiles only the side that a constant condition leaves. */
export function either(condition: Code, whenTrue: () => Code, whenFalse: () => Code, frame: Frame): Code {
  if (condition.constant !== undefined) return condition.constant ? whenTrue() : whenFalse();
  const [a, b] = [whenTrue(), whenFalse()];
  return assembled(frame, (next) => condition.emit(unlessZero(a.emit(next), b.emit(next))), condition, a, b);
}

/** The address from which a player's holdings lie, by resource. */
export function compilePurse(player: Term, frame: Frame): Code {
  return readColumn(constant(frame.table.purseOf), frame.compile(player), false, frame);
}

/** A value; if it is a thing that the present eyes cannot see, nothing. */
export function compileSeen(term: Term, frame: Frame): Code {
  const value = frame.compile(term);
  return term.type.is === "thing" ? frame.seen(value, term.type.kinds) : value;
}

/** A value for use outside the machine: a list or bundle is copied off the stack. */
export function compileValue(term: Term, frame: Frame): (fp: number, sp: number) => number | number[] {
  const { run } = frame.compile(term);
  return isSequence(term.type) ? (fp, sp) => Array.from(frame.s.subarray(sp, run(fp, sp))) : run;
}

export function compileKindTest(thing: Code, kinds: Kinds, frame: Frame): Code {
  const { table } = frame;
  const kind = readColumn(constant(table.kindOf), thing, false, frame);
  return readColumn(constant(table.kindColumn(kinds)), kind, false, frame);
}

/** How much of a price cannot be paid, which may be more than a 32-bit integer. */
export function compileShortfall(price: Code, purse: Code, frame: Frame): Run {
  const { payments } = frame.machine;
  const [end, holdings] = [frame.operand(price), frame.operand(purse)];
  return (fp, sp) => payments.shortfall(holdings.get(fp, sp), sp, end.get(fp, sp));
}

/** The list at the address that `address` gives. */
export function storedList(address: Code, at: Site, frame: Frame): Code {
  return known(applying({ action: Act.PushStored, at }, address, frame), { stored: address });
}

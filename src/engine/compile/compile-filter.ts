import type { Site } from "../../../dsl/fault.ts";
import { MAX_INTEGER, MIN_INTEGER } from "../../../dsl/limits.ts";
import { constant, EMPTY_LIST, made, owning, type Code, type Range, type Run } from "./code.ts";
import type { Frame } from "./frame.ts";

/** Copies the members from `from` to `to` that pass to `out`, which may be `from`, and gives their end. */
export type Sieve = (fp: number, from: number, to: number, out: number) => number;

/** The members of a list for which `condition` holds while each is in `slot`. */
export function compileFilter(source: Code, slot: number, condition: Code, at: Site, frame: Frame): Code {
  if (condition.constant !== undefined) return condition.constant ? source : EMPTY_LIST;
  const { s, machine } = frame;
  const build = (firstOnly: boolean): Run => {
    const sieve = compileSieve(slot, condition, firstOnly, at, frame);
    const { stored, run: push } = source;
    if (!stored) return (fp, sp) => sieve(fp, sp, push(fp, sp), sp);
    const { constant: address, run: where } = stored;
    if (address === undefined)
      return (fp, sp) => {
        const list = where(fp, sp);
        machine.within(sp + s[list]!, at);
        return sieve(fp, list + 1, list + 1 + s[list]!, sp);
      };
    const length = s[address]!;
    return (fp, sp) => (machine.within(sp + length, at), sieve(fp, address + 1, address + 1 + length, sp));
  };
  return { ...owning([slot], made(build(false), source, condition)), firstOnly: () => build(true) };
}

/** Each part of an `and` is a pass of its own over what the last one left. */
export function compileSieve(
  slot: number,
  condition: Code,
  firstOnly: boolean,
  at: Site,
  frame: Frame,
): Sieve {
  const tests = condition.conjuncts ?? [condition];
  const passes = tests.map((test, i) => {
    const range = rangeOver(slot, test);
    const stopsEarly = firstOnly && i === tests.length - 1;
    return range ? rangeSieve(range, stopsEarly, frame) : closureSieve(slot, test.run, stopsEarly, at, frame);
  });
  return passes.reduce(
    (before, pass) => (fp, from, to, out) => pass(fp, out, before(fp, from, to, out), out),
  );
}

/** The test as a range on a column of the thing in `slot`, if it is one whose other parts do not vary. */
export function rangeOver(slot: number, test: Code): Range | undefined {
  const range = rangeOf(test);
  return range?.slot === slot && !range.column.reads.has(slot) && !range.bound.reads.has(slot)
    ? range
    : undefined;
}

export function rangeOf(test: Code): Range | undefined {
  return test.range ?? (test.cell && { ...test.cell, relation: "=", bound: constant(0), negated: true });
}

function rangeSieve(
  { column, relation, bound, negated }: Range,
  stopsEarly: boolean,
  { s, machine }: Frame,
): Sieve {
  const [fixedColumn, columnAt] = [column.constant, column.run];
  const [fixedBound, boundAt] = [bound.constant, bound.run];
  const [hasLow, hasHigh, flip] = [relation !== "<=", relation !== ">=", +negated];
  return (fp, from, to, out) => {
    if (from === to) return out;
    machine.fuel -= (to - from) >> 4;
    const free = out + to - from;
    const address = fixedColumn ?? columnAt(fp, free);
    const limit = fixedBound ?? boundAt(fp, free);
    const low = hasLow ? limit : MIN_INTEGER;
    const high = hasHigh ? limit : MAX_INTEGER;
    const enough = stopsEarly ? out + 1 : free;
    const memory = s;
    // No branch depends on the test, whose outcome the processor could not predict.
    for (let i = from; i < to && out < enough; i++) {
      const member = memory[i]!;
      const value = memory[address + member]!;
      memory[out] = member;
      out += (+(value >= low) & +(value <= high)) ^ flip;
    }
    return out;
  };
}

function closureSieve(
  slot: number,
  passes: Run,
  stopsEarly: boolean,
  at: Site,
  { s, machine }: Frame,
): Sieve {
  return (fp, from, to, out) => {
    machine.spend(to - from, at);
    const free = out + to - from;
    const enough = stopsEarly ? out + 1 : free;
    for (let i = from; i < to && out < enough; i++) {
      const member = (s[fp + slot] = s[i]!);
      if (passes(fp, free) !== 0) s[out++] = member;
    }
    return out;
  };
}

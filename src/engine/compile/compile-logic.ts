// Comparisons, and the flags made of them.
import { MAX_INTEGER, MIN_INTEGER } from "../../../dsl/limits.ts";
import type { TermOf } from "../../../dsl/model/program.ts";
import { Act } from "../run/act.ts";
import { act, between, unlessZero, type Operation } from "../run/operation.ts";
import { assembled, constant, known, readsOf, type Code, type Comparison, type Emit } from "./code.ts";
import type { Frame } from "./frame.ts";
import { emitBoth } from "./operand.ts";
import { compileSeen, knownLength } from "./values.ts";

const MIRRORED = { "=": "=", "<=": ">=", ">=": "<=" } as const;

export function comparison(
  relation: Comparison["relation"],
  negated: boolean,
): (term: TermOf<"operator">, frame: Frame) => Code {
  return ({ args }, frame) => {
    // That there is a card is plain to all; which card it is may not be.
    const asksIfAny = args.some((operand) => operand.op === "constant");
    const [left, right] = args.map((operand) =>
      asksIfAny ? frame.compile(operand) : compileSeen(operand, frame),
    ) as [Code, Code];
    // The side that belongs to the innermost subject is the one that a filter runs through.
    return left.constant !== undefined || (right.cell?.slot ?? -1) > (left.cell?.slot ?? -1)
      ? compare({ value: right, relation: MIRRORED[relation], bound: left, negated }, frame)
      : compare({ value: left, relation, bound: right, negated }, frame);
  };
}

function compare(comparison: Comparison, frame: Frame): Code {
  const { value, relation, bound, negated } = comparison;
  if (value.isNeverNegative && relation === ">=" && (bound.constant ?? 1) <= 0) return constant(+!negated);
  const emit: Emit = (next) => {
    const [yes, no] = [constant(+!negated).emit(next), constant(+negated).emit(next)];
    const test = (sign: Comparison["relation"], limit: number): Operation =>
      between(sign === "<=" ? MIN_INTEGER : limit, sign === ">=" ? MAX_INTEGER : limit, yes, no);
    if (bound.constant !== undefined) return value.emit(test(relation, bound.constant));
    const [direct, swapped] = [relation, MIRRORED[relation]].map((sign) =>
      act({ action: Act.Compare }, test(sign, 0)),
    );
    return emitBoth(value, bound, direct!, swapped);
  };
  return known(assembled(frame, emit, value, bound), { comparison });
}

/** Any flag, as a comparison. */
export function comparisonOf(flag: Code): Comparison {
  return flag.comparison ?? { value: flag, relation: "=", bound: constant(0), negated: true };
}

export function negation(flag: Code, frame: Frame): Code {
  const comparison = comparisonOf(flag);
  return compare({ ...comparison, negated: !comparison.negated }, frame);
}

/** Whether the flags of all the items hold. Those after one that never does are not compiled. */
export function allOf<Item>(items: readonly Item[], compile: (item: Item) => Code, frame: Frame): Code {
  const [all, flags] = firstThatIs(0, items, compile, frame);
  return flags.length > 1 ? known(all, { conjuncts: flags.flatMap((flag) => flag.conjuncts ?? flag) }) : all;
}

export function anyOf<Item>(items: readonly Item[], compile: (item: Item) => Code, frame: Frame): Code {
  const [any, [first, ...rest]] = firstThatIs(1, items, compile, frame);
  if (rest.length === 0) return any;
  return known(any, { disjuncts: [first!, firstThatIs(1, rest, (flag) => flag, frame)[0]] });
}

/** Gives `decisive` if any flag is that, with the flags that must be asked. There may be very many, so it does not recur. */
function firstThatIs<Item>(
  decisive: 0 | 1,
  items: readonly Item[],
  compile: (item: Item) => Code,
  frame: Frame,
): [Code, Code[]] {
  const flags: Code[] = [];
  for (const item of items) {
    const flag = compile(item);
    if (flag.constant === undefined) flags.push(flag);
    else if (+(flag.constant !== 0) === decisive) return [constant(decisive), []];
  }
  if (flags.length < 2) return [flags[0] ?? constant(1 - decisive), flags];
  const emit: Emit = (next) => {
    const decided = constant(decisive).emit(next);
    return flags
      .slice(0, -1)
      .reduceRight(
        (rest, flag) => flag.emit(decisive ? unlessZero(decided, rest) : unlessZero(rest, decided)),
        flags.at(-1)!.emit(next),
      );
  };
  return [assembled(frame, emit, { reads: readsOf(flags) }), flags];
}

export function conjunction(left: Code, right: () => Code, frame: Frame): Code {
  return allOf([() => left, right], (compile) => compile(), frame);
}

export function isZero(value: Code, frame: Frame): Code {
  return value.constant === undefined ? negation(value, frame) : constant(+(value.constant === 0));
}

export function isAtMostZero(value: Code, frame: Frame): Code {
  if (value.constant !== undefined) return constant(+(value.constant <= 0));
  return compare({ value, relation: "<=", bound: constant(0), negated: false }, frame);
}

export function isSomething(thing: Code, frame: Frame): Code {
  if (thing.present || thing.constant === 0) return constant(thing.present ? 1 : 0);
  return compare({ value: thing, relation: "=", bound: constant(0), negated: true }, frame);
}

export function hasMembers(list: Code, frame: Frame): Code {
  const length = knownLength(list, frame);
  if (length) return isSomething(length, frame);
  const push = list.firstOnly ?? list.emit;
  return isSomething(
    assembled(frame, (next) => push(act({ action: Act.Length }, next)), list),
    frame,
  );
}

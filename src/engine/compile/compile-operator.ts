import type { OperatorName } from "../../../dsl/model/builtins.ts";
import type { TermOf } from "../../../dsl/model/program.ts";
import { isSequence } from "../../../dsl/model/types.ts";
import { COUNT } from "../state/registers.ts";
import { comparisonOf, constant, LIVE, made, type Code, type Comparison, type Run } from "./code.ts";
import { compileConcatenation, compileWithout, indexIn } from "./compile-list.ts";
import type { Frame } from "./frame.ts";
import { Test } from "./operand.ts";

type Operator = TermOf<"operator">;
type Compile = (term: Operator, frame: Frame) => Code;

/** An operator or function whose closure is made from those of its operands. */
export function fromOperands<Of extends Operator | TermOf<"function">>(
  build: (operands: [Run, Run], frame: Frame, term: Of) => Run,
): (term: Of, frame: Frame) => Code {
  return (term, frame) => {
    const operands = term.args.map((operand) => frame.compile(operand));
    return made(build(operands.map(({ run }) => run) as [Run, Run], frame, term), ...operands);
  };
}

function division(divide: (a: number, b: number) => number): Compile {
  return fromOperands(([a, b], { machine }, { at }) => (fp, sp) => {
    const divisor = b(fp, sp);
    if (divisor === 0)
      throw machine.fault(
        "arithmetic",
        at,
        "This divides by zero.",
        "What should happen when there are none?",
      );
    return machine.checked(divide(a(fp, sp), divisor), at);
  });
}

function extreme(pick: (a: number, b: number) => number): Compile {
  return fromOperands(([list], { s }) => (fp, sp) => {
    const end = list(fp, sp);
    let best = end > sp ? s[sp]! : 0;
    for (let i = sp + 1; i < end; i++) best = pick(best, s[i]!);
    return best;
  });
}

const MIRRORED = { "=": "=", "<=": ">=", ">=": "<=" } as const;

function comparison(relation: Comparison["relation"], negated: boolean): Compile {
  return ({ args }, frame) => {
    const [left, right] = args.map((operand) => frame.compile(operand)) as [Code, Code];
    // The side that belongs to the innermost subject is the one that a filter runs through.
    return left.constant !== undefined || (right.cell?.slot ?? -1) > (left.cell?.slot ?? -1)
      ? compare({ value: right, relation: MIRRORED[relation], bound: left, negated }, frame)
      : compare({ value: left, relation, bound: right, negated }, frame);
  };
}

function compare(comparison: Comparison, { s }: Frame): Code {
  const test = new Test(comparison, s);
  return { ...made((fp, sp) => test.get(fp, sp), comparison.value, comparison.bound), comparison };
}

function negation(flag: Code, frame: Frame): Code {
  const comparison = comparisonOf(flag);
  return compare({ ...comparison, negated: !comparison.negated }, frame);
}

export function conjunction(left: Code, right: () => Code): Code {
  if (left.constant !== undefined) return left.constant ? right() : left;
  const other = right();
  if (other.constant !== undefined) return other.constant ? left : other;
  const [a, b] = [left.run, other.run];
  const conjuncts = [left, other].flatMap((part) => part.conjuncts ?? part);
  return { ...made((fp, sp) => (a(fp, sp) !== 0 ? b(fp, sp) : 0), left, other), conjuncts };
}

export function disjunction(left: Code, right: () => Code): Code {
  if (left.constant !== undefined) return left.constant ? left : right();
  const other = right();
  if (other.constant !== undefined) return other.constant ? other : left;
  const [a, b] = [left.run, other.run];
  return made((fp, sp) => (a(fp, sp) !== 0 ? 1 : b(fp, sp)), left, other);
}

export function isSomething(thing: Code, frame: Frame): Code {
  if (thing.present || thing.constant === 0) return constant(thing.present ? 1 : 0);
  return compare({ value: thing, relation: "=", bound: constant(0), negated: true }, frame);
}

export function hasMembers(list: Code, { s }: Frame): Code {
  if (list.stored?.constant !== undefined) return constant(+(s[list.stored.constant]! > 0));
  const zone = list.zone?.run;
  if (zone) return made((fp, sp) => +(s[zone(fp, sp) + COUNT]! > 0), list);
  const push = list.firstOnly?.() ?? list.run;
  return made((fp, sp) => +(push(fp, sp) > sp), list);
}

function compileMembership({ args }: Operator, frame: Frame): Code {
  const { s, table } = frame;
  const [member, list] = args.map((operand) => frame.compile(operand)) as [Code, Code];
  const [value, push, zone, stored] = [member.run, list.run, list.zone?.run, list.stored?.run];
  if (zone) {
    const { address, span } = table.column("zone");
    const isInZone: Run = (fp, sp) => {
      const [card, wanted] = [value(fp, sp), zone(fp, sp)];
      return +(wanted !== 0 && card < span && s[address + card] === wanted);
    };
    return made(isInZone, member, list, LIVE);
  }
  const isStored: Run = (fp, sp) => {
    const address = stored!(fp, sp);
    return +(indexIn(s, address + 1, address + 1 + s[address]!, value(fp, sp)) >= 0);
  };
  const isPushed: Run = (fp, sp) => {
    const wanted = value(fp, sp);
    return +(indexIn(s, sp, push(fp, sp), wanted) >= 0);
  };
  return made(stored ? isStored : isPushed, member, list);
}

export const OPERATOR_CODE: Record<OperatorName, Compile> = {
  "+": fromOperands(
    ([a, b], { machine }, { at }) =>
      (fp, sp) =>
        machine.checked(a(fp, sp) + b(fp, sp), at),
  ),
  "-": fromOperands(
    ([a, b], { machine }, { at }) =>
      (fp, sp) =>
        machine.checked(a(fp, sp) - b(fp, sp), at),
  ),
  "*": fromOperands(
    ([a, b], { machine }, { at }) =>
      (fp, sp) =>
        machine.checked(a(fp, sp) * b(fp, sp), at),
  ),
  "/": division((a, b) => Math.floor(a / b)),
  "%": division((a, b) => a - Math.floor(a / b) * b),
  negative: fromOperands(
    ([a], { machine }, { at }) =>
      (fp, sp) =>
        machine.checked(0 - a(fp, sp), at),
  ),
  "=": comparison("=", false),
  "!=": comparison("=", true),
  "<=": comparison("<=", false),
  ">": comparison("<=", true),
  ">=": comparison(">=", false),
  "<": comparison(">=", true),
  and: ({ args }, frame) => conjunction(frame.compile(args[0]!), () => frame.compile(args[1]!)),
  or: ({ args }, frame) => disjunction(frame.compile(args[0]!), () => frame.compile(args[1]!)),
  not: ({ args }, frame) => negation(frame.compile(args[0]!), frame),
  in: compileMembership,
  any: ({ args }, frame) =>
    (isSequence(args[0]!.type) ? hasMembers : isSomething)(frame.compile(args[0]!), frame),
  total: fromOperands(([list], { s, machine }, { at }) => (fp, sp) => {
    let sum = 0;
    for (let i = sp, end = list(fp, sp); i < end; i++) sum += s[i]!;
    return machine.checked(sum, at);
  }),
  highest: extreme(Math.max),
  lowest: extreme(Math.min),
  amount: fromOperands(([count, resource], { s }) => (fp, sp) => {
    const amount = count(fp, sp);
    if (amount <= 0) return sp;
    s[sp] = resource(fp, sp);
    s[sp + 1] = amount;
    return sp + 2;
  }),
  scale: fromOperands(([count, bundle], { s, machine }, { at }) => (fp, sp) => {
    const factor = count(fp, sp);
    const end = factor > 0 ? bundle(fp, sp) : sp;
    for (let line = sp; line < end; line += 2) s[line + 1] = machine.checked(s[line + 1]! * factor, at);
    return end;
  }),
  combine: compileConcatenation,
  union: compileConcatenation,
  without: compileWithout,
};

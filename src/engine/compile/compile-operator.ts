import type { OperatorName } from "../../../dsl/model/builtins.ts";
import type { TermOf } from "../../../dsl/model/program.ts";
import { isSequence } from "../../../dsl/model/types.ts";
import { Act } from "../run/act.ts";
import { act } from "../run/operation.ts";
import { indexIn } from "../state/lists.ts";
import { applying, assembled, LIVE, made, type Code, type Emit, type Run } from "./code.ts";
import { compileConcatenation, compileWithout } from "./compile-list.ts";
import { allOf, anyOf, comparison, hasMembers, isSomething, negation } from "./compile-logic.ts";
import type { Frame } from "./frame.ts";
import { emitBoth, Operand } from "./operand.ts";
import { compileSeen } from "./values.ts";

type Operator = TermOf<"operator">;
type Compile = (term: Operator, frame: Frame) => Code;

/** An operator or function that a closure works out from its operands. */
export function fromOperands<Of extends Operator | TermOf<"function">>(
  build: (operands: [Operand, Operand], frame: Frame, term: Of) => Run,
): (term: Of, frame: Frame) => Code {
  return (term, frame) => {
    const operands = term.args.map((operand) => frame.compile(operand));
    return made(
      build(operands.map((operand) => frame.operand(operand)) as [Operand, Operand], frame, term),
      ...operands,
    );
  };
}

/** One whose operand is a list, which lies from `sp` to `end` when the closure is called. */
export function fromList<Of extends Operator | TermOf<"function">>(
  build: (frame: Frame, term: Of) => (fp: number, sp: number, end: number) => number,
): (term: Of, frame: Frame) => Code {
  return (term, frame) =>
    applying({ action: Act.Call, detail: build(frame, term) }, frame.compile(term.args[0]!), frame);
}

type Arithmetic = Act.Add | Act.Subtract | Act.SubtractFrom | Act.Multiply | Act.Min | Act.Max;

export function arithmetic(
  direct: Arithmetic,
  swapped = direct,
): (term: Operator | TermOf<"function">, frame: Frame) => Code {
  return ({ args, at }, frame) => {
    const [a, b] = args.map((operand) => frame.compile(operand)) as [Code, Code];
    const emit: Emit = (next) =>
      emitBoth(a, b, act({ action: direct, at }, next), act({ action: swapped, at }, next));
    return assembled(frame, emit, a, b);
  };
}

function division(divide: (a: number, b: number) => number): Compile {
  return fromOperands(([a, b], { machine }, { at }) => (fp, sp) => {
    const divisor = b.get(fp, sp);
    if (divisor === 0)
      throw machine.fault(
        "arithmetic",
        at,
        "This divides by zero.",
        "What should happen when there are none?",
      );
    return machine.checked(divide(a.get(fp, sp), divisor), at);
  });
}

function extreme(pick: (a: number, b: number) => number): Compile {
  return fromList(({ s }) => (_, sp, end) => {
    let best = end > sp ? s[sp]! : 0;
    for (let i = sp + 1; i < end; i++) best = pick(best, s[i]!);
    return best;
  });
}

function compileMembership({ args, at }: Operator, frame: Frame): Code {
  const { s, table } = frame;
  const [member, list] = [compileSeen(args[0]!, frame), frame.compile(args[1]!)];
  const { stored } = list;
  if (stored)
    return assembled(
      frame,
      (next) => emitBoth(member, stored, act({ action: Act.Among, at }, next)),
      member,
      list,
    );
  const [value, other] = [frame.operand(member), frame.operand(list.zone ?? list)];
  if (list.zone) {
    const { address, span } = table.column("zone");
    const isInZone: Run = (fp, sp) => {
      const card = value.get(fp, sp);
      const wanted = other.get(fp, sp);
      return +(wanted !== 0 && card < span && s[address + card] === wanted);
    };
    return made(isInZone, member, list, LIVE);
  }
  const isPushed: Run = (fp, sp) => {
    const wanted = value.get(fp, sp);
    return +(indexIn(s, sp, other.get(fp, sp), wanted) >= 0);
  };
  return made(isPushed, member, list);
}

export const OPERATOR_CODE: Record<OperatorName, Compile> = {
  "+": arithmetic(Act.Add),
  "-": arithmetic(Act.Subtract, Act.SubtractFrom),
  "*": arithmetic(Act.Multiply),
  "/": division((a, b) => Math.floor(a / b)),
  "%": division((a, b) => a - Math.floor(a / b) * b),
  negative: fromOperands(
    ([a], { machine }, { at }) =>
      (fp, sp) =>
        machine.checked(0 - a.get(fp, sp), at),
  ),
  "=": comparison("=", false),
  "!=": comparison("=", true),
  "<=": comparison("<=", false),
  ">": comparison("<=", true),
  ">=": comparison(">=", false),
  "<": comparison(">=", true),
  and: ({ args }, frame) => allOf(args, (flag) => frame.compile(flag), frame),
  or: ({ args }, frame) => anyOf(args, (flag) => frame.compile(flag), frame),
  not: ({ args }, frame) => negation(frame.compile(args[0]!), frame),
  in: compileMembership,
  any: ({ args }, frame) =>
    (isSequence(args[0]!.type) ? hasMembers : isSomething)(frame.compile(args[0]!), frame),
  total: fromList(({ s, machine }, { at }) => (_, sp, end) => {
    let sum = 0;
    for (let i = sp; i < end; i++) sum += s[i]!;
    return machine.checked(sum, at);
  }),
  highest: extreme(Math.max),
  lowest: extreme(Math.min),
  amount: fromOperands(([count, resource], { s }) => (fp, sp) => {
    const amount = count.get(fp, sp);
    if (amount <= 0) return sp;
    s[sp] = resource.get(fp, sp);
    s[sp + 1] = amount;
    return sp + 2;
  }),
  scale: fromOperands(([count, bundle], { s, machine }, { at }) => (fp, sp) => {
    const factor = count.get(fp, sp);
    const end = factor > 0 ? bundle.get(fp, sp) : sp;
    for (let line = sp; line < end; line += 2) s[line + 1] = machine.checked(s[line + 1]! * factor, at);
    return end;
  }),
  combine: compileConcatenation,
  union: compileConcatenation,
  without: compileWithout,
  same: fromOperands(([a, b], { s }) => (fp, sp) => {
    const middle = a.get(fp, sp);
    const length = b.get(fp, middle) - middle;
    return +(length === middle - sp && s.subarray(sp, middle).every((member, i) => member === s[middle + i]));
  }),
};

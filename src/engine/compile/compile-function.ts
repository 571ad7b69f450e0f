import type { FunctionName } from "../../../dsl/model/builtins.ts";
import type { TermOf } from "../../../dsl/model/program.ts";
import { COUNT, FIRST, LAST } from "../state/registers.ts";
import { LIVE, made, type Code, type Run } from "./code.ts";
import { readColumn } from "./compile-field.ts";
import { GRID_CODE } from "./compile-grid.ts";
import { indexIn, reverse } from "./compile-list.ts";
import { fromOperands } from "./compile-operator.ts";
import { compilePurse } from "./compile-term.ts";
import type { Frame } from "./frame.ts";

export type CompileFunction = (term: TermOf<"function">, frame: Frame) => Code;

/** What a zone keeps at hand at `offset`, and any other list must be pushed to find. */
function listSummary(offset: number, build: (list: Code, s: Int32Array) => Run): CompileFunction {
  return ({ args }, frame) => {
    const { s } = frame;
    const list = frame.compile(args[0]!);
    const zone = list.zone?.run;
    return made(zone ? (fp, sp) => s[zone(fp, sp) + offset]! : build(list, s), list);
  };
}

function live(compile: CompileFunction): CompileFunction {
  return (term, frame) => {
    const code = compile(term, frame);
    return made(code.run, code, LIVE);
  };
}

export function compileShortfall(price: Code, purse: Code, { machine }: Frame): Run {
  const { payments, s } = machine;
  const [push, stored, purseAt] = [price.run, price.stored?.run, purse.run];
  if (!stored) return (fp, sp) => payments.shortfall(purseAt(fp, sp), sp, push(fp, sp));
  return (fp, sp) => {
    const address = stored(fp, sp);
    return payments.shortfall(purseAt(fp, sp), address + 1, address + 1 + s[address]!);
  };
}

export const FUNCTION_CODE: Record<FunctionName, CompileFunction> = {
  count: listSummary(
    COUNT,
    ({ run }) =>
      (fp, sp) =>
        run(fp, sp) - sp,
  ),
  first: listSummary(FIRST, (list, s) => {
    const push = list.firstOnly?.() ?? list.run;
    return (fp, sp) => (push(fp, sp) > sp ? s[sp]! : 0);
  }),
  last: listSummary(LAST, ({ run }, s) => (fp, sp) => {
    const end = run(fp, sp);
    return end > sp ? s[end - 1]! : 0;
  }),
  nth: fromOperands(([list, number], { s }) => (fp, sp) => {
    const position = number(fp, sp);
    return position >= 1 && position <= list(fp, sp) - sp ? s[sp + position - 1]! : 0;
  }),
  reversed: fromOperands(
    ([list], { s }) =>
      (fp, sp) =>
        reverse(s, sp, list(fp, sp)),
  ),
  starting_with: fromOperands(([list, start], { s }) => (fp, sp) => {
    const end = list(fp, sp);
    const middle = Math.max(sp, indexIn(s, sp, end, start(fp, end)));
    reverse(s, sp, middle);
    reverse(s, middle, end);
    return reverse(s, sp, end);
  }),
  numbers: fromOperands(([low, high], { s, machine }, { at }) => (fp, sp) => {
    const first = low(fp, sp);
    const end = machine.within(sp + Math.max(0, high(fp, sp) - first + 1), at);
    machine.spend((end - sp) >> 4, at);
    for (let i = sp; i < end; i++) s[i] = first + i - sp;
    return end;
  }),
  min: fromOperands(
    ([a, b]) =>
      (fp, sp) =>
        Math.min(a(fp, sp), b(fp, sp)),
  ),
  max: fromOperands(
    ([a, b]) =>
      (fp, sp) =>
        Math.max(a(fp, sp), b(fp, sp)),
  ),
  players: (_, { s, table }) =>
    made(
      (_fp, sp) => (
        s.set(
          table.players.map(({ index }) => index),
          sp,
        ),
        sp + table.players.length
      ),
    ),
  rivals: ({ me }, frame) => {
    const { s, table } = frame;
    const player = frame.compile(me!);
    const [first, count, { run }] = [table.players[0]!.index, table.players.length, player];
    return made((fp, sp) => {
      const seat = run(fp, sp) - first;
      for (let i = 1; i < count; i++) s[sp++] = first + ((seat + i) % count);
      return sp;
    }, player);
  },
  held: ({ args, me }, frame) => readColumn(compilePurse(me!, frame), frame.compile(args[0]!), true, frame),
  amount_in: fromOperands(([bundle, resource], { s, machine }, { at }) => (fp, sp) => {
    const wanted = resource(fp, sp);
    let sum = 0;
    for (let line = sp, end = bundle(fp, sp); line < end; line += 2)
      if (s[line] === wanted) sum += s[line + 1]!;
    return machine.checked(sum, at);
  }),
  shortfall: ({ args, me, at }, frame) => {
    const [price, purse] = [frame.compile(args[0]!), compilePurse(me!, frame)];
    const missing = compileShortfall(price, purse, frame);
    return made((fp, sp) => frame.machine.checked(missing(fp, sp), at), price, purse, LIVE);
  },
  place: live(
    fromOperands(
      ([card], { machine }) =>
        (fp, sp) =>
          machine.zones.placeOf(card(fp, sp)),
    ),
  ),
  holder: live(
    fromOperands(([card], { s, table }) => (fp, sp) => {
      const holder = table.zones.get(s[table.zoneOf + card(fp, sp)]!)?.holder;
      return holder && holder !== table.game ? holder.index : 0;
    }),
  ),
  card: () => {
    throw new Error('The checker turns "card" into the card that it names.');
  },
  ...GRID_CODE,
};

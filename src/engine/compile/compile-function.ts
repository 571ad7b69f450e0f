import type { FunctionName } from "../../../dsl/model/builtins.ts";
import type { TermOf } from "../../../dsl/model/program.ts";
import { itemOf } from "../../../dsl/model/types.ts";
import { compilePicker, NOBODY } from "../automa/compile-ranking.ts";
import { LOOK_AHEAD_CODE } from "../automa/look-ahead.ts";
import { Act } from "../run/act.ts";
import { act } from "../run/operation.ts";
import { indexIn, reverse, tidy } from "../state/lists.ts";
import { FIRST, LAST } from "../state/registers.ts";
import { applying, assembled, constant, known, LIVE, made, type Code, type Run } from "./code.ts";
import { GRID_CODE } from "./compile-grid.ts";
import { GROUPING_CODE } from "./compile-grouping.ts";
import { arithmetic, fromList, fromOperands } from "./compile-operator.ts";
import type { Frame } from "./frame.ts";
import { compilePurse, compileSeen, compileShortfall, knownLength, readColumn } from "./values.ts";

export type CompileFunction = (term: TermOf<"function">, frame: Frame) => Code;

/** The first or last of a list. A zone keeps it at hand at `offset`. */
function endOfList(offset: number, action: Act.First | Act.Last): CompileFunction {
  return ({ args }, frame) => {
    const list = frame.compile(args[0]!);
    if (list.zone) return readColumn(constant(offset), list.zone, true, frame);
    const push = (action === Act.First && list.firstOnly) || list.emit;
    return assembled(frame, (next) => push(act({ action }, next)), list);
  };
}

function beside(link: "previousOf" | "nextOf"): CompileFunction {
  return ({ args }, frame) => {
    const { s, table } = frame;
    const card = compileSeen(args[0]!, frame);
    const run: Run = (fp, sp) => {
      const found = card.run(fp, sp);
      return s[table.zoneOf + found] === 0 ? 0 : s[table[link] + found]!;
    };
    return made(run, card, LIVE);
  };
}

function resolvedEarlier({ name }: TermOf<"function">): never {
  throw new Error(`The checker turns "${name}" into the thing that it names.`);
}

export const FUNCTION_CODE: Record<FunctionName, CompileFunction> = {
  count: ({ args }, frame) => {
    const list = frame.compile(args[0]!);
    const count = knownLength(list, frame) ?? applying({ action: Act.Length }, list, frame);
    return known(count, { isNeverNegative: true });
  },
  first: endOfList(FIRST, Act.First),
  last: endOfList(LAST, Act.Last),
  nth: fromOperands(([list, number], { s }) => (fp, sp) => {
    const position = number.get(fp, sp);
    return position >= 1 && position <= list.get(fp, sp) - sp ? s[sp + position - 1]! : 0;
  }),
  reversed: fromList(
    ({ s }) =>
      (_, sp, end) =>
        reverse(s, sp, end),
  ),
  starting_with: fromOperands(([list, start], { s }) => (fp, sp) => {
    const end = list.get(fp, sp);
    const middle = Math.max(sp, indexIn(s, sp, end, start.get(fp, end)));
    reverse(s, sp, middle);
    reverse(s, middle, end);
    return reverse(s, sp, end);
  }),
  numbers: fromOperands(([low, high], { s, machine }, { at }) => (fp, sp) => {
    const first = low.get(fp, sp);
    const end = machine.within(sp + Math.max(0, high.get(fp, sp) - first + 1), at);
    machine.spend((end - sp) >> 4, at);
    for (let i = sp; i < end; i++) s[i] = first + i - sp;
    return end;
  }),
  min: arithmetic(Act.Min),
  max: arithmetic(Act.Max),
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
    const [first, count, { run }] = [table.firstPlayer, table.players.length, player];
    return made((fp, sp) => {
      const seat = run(fp, sp) - first;
      for (let i = 1; i < count; i++) s[sp++] = first + ((seat + i) % count);
      return sp;
    }, player);
  },
  held: ({ args, me }, frame) => readColumn(compilePurse(me!, frame), frame.compile(args[0]!), true, frame),
  amount_in: fromOperands(([bundle, resource], { s, machine }, { at }) => (fp, sp) => {
    const wanted = resource.get(fp, sp);
    let sum = 0;
    for (let line = sp, end = bundle.get(fp, sp); line < end; line += 2)
      if (s[line] === wanted) sum += s[line + 1]!;
    return machine.checked(sum, at);
  }),
  shortfall: ({ args, me, at }, frame) => {
    const [price, purse] = [frame.compile(args[0]!), compilePurse(me!, frame)];
    const missing = compileShortfall(price, purse, frame);
    return made((fp, sp) => frame.machine.checked(missing(fp, sp), at), price, purse, LIVE);
  },
  place: ({ args, at }, frame) => {
    const card = compileSeen(args[0]!, frame);
    const { machine } = frame;
    const run: Run = (fp, sp) => {
      const place = machine.zones.placeOf(card.run(fp, sp));
      machine.spend(place >> 4, at);
      return place;
    };
    return made(run, card, LIVE);
  },
  card_before: beside("previousOf"),
  card_after: beside("nextOf"),
  holder: ({ args }, frame) => {
    const { table } = frame;
    const zone = readColumn(constant(table.zoneOf), compileSeen(args[0]!, frame), true, frame);
    return readColumn(constant(table.holderOfZone), zone, false, frame);
  },
  resources_in: fromList(({ s, machine }) => (_, sp, end) => {
    const lines = (end - sp) >> 1;
    for (let i = 0; i < lines; i++) s[sp + i] = s[sp + 2 * i]!;
    return tidy(s, machine.marks, sp, sp + lines);
  }),
  best: ({ args, me }, frame) => {
    const [candidates, player] = [frame.compile(args[0]!), frame.compile(me!)];
    const pick = compilePicker(args[1]!, itemOf(args[0]!.type), { me: player, traced: false }, frame);
    const run: Run = (fp, sp) => {
      const end = candidates.run(fp, sp);
      const picked = pick(fp, sp, end, end);
      return picked === NOBODY ? 0 : picked;
    };
    const given = args[1]!.op === "priority" ? args[1]!.args.map((argument) => frame.compile(argument)) : [];
    return made(run, candidates, player, ...given, LIVE);
  },
  card: resolvedEarlier,
  cell: resolvedEarlier,
  ...GRID_CODE,
  ...GROUPING_CODE,
  ...LOOK_AHEAD_CODE,
};

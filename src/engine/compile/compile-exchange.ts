import { capitalised } from "../../../dsl/english/words.ts";
import type { Site } from "../../../dsl/fault.ts";
import type { InstructionOf } from "../../../dsl/model/program.ts";
import { thingOf } from "../../../dsl/model/types.ts";
import { withBoundary } from "../automa/look-ahead.ts";
import { wordsForBundle } from "../present/word-values.ts";
import { Act } from "../run/act.ts";
import type { Machine } from "../run/machine.ts";
import { act, backTo, doing, loop, unlessZero } from "../run/operation.ts";
import { LIVE, made, type Code, type Run, type Step } from "./code.ts";
import { compileMenu } from "./compile-menu.ts";
import { branch, type Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";
import { compilePurse } from "./values.ts";

type Verb = InstructionOf<"builtin">;

function add(machine: Machine, purse: number, from: number, to: number, at: Site): void {
  const { s } = machine;
  for (let line = from; line < to; line += 2)
    if (s[line] !== 0) s[purse + s[line]!] = machine.checked(s[purse + s[line]!]! + s[line + 1]!, at);
}

/** Takes what it can, and leaves in the bundle what it took. */
function subtract(s: Int32Array, purse: number, from: number, to: number): void {
  for (let line = from; line < to; line += 2)
    s[purse + s[line]!]! -= s[line + 1] = Math.min(s[line + 1]!, s[purse + s[line]!]!);
}

function compileTransfer(verb: "gains" | "loses") {
  return ({ args, me, at }: Verb, { next }: Flow, frame: Frame): Step => {
    const { s, machine } = frame;
    const [goods, player] = [frame.compile(args[0]!), frame.operand(frame.compile(me!))];
    const [gains, { purseOf }] = [verb === "gains", frame.table];
    return goods.emit(
      doing((fp, sp, end) => {
        const who = player.get(fp, end);
        if (gains) add(machine, s[purseOf + who]!, sp, end, at);
        else subtract(s, s[purseOf + who]!, sp, end);
        machine.recorder?.exchange(verb, who, sp, end);
      }, next),
    );
  };
}

export function compileConvertible({ args, me }: Verb, frame: Frame): Code {
  const { s } = frame;
  const [goods, result, purse] = [frame.compile(args[0]!), frame.compile(args[1]!), compilePurse(me!, frame)];
  const [pushGoods, pushResult, purseAt] = [goods.run, result.run, purse.run];
  const isConvertible = (fp: number, sp: number): number => {
    const holdings = purseAt(fp, sp);
    const middle = pushGoods(fp, sp);
    for (let line = middle, end = pushResult(fp, middle); line < end; line += 2) if (s[line] === 0) return 0;
    for (let line = sp; line < middle; line += 2) {
      let needed = 0;
      for (let other = sp; other < middle; other += 2) if (s[other] === s[line]) needed += s[other + 1]!;
      if (s[holdings + s[line]!]! < needed) return 0;
    }
    return 1;
  };
  return made(isConvertible, goods, result, purse, LIVE);
}

function compileConvert(verb: Verb, { next, fail }: Flow, frame: Frame): Step {
  const { s, machine, table } = frame;
  const [goods, result, player] = [...verb.args, verb.me!].map((term) => frame.compile(term).run) as [
    Run,
    Run,
    Run,
  ];
  const convert = (fp: number, sp: number): void => {
    const who = player(fp, sp);
    const middle = goods(fp, sp);
    const end = result(fp, middle);
    subtract(s, s[table.purseOf + who]!, sp, middle);
    add(machine, s[table.purseOf + who]!, middle, end, verb.at);
    if (machine.recorder) tellConversion(machine, who, sp, middle, end);
  };
  return branch(
    compileConvertible(verb, frame),
    () => doing(convert, next),
    () => fail,
  );
}

function tellConversion(machine: Machine, player: number, from: number, middle: number, to: number): void {
  const [goods, result] = [machine.s.subarray(from, middle), machine.s.subarray(middle, to)].map((bundle) =>
    wordsForBundle(bundle, machine),
  );
  machine.recorder!.say(() => `${machine.table.things[player]!.entry.name} turns ${goods} into ${result}.`);
}

/**
 * What is still owed lies on the stack. The payer is asked for one resource at a time, offered only
 * those that leave the rest payable, and not asked at all where every answer comes to the same.
 */
function compilePay({ args, me, at }: Verb, flow: Flow, frame: Frame): Step {
  const { next, fail, rule, boundary } = withBoundary(flow, frame);
  const { s, machine, table } = frame;
  const { payments } = machine;
  const [price, player, holdings] = [
    frame.compile(args[0]!),
    frame.compile(me!).run,
    frame.operand(compilePurse(me!, frame)),
  ];
  const [billSlot, lineSlot, endSlot, chosenSlot] = [
    frame.newSlot(),
    frame.newSlot(),
    frame.newSlot(),
    frame.newSlot(),
  ];
  const spend = (purse: number, line: number, payer: number, amount: number): void => {
    s[purse + payer]! -= amount;
    s[line + 1]! -= amount;
  };
  const offer: Run = (fp, sp) => {
    const [purse, line, end] = [holdings.get(fp, sp), s[fp + lineSlot]!, s[fp + endSlot]!];
    const payers = payments.payers[s[line]!]!;
    for (let i = 0; i < payers.length; i++) {
      const payer = payers[i]!;
      if (s[purse + payer] === 0) continue;
      spend(purse, line, payer, 1);
      if (line + 2 === end || payments.shortfall(purse, line, end) === 0) s[sp++] = payer;
      spend(purse, line, payer, -1);
    }
    return sp;
  };
  const settle: Run = (fp) => {
    const end = s[fp + endSlot]!;
    const purse = holdings.get(fp, end);
    for (let line = s[fp + lineSlot]!; line < end; line += 2) {
      s[fp + lineSlot] = line;
      while (s[line + 1]! > 0) {
        const ways = offer(fp, end) - end;
        if (ways > 1 && !payments.takesEverything(purse, line, end)) return 0;
        const amount = ways === 1 ? s[line + 1]! : line + 2 === end ? s[purse + s[end]!]! : 1;
        machine.spend(1, at);
        machine.recorder?.spend(s[end]!, amount);
        spend(purse, line, s[end]!, amount);
      }
    }
    machine.recorder?.paid(player(fp, end));
    return 1;
  };
  const payOne = (fp: number, sp: number): void => {
    machine.recorder?.spend(s[fp + chosenSlot]!, 1);
    spend(holdings.get(fp, sp), s[fp + lineSlot]!, s[fp + chosenSlot]!, 1);
  };
  const label = (fp: number): string => capitalised(wordsForBundle([s[fp + chosenSlot]!, 1], machine));
  const defaultPrompt = (fp: number): string => {
    const line = s[fp + lineSlot]!;
    const owed = wordsForBundle(s.subarray(line, s[fp + endSlot]), machine);
    return `You owe ${owed}. Pay ${wordsForBundle([s[line]!, 1], machine)} with`;
  };
  const type = thingOf(table.rules.vocabulary.resource);
  const settling = loop(rule, at, endSlot, (again) => {
    const enter = doing(payOne, again);
    const branches = [
      { id: "pay", offer: made(offer), type, slot: chosenSlot, label, isAction: false, enter },
    ];
    const ask = compileMenu(
      {
        question: { me: me!, purpose: "pay" },
        at,
        branches,
        defaultPrompt,
        empty: fail,
        exits: { boundary },
      },
      frame,
    );
    return made(settle).emit(unlessZero(backTo(billSlot, next), ask));
  });
  const bill = (fp: number, sp: number, end: number): number => {
    if (payments.shortfall(holdings.get(fp, end), sp, end) > 0) return 0;
    s[fp + billSlot] = s[fp + lineSlot] = sp;
    s[fp + endSlot] = end;
    return 1;
  };
  return price.emit(act({ action: Act.Call, detail: bill }, unlessZero(settling, fail)));
}

export const EXCHANGE_CODE = {
  gain: compileTransfer("gains"),
  lose: compileTransfer("loses"),
  convert: compileConvert,
  pay: compilePay,
};

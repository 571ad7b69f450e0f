import type { InstructionOf } from "../../../dsl/model/program.ts";
import { itemOf } from "../../../dsl/model/types.ts";
import { STOP_TRIAL, unlessTrying } from "../automa/look-ahead.ts";
import { compilePhysicalDraw } from "../companion/compile-physical-draw.ts";
import { wordsForZone } from "../present/word-values.ts";
import { Act } from "../run/act.ts";
import type { Machine } from "../run/machine.ts";
import { act, between, doing, leaping } from "../run/operation.ts";
import { COUNT, FIRST } from "../state/registers.ts";
import { pushChain } from "../state/zones.ts";
import type { Code, Run, Step } from "./code.ts";
import { branch, storing, type Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";

type Verb = InstructionOf<"builtin">;

const [MOVED, SKIPPED, STOPPED] = [0, 1, 2];

/** Gives false, and moves nothing, where a player who is looking ahead cannot see the card. */
function moveCard(machine: Machine, card: number, zone: number, onTop: boolean): boolean {
  if (machine.trying !== 0 && !machine.zones.isSeenBy(card, machine.trying)) return false;
  machine.recorder?.move(card, zone);
  machine.zones.move(card, zone, onTop);
  return true;
}

/** `move`, `put` and `remove`. The zone of nothing takes no cards. */
function compileMove({ name, args }: Verb, { next, abort }: Flow, frame: Frame): Step {
  const { s, machine } = frame;
  const [list, target] = args.map((term) => frame.compile(term)) as [Code, Code?];
  const zoneAt = target && frame.operand(target);
  const onTop = name === "put";
  const cards = args[0]!.op === "narrow" ? args[0]!.value : args[0]!;
  const isOneCard = cards.op === "list" && cards.items.length === 1;
  const move = (fp: number, sp: number, end: number): number => {
    const zone = zoneAt?.get(fp, end) ?? 0;
    if ((zone === 0 && zoneAt) || (end === sp && isOneCard)) return SKIPPED;
    for (let i = sp; i < end; i++) if (!moveCard(machine, s[i]!, zone, onTop)) return STOPPED;
    return MOVED;
  };
  const otherwise = between(SKIPPED, SKIPPED, abort ?? next, STOP_TRIAL);
  return list.emit(act({ action: Act.Call, detail: move }, between(MOVED, MOVED, next, otherwise)));
}

function compileDeal({ args, at }: Verb, { next, abort }: Flow, frame: Frame): Step {
  const { s, machine, table } = frame;
  const [count, from, to] = args.map((term) => frame.compile(term)) as [Code, Code, Code];
  const [leftSlot, sourceSlot, zoneSlot, cardSlot] = [
    frame.newSlot(),
    frame.newSlot(),
    frame.newSlot(),
    frame.newSlot(),
  ];
  const skipped = abort ?? next;
  let askPerson: Step | undefined;
  const dealAll = (fp: number, sp: number): Step => {
    const source = s[fp + sourceSlot]!;
    while (s[fp + leftSlot]!-- > 0) {
      const discards = s[source + COUNT] === 0 ? refillOf(machine, source) : undefined;
      if (discards === 0) return skipped;
      if (discards !== undefined && machine.trying !== 0) return STOP_TRIAL;
      if (discards !== undefined) refill(machine, source, discards, sp);
      if (askPerson && !machine.zones.isOpenTo(source, table.firstPlayer)) return askPerson;
      machine.spend(1, at);
      machine.recorder?.deal?.(source, s[fp + zoneSlot]!);
      if (!moveCard(machine, s[source + FIRST]!, s[fp + zoneSlot]!, false)) return STOP_TRIAL;
    }
    return next;
  };
  const deal = leaping((fp, sp) => machine.goTo(dealAll(fp, sp), fp, sp));
  if (table.seating.isCompanion) {
    const entered = doing((fp) => moveCard(machine, s[fp + cardSlot]!, s[fp + zoneSlot]!, false), deal);
    const virtual = doing((fp) => (s[fp + cardSlot] = s[s[fp + sourceSlot]! + FIRST]!), entered);
    const candidates: Run = (fp, sp) => pushChain(s, s[s[fp + sourceSlot]! + FIRST]!, table.nextOf, sp);
    const prompt = (fp: number): string =>
      `Which card came from ${wordsForZone(s[fp + sourceSlot]!, machine)}?`;
    askPerson = compilePhysicalDraw(
      { candidates, type: itemOf(args[1]!.type)!, prompt, slot: cardSlot, entered, virtual, at },
      frame,
    );
  }
  const begin = branch(
    frame.slotCode(zoneSlot),
    () => deal,
    () => skipped,
  );
  return storing(sourceSlot, from, storing(leftSlot, count, storing(zoneSlot, to, begin)));
}

/** The zone that would refill an empty one, or 0 if there is none with cards in it. */
function refillOf({ s, table }: Machine, zone: number): number {
  const placed = table.zones.get(zone);
  const field = placed?.field.zone!.refillsFrom;
  const source = field ? table.zoneAddress(placed.holder, field) || table.zoneAddress(table.game, field) : 0;
  return s[source + COUNT] === 0 ? 0 : source;
}

function refill({ s, zones, recorder }: Machine, zone: number, source: number, sp: number): void {
  recorder?.refill(zone, source);
  while (s[source + COUNT]! > 0) zones.move(s[source + FIRST]!, zone, false);
  zones.shuffle(zone, sp);
  recorder?.shuffle?.(zone);
}

function compileShuffle({ args }: Verb, { next }: Flow, frame: Frame): Step {
  const { s, machine } = frame;
  const shuffle = (_: number, sp: number, zone: number): void => {
    machine.fuel -= s[zone + COUNT]! >> 2;
    machine.zones.shuffle(zone, sp);
    machine.recorder?.shuffle?.(zone);
  };
  return unlessTrying(frame.compile(args[0]!).emit(doing(shuffle, next)));
}

export const MOVE_CODE = {
  move: compileMove,
  put: compileMove,
  remove: compileMove,
  deal: compileDeal,
  shuffle: compileShuffle,
};

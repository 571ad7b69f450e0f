import type { InstructionOf } from "../../../dsl/model/program.ts";
import { itemOf } from "../../../dsl/model/types.ts";
import { stopTrial, unlessTrying } from "../automa/look-ahead.ts";
import { compilePhysicalDraw } from "../companion/compile-physical-draw.ts";
import { wordsForZone } from "../present/word-values.ts";
import type { Machine } from "../run/machine.ts";
import { COUNT, FIRST } from "../state/registers.ts";
import { pushChain } from "../state/zones.ts";
import type { Run, Step } from "./code.ts";
import type { Frame } from "./frame.ts";
import type { Flow } from "./flow.ts";

type Verb = InstructionOf<"builtin">;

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
  const [push, zoneAt] = args.map((term) => frame.compile(term).run) as [Run, Run?];
  const onTop = name === "put";
  const cards = args[0]!.op === "narrow" ? args[0]!.value : args[0]!;
  const [skipped, isOneCard] = [abort ?? next, cards.op === "list" && cards.items.length === 1];
  return (fp, sp) => {
    const zone = zoneAt?.(fp, sp) ?? 0;
    const end = push(fp, sp);
    if ((zone === 0 && zoneAt) || (end === sp && isOneCard)) return skipped(fp, sp);
    for (let i = sp; i < end; i++) if (!moveCard(machine, s[i]!, zone, onTop)) return stopTrial(machine);
    return next(fp, sp);
  };
}

function compileDeal({ args, at }: Verb, { next, abort, rule }: Flow, frame: Frame): Step {
  const { s, machine, table } = frame;
  const [count, sourceAt, zoneAt] = args.map((term) => frame.compile(term).run) as [Run, Run, Run];
  const [leftSlot, sourceSlot, zoneSlot, cardSlot] = [
    frame.newSlot(),
    frame.newSlot(),
    frame.newSlot(),
    frame.newSlot(),
  ];
  const deal: Step = (fp, sp) => {
    const source = s[fp + sourceSlot]!;
    while (s[fp + leftSlot]!-- > 0) {
      const discards = s[source + COUNT] === 0 ? refillOf(machine, source) : undefined;
      if (discards === 0) return (abort ?? next)(fp, sp);
      if (discards !== undefined && machine.trying !== 0) return stopTrial(machine);
      if (discards !== undefined) refill(machine, source, discards, sp);
      if (askPerson && !machine.zones.isOpenTo(source, table.players[0]!.index)) return askPerson(fp, sp);
      machine.spend(1, at);
      machine.recorder?.deal?.(source, s[fp + zoneSlot]!);
      if (!moveCard(machine, s[source + FIRST]!, s[fp + zoneSlot]!, false)) return stopTrial(machine);
    }
    return next(fp, sp);
  };
  const compileAsking = (): Step => {
    const again = machine.jumpTo(machine.addStep({ rule, at }, deal));
    const entered: Step = (fp, sp) => (
      moveCard(machine, s[fp + cardSlot]!, s[fp + zoneSlot]!, false),
      again(fp, sp)
    );
    const virtual: Step = (fp, sp) => ((s[fp + cardSlot] = s[s[fp + sourceSlot]! + FIRST]!), entered(fp, sp));
    const candidates: Run = (fp, sp) => pushChain(s, s[s[fp + sourceSlot]! + FIRST]!, table.nextOf, sp);
    const prompt = (fp: number): string =>
      `Which card came from ${wordsForZone(s[fp + sourceSlot]!, machine)}?`;
    return compilePhysicalDraw(
      { candidates, type: itemOf(args[1]!.type)!, prompt, slot: cardSlot, entered, virtual, at },
      frame,
    );
  };
  const askPerson = table.seating.isCompanion ? compileAsking() : undefined;
  return (fp, sp) => {
    s[fp + sourceSlot] = sourceAt(fp, sp);
    s[fp + leftSlot] = count(fp, sp);
    return (s[fp + zoneSlot] = zoneAt(fp, sp)) === 0 ? (abort ?? next)(fp, sp) : deal(fp, sp);
  };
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
  const zoneAt = frame.compile(args[0]!).run;
  const shuffle: Step = (fp, sp) => {
    const zone = zoneAt(fp, sp);
    machine.fuel -= s[zone + COUNT]! >> 2;
    machine.zones.shuffle(zone, sp);
    machine.recorder?.shuffle?.(zone);
    return next(fp, sp);
  };
  return unlessTrying(shuffle, frame);
}

export const MOVE_CODE = {
  move: compileMove,
  put: compileMove,
  remove: compileMove,
  deal: compileDeal,
  shuffle: compileShuffle,
};

import type { InstructionOf } from "../../../dsl/model/program.ts";
import type { Machine } from "../run/machine.ts";
import { COUNT, FIRST } from "../state/registers.ts";
import type { Run, Step } from "./code.ts";
import type { Flow } from "./compile-effect.ts";
import type { Frame } from "./frame.ts";

type Verb = InstructionOf<"builtin">;

function moveCard(machine: Machine, card: number, zone: number, onTop: boolean): void {
  machine.recorder?.move(card, zone);
  machine.zones.move(card, zone, onTop);
}

/** `move`, `put` and `remove`. The zone of nothing takes no cards. */
function compileMove({ name, args }: Verb, { next }: Flow, frame: Frame): Step {
  const { s, machine } = frame;
  const [push, zoneAt] = args.map((term) => frame.compile(term).run) as [Run, Run?];
  const onTop = name === "put";
  return (fp, sp) => {
    const zone = zoneAt?.(fp, sp) ?? 0;
    if (zone !== 0 || !zoneAt)
      for (let i = sp, end = push(fp, sp); i < end; i++) moveCard(machine, s[i]!, zone, onTop);
    return next(fp, sp);
  };
}

function compileDeal({ args, at }: Verb, { next }: Flow, frame: Frame): Step {
  const { s, machine } = frame;
  const [count, sourceAt, zoneAt] = args.map((term) => frame.compile(term).run) as [Run, Run, Run];
  return (fp, sp) => {
    const [source, zone] = [sourceAt(fp, sp), zoneAt(fp, sp)];
    for (let left = zone === 0 ? 0 : count(fp, sp); left > 0; left--) {
      if (s[source + COUNT] === 0 && !refill(machine, source, sp)) break;
      machine.spend(1, at);
      moveCard(machine, s[source + FIRST]!, zone, false);
    }
    return next(fp, sp);
  };
}

function refill(machine: Machine, zone: number, sp: number): boolean {
  const { s, table, zones } = machine;
  const placed = table.zones.get(zone);
  const field = placed?.field.zone!.refillsFrom;
  const source = field ? table.zoneAddress(placed.holder, field) || table.zoneAddress(table.game, field) : 0;
  if (s[source + COUNT] === 0) return false;
  machine.recorder?.refill(zone, source);
  while (s[source + COUNT]! > 0) zones.move(s[source + FIRST]!, zone, false);
  zones.shuffle(zone, sp);
  return true;
}

function compileShuffle({ args }: Verb, { next }: Flow, frame: Frame): Step {
  const { s, machine } = frame;
  const zoneAt = frame.compile(args[0]!).run;
  return (fp, sp) => {
    const zone = zoneAt(fp, sp);
    machine.fuel -= s[zone + COUNT]! >> 2;
    machine.zones.shuffle(zone, sp);
    return next(fp, sp);
  };
}

export const MOVE_CODE = {
  move: compileMove,
  put: compileMove,
  remove: compileMove,
  deal: compileDeal,
  shuffle: compileShuffle,
};

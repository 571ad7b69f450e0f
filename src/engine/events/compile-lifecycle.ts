import type { InstructionOf } from "../../../dsl/model/program.ts";
import { made, type Run, type Step } from "../compile/code.ts";
import type { Flow } from "../compile/flow.ts";
import type { Frame } from "../compile/frame.ts";
import type { Machine } from "../run/machine.ts";
import { doing, unlessZero } from "../run/operation.ts";
import type { Thing } from "../state/list-things.ts";

type Verb = InstructionOf<"builtin">;

/** Where a card lies and whose it is are not part of its condition. */
const KEPT: readonly string[] = ["zone", "owner"];

/** Gives a function that puts a card's fields, and its parts', back as printed, and ends their timed changes. */
function resetter(machine: Machine): (card: number) => void {
  const { s, table } = machine;
  const addresses = new Map<Thing, number[]>();
  const addressesOf = (thing: Thing): number[] => [
    ...[...thing.entry.kind.fields.values()]
      .filter(({ id, changes, modified }) => (changes || modified) && !KEPT.includes(id))
      .map(({ id }) => table.column(id).address + thing.index),
    ...thing.parts.flatMap(addressesOf),
  ];
  return (card) => {
    const thing = table.things[card]!;
    if (!addresses.has(thing)) addresses.set(thing, addressesOf(thing));
    for (const address of addresses.get(thing)!) {
      if (address < table.stateEnd) s[address] = machine.untouched[address]!;
      if (table.timedModifiers !== 0) machine.timed.forget(address);
    }
  };
}

function reset({ args }: Verb, { next }: Flow, frame: Frame): Step {
  const restore = resetter(frame.machine);
  return frame.compile(args[0]!).emit(
    doing((_, sp, end) => {
      for (let i = sp; i < end; i++) restore(frame.s[i]!);
    }, next),
  );
}

/** A token is a card whose copies wait off the table. */
function create({ args, me }: Verb, { next, fail }: Flow, frame: Frame): Step {
  const { s, machine, table } = frame;
  const [card, zone, player] = [...args, me!].map((term) => frame.compile(term).run) as [Run, Run, Run];
  const [restore, owner] = [resetter(machine), table.column("owner").address];
  const place: Run = (fp, sp) => {
    const [copy, destination] = [table.spareCopyOf(card(fp, sp)), zone(fp, sp)];
    if (copy === 0 || destination === 0) return 0;
    restore(copy);
    s[owner + copy] = player(fp, sp);
    machine.recorder?.move(copy, destination);
    machine.zones.move(copy, destination, false);
    return 1;
  };
  return made(place).emit(unlessZero(next, fail));
}

function expire({ args }: Verb, { next }: Flow, frame: Frame): Step {
  if (frame.table.timedModifiers === 0) return next;
  return frame.compile(args[0]!).emit(doing((_fp, _sp, moment) => frame.machine.timed.expire(moment), next));
}

export const LIFECYCLE_CODE = { reset, create, expire };

import type { Machine } from "../run/machine.ts";
import { REGISTER_COUNT, ZONE_SIZE } from "../state/registers.ts";
import { framesOf, withState } from "./walk-stack.ts";

/** Takes back what others have done in secret before the present player's round, and lets them go after it. */
export function forgetSecrets(machine: Machine): void {
  const { s, table } = machine;
  const frames = framesOf(machine);
  for (const { fp, holdings, copies } of frames)
    for (const holding of holdings) {
      if (holding.sort !== "secret") continue;
      const start = s[fp + holding.slot]!;
      const [roundStart, members] = [start + table.stateEnd, start + 2 * table.stateEnd];
      const isWithin = (copy: number): boolean => copy > start;
      for (const state of [0, ...frames.flatMap((frame) => frame.copies).filter(isWithin)])
        withState(machine, state, () => keepOwnChanges(machine, start, roundStart));
      s.copyWithin(members + 1, members, s[fp + holding.cursorSlot]! - 1);
      for (const frame of [fp, ...copies.filter(isWithin).map((copy) => copy + table.stateEnd)])
        s[frame + holding.cursorSlot] = members + 1;
    }
}

/** Makes the state the copy at `start`, with what has changed since the copy at `roundStart`. */
function keepOwnChanges({ s, table, zones }: Machine, start: number, roundStart: number): void {
  const { stateEnd, zoneOf, nextOf, previousOf } = table;
  const span = previousOf - nextOf;
  const offTable = table.things.slice(0, span).flatMap(({ index }) => (s[zoneOf + index] === 0 ? index : []));
  const moves = [...[...table.zones.keys()].flatMap((zone) => zones.cardsIn(zone)), ...offTable]
    .filter((card) => s[zoneOf + card] !== s[roundStart + zoneOf + card])
    .map((card) => [card, s[zoneOf + card]!] as const);
  const zonesEnd = REGISTER_COUNT + ZONE_SIZE * table.zones.size;
  const isLink = (at: number): boolean =>
    at < zonesEnd || (at >= zoneOf && at < zoneOf + span) || (at >= nextOf && at < previousOf + span);
  for (let at = REGISTER_COUNT; at < stateEnd; at++)
    if (isLink(at) || s[at] === s[roundStart + at]) s[at] = s[start + at]!;
  for (const [card, zone] of moves) zones.move(card, zone, false);
}

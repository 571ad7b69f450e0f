import type { Machine } from "../run/machine.ts";
import { REGISTER_COUNT, ZONE_SIZE } from "../state/registers.ts";
import { framesOf } from "./walk-stack.ts";

/** Takes back what others have done in secret before the present player's round, and lets them go after it. */
export function forgetSecrets(machine: Machine): void {
  const { s, table, zones } = machine;
  const { stateEnd, zoneOf, nextOf, previousOf } = table;
  const cardSpan = previousOf - nextOf;
  const isLink = (address: number): boolean =>
    [zoneOf, nextOf, previousOf].some((column) => address >= column && address < column + cardSpan);
  for (const { fp, holdings } of framesOf(machine))
    for (const holding of holdings) {
      if (holding.sort !== "secret") continue;
      const start = s[fp + holding.slot]!;
      const [ownStart, members] = [start + stateEnd, start + 2 * stateEnd];
      const moves = [...table.zones.keys()]
        .flatMap((zone) => zones.cardsIn(zone))
        .concat(
          table.things.slice(0, cardSpan).flatMap(({ index }) => (s[zoneOf + index] === 0 ? index : [])),
        )
        .filter((card) => s[zoneOf + card] !== s[ownStart + zoneOf + card])
        .map((card) => [card, s[zoneOf + card]!] as const);
      const zonesEnd = REGISTER_COUNT + ZONE_SIZE * table.zones.size;
      for (let i = REGISTER_COUNT; i < stateEnd; i++)
        if (i < zonesEnd || isLink(i) || s[i] === s[ownStart + i]) s[i] = s[start + i]!;
      for (const [card, zone] of moves) zones.move(card, zone, false);
      s.copyWithin(members + 1, members, s[fp + holding.cursorSlot]! - 1);
      s[fp + holding.cursorSlot] = members + 1;
    }
}

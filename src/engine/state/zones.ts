import { randomBelow } from "./random.ts";
import { COUNT, FIRST, LAST, RANDOM } from "./registers.ts";
import type { PlacedZone, Table } from "./table.ts";

const EVERYONE = 0;
const NOBODY = -1;

/** A zone is a doubly linked list through its cards, so it needs no capacity and a move costs the same in any. */
export class Zones {
  private readonly table: Table;
  private readonly s: Int32Array;
  private readonly zoneOf: number;
  private readonly nextOf: number;
  private readonly previousOf: number;
  private readonly cardOf: number;
  private readonly identity: number;
  /** For each zone, `EVERYONE`, `NOBODY` or the address that holds the one player who sees it. */
  private readonly watchers: Int32Array;

  constructor(table: Table) {
    this.table = table;
    this.s = table.memory;
    this.zoneOf = table.zoneOf;
    this.nextOf = table.nextOf;
    this.previousOf = table.previousOf;
    this.cardOf = table.addColumn(
      ({ whole, entry, index }) => whole?.index ?? (entry.kind.role === "card" ? index : 0),
    );
    this.identity = table.addColumn(({ index }) => index);
    this.watchers = new Int32Array(table.stateEnd);
    for (const [address, zone] of table.zones) this.watchers[address] = this.watcherOf(zone);
  }

  placeStartingCards(): void {
    const { table } = this;
    for (const { startsIn, owner, index } of table.things)
      if (startsIn) this.move(index, table.zoneAddress(owner ?? table.game, startsIn), false);
  }

  /** Zone 0 is off the table. */
  move(card: number, zone: number, onTop: boolean): void {
    const { s, nextOf, previousOf } = this;
    const from = s[this.zoneOf + card]!;
    if (from !== 0) {
      const next = s[nextOf + card]!;
      const previous = s[previousOf + card]!;
      s[previous === 0 ? from + FIRST : nextOf + previous] = next;
      s[next === 0 ? from + LAST : previousOf + next] = previous;
      s[from + COUNT]!--;
    }
    s[this.zoneOf + card] = zone;
    if (zone !== 0) this.link(card, zone, onTop ? 0 : s[zone + LAST]!, onTop ? s[zone + FIRST]! : 0);
  }

  private link(card: number, zone: number, previous: number, next: number): void {
    const { s, nextOf, previousOf } = this;
    s[nextOf + card] = next;
    s[previousOf + card] = previous;
    s[previous === 0 ? zone + FIRST : nextOf + previous] = card;
    s[next === 0 ? zone + LAST : previousOf + next] = card;
    s[zone + COUNT]!++;
  }

  /** Uses the stack from `sp` as scratch. */
  shuffle(zone: number, sp: number): void {
    const { s } = this;
    const end = pushChain(s, s[zone + FIRST]!, this.nextOf, sp);
    if (end === sp) return;
    s[zone + COUNT] = 0;
    for (let last = end - 1, previous = 0; last >= sp; last--) {
      const drawn = sp + randomBelow(s, RANDOM, last - sp + 1);
      const card = s[drawn]!;
      s[drawn] = s[last]!;
      this.link(card, zone, previous, 0);
      previous = card;
    }
  }

  cardsIn(zone: number): number[] {
    const cards: number[] = [];
    for (let card = this.s[zone + FIRST]!; card !== 0; card = this.s[this.nextOf + card]!) cards.push(card);
    return cards;
  }

  placeOf(card: number): number {
    if (this.s[this.zoneOf + card] === 0) return 0;
    let place = 0;
    for (; card !== 0; card = this.s[this.previousOf + card]!) place++;
    return place;
  }

  /** Whether a player sees the faces in a zone. Player 0 is the rules, which see all. */
  isOpenTo(zone: number, player: number): boolean {
    const watcher = this.watchers[zone]!;
    return watcher === EVERYONE || player === 0 || (watcher !== NOBODY && player === this.s[watcher]);
  }

  /** The zone that decides who sees a thing: its own, or that of the card that it is part of. */
  zoneAround(thing: number): number {
    return this.s[this.zoneOf + this.s[this.cardOf + thing]!]!;
  }

  private watcherOf({ field, holder }: PlacedZone): number {
    const { table } = this;
    const { index, entry } = holder.whole ?? holder;
    const isRevealed = table.seating.automas[table.players.indexOf(holder)]?.reveals.has(field);
    if (field.zone!.seenBy === "everyone" || isRevealed) return EVERYONE;
    if (field.zone!.seenBy === "nobody") return NOBODY;
    return index + (entry.kind.role === "card" ? table.column("owner").address : this.identity);
  }

  isSeenBy(thing: number, player: number): boolean {
    return this.isOpenTo(this.zoneAround(thing), player);
  }
}

/** Pushes `first` and all that follow it by the column `link`. */
export function pushChain(s: Int32Array, first: number, link: number, sp: number): number {
  for (let thing = first; thing !== 0; thing = s[link + thing]!) s[sp++] = thing;
  return sp;
}

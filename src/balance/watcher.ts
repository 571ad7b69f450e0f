import type { Site } from "../../dsl/fault.ts";
import type { Criterion } from "../../dsl/model/automa.ts";
import type { Entry } from "../../dsl/model/vocabulary.ts";
import type { Machine } from "../engine/run/machine.ts";
import type { MenuBranch } from "../engine/run/menu.ts";
import type { Recorder } from "../engine/run/recorder.ts";
import { CHOOSER, FIRST, OPTIONS } from "../engine/state/registers.ts";
import { findDiscards } from "./find-discards.ts";

export const NO_CARD = -1;

/** What a `try` can take back. Cards are known by their place in `Watcher.cards`. */
export type Happening =
  | { readonly sort: "take"; readonly seat: number; readonly card: number }
  /** Any card of `pool` was as likely to come. */
  | { readonly sort: "deal"; readonly seat: number; readonly card: number; readonly pool: readonly number[] };

/** Follows one game at a time: which cards were shuffled, dealt, offered and taken, and which criteria decided. */
export class Watcher implements Recorder {
  /** The cards and spots on the table. Copies and parts count as their card. */
  readonly cards: readonly Entry[];
  readonly happenings: Happening[] = [];
  /** By `placeOf` a seat and a card. */
  readonly offered: Uint8Array;
  /** By card. */
  readonly shuffled: Uint8Array;
  /** Told of each criterion that is applied, and whether it put a candidate out. */
  onCriterion: ((criterion: Criterion, decided: boolean) => void) | undefined = undefined;
  private readonly machine: Machine;
  private readonly taken: Uint8Array;
  /** By thing: its card, the zone in which it has lain since a shuffle, and the player to whom chance dealt it. */
  private readonly cardOf: Int32Array;
  private readonly shuffledIn: Int32Array;
  private readonly dealtTo: Int32Array;
  private readonly discards: ReadonlySet<Site>;
  private readonly counted = new Map<MenuBranch, boolean>();

  constructor(machine: Machine) {
    const { things, players } = machine.table;
    const entries = things.map((thing) => (thing.whole ?? thing).entry);
    this.machine = machine;
    this.cards = [...new Set(entries)].filter(({ kind }) => kind.role === "card");
    const places = new Map(this.cards.map((entry, card) => [entry, card]));
    this.cardOf = Int32Array.from(entries, (entry) => places.get(entry) ?? NO_CARD);
    this.offered = new Uint8Array(players.length * this.cards.length);
    this.taken = new Uint8Array(this.offered.length);
    this.shuffled = new Uint8Array(this.cards.length);
    this.shuffledIn = new Int32Array(things.length);
    this.dealtTo = new Int32Array(things.length);
    this.discards = findDiscards(machine.table);
  }

  reset(): void {
    this.happenings.length = 0;
    for (const marks of [this.offered, this.taken, this.shuffled, this.shuffledIn, this.dealtTo])
      marks.fill(0);
  }

  placeOf(seat: number, card: number): number {
    return seat * this.cards.length + card;
  }

  /** Calls `visit` for each option of the waiting menu that is a card to take. */
  visitOptions(visit: (option: number, card: number, wasDealt: boolean, isHeld: boolean) => void): void {
    const { s, menu, zones } = this.machine;
    const [start, chooser] = [s[OPTIONS]!, s[CHOOSER]!];
    const first = start + menu!.branches.length;
    for (const [index, branch] of menu!.branches.entries())
      for (let at = index === 0 ? first : s[start + index - 1]!; at < s[start + index]!; at++) {
        const card = this.cardFor(branch, s[at]!, chooser);
        if (card === NO_CARD) continue;
        const isHeld = this.holderOf(zones.zoneAround(s[at]!)) === chooser;
        visit(at - first, card, this.dealtTo[this.wholeOf(s[at]!)] === chooser, isHeld);
      }
  }

  take(branch: MenuBranch, value: number, chooser: number): void {
    const card = this.cardFor(branch, value, chooser);
    if (card === NO_CARD) return;
    const seat = this.machine.table.seatOf(chooser);
    const place = this.placeOf(seat, card);
    if (!this.taken[place]) this.happenings.push({ sort: "take", seat, card });
    this.offered[place] = this.taken[place] = 1;
  }

  shuffle(zone: number): void {
    const isBlind = this.machine.table.zones.get(zone)?.field.zone!.seenBy === "nobody";
    for (const thing of this.machine.zones.cardsIn(zone)) {
      this.shuffled[this.cardOf[thing]!] = 1;
      this.shuffledIn[thing] = isBlind ? zone : 0;
    }
  }

  deal(source: number, zone: number): void {
    const { s, table, zones } = this.machine;
    const [thing, player] = [s[source + FIRST]!, this.holderOf(zone)];
    if (player === 0 || this.shuffledIn[thing] !== source) return;
    const pool = zones.cardsIn(source).filter((each) => this.shuffledIn[each] === source);
    this.dealtTo[thing] = player;
    this.happenings.push({
      sort: "deal",
      seat: table.seatOf(player),
      card: this.cardOf[thing]!,
      pool: pool.map((each) => this.cardOf[each]!),
    });
  }

  move(thing: number): void {
    this.shuffledIn[thing] = 0;
  }

  narrow(criterion: Criterion, before: number, after: number): void {
    this.onCriterion?.(criterion, after < before);
  }

  mark(): number {
    return this.happenings.length;
  }

  rollBack(mark: number): void {
    for (const { sort, seat, card } of this.happenings.splice(mark))
      if (sort === "take") this.taken[this.placeOf(seat, card)] = 0;
  }

  /** Aiming at a rival's card, picking one blind or throwing one away is not taking it. */
  private cardFor(branch: MenuBranch, thing: number, chooser: number): number {
    if (branch.type?.is !== "thing" || this.cardOf[thing] === NO_CARD || !this.isCounted(branch))
      return NO_CARD;
    const { s, table, zones } = this.machine;
    const owners = table.column("owner");
    const whole = this.wholeOf(thing);
    const keeper =
      this.holderOf(zones.zoneAround(thing)) || (whole < owners.span && s[owners.address + whole]);
    return (!keeper || keeper === chooser) && zones.isSeenBy(thing, chooser) ? this.cardOf[thing]! : NO_CARD;
  }

  private isCounted(branch: MenuBranch): boolean {
    if (!this.counted.has(branch)) {
      const { at } = this.machine.menus.find((menu) => menu?.branches.includes(branch))!;
      this.counted.set(branch, !this.discards.has(at));
    }
    return this.counted.get(branch)!;
  }

  private wholeOf(thing: number): number {
    return this.machine.table.things[thing]!.whole?.index ?? thing;
  }

  /** The player whose zone it is, or 0. */
  private holderOf(zone: number): number {
    const holder = this.machine.table.zones.get(zone)?.holder;
    return holder?.entry.kind.role === "player" ? holder.index : 0;
  }

  // The rest of what a recorder is told says nothing of balance.
  say(): void {}
  exchange(): void {}
  spend(): void {}
  paid(): void {}
  beginPlay(): void {}
  refill(): void {}
  keepSecret(): void {}
  tryStep(): number {
    return 0;
  }
  failStep(): void {}
  deliberate(): void {}
  consider(): void {}
  decided(): void {}
}

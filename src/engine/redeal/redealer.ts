import { kindsOf, type Kinds } from "../../../dsl/model/types.ts";
import type { Machine } from "../run/machine.ts";
import type { Thing } from "../state/list-things.ts";
import { RANDOM_WORDS, randomBelow } from "../state/random.ts";
import { CHOOSER, FIRST, LAST, OPTIONS, RANDOM } from "../state/registers.ts";
import { forgetSecrets } from "./forget-secrets.ts";
import { framesOf } from "./walk-stack.ts";

/** An address that holds a hidden card, or a part of one. */
interface Mention {
  readonly address: number;
  readonly thing: Thing;
  /** Given where the rules rely on the thing's kind. */
  readonly kinds?: Kinds | undefined;
}

/** A value that goes with a card's place rather than its face, such as its links in a zone. */
interface Carried {
  readonly column: number;
  readonly card: number;
  readonly value: number;
  /** The value is a thing, which may have traded places too. */
  readonly isLink: boolean;
}

/**
 * Makes positions that the waiting chooser cannot tell from the machine's present one. The hidden cards
 * trade places, everywhere that they are mentioned, so the result does not depend on where they were.
 */
export class Redealer {
  private readonly machine: Machine;
  private readonly base: Int32Array;
  /** In the order of their numbers, which tells nothing. */
  private readonly hidden: readonly Thing[];
  /** Each hidden zone's cards, with those that could lie there; the choosiest zones first. */
  private readonly piles: readonly {
    readonly cards: readonly number[];
    readonly fitting: readonly Thing[];
  }[];
  private readonly mentions: Mention[] = [];
  private readonly carried: Carried[] = [];
  /** By a hidden card's number: the card that takes its place. */
  private readonly standIn: Int32Array;

  /** This changes the machine's state. */
  constructor(machine: Machine) {
    const { s, table, zones } = machine;
    this.machine = machine;
    forgetSecrets(machine);
    const closed = [...table.zones].filter(([address]) => !zones.isOpenTo(address, s[CHOOSER]!));
    const numbers = closed.flatMap(([address]) => zones.cardsIn(address)).sort((a, b) => a - b);
    this.hidden = numbers.map((card) => table.things[card]!);
    this.piles = closed
      .map(([address, { field, holder }]) => ({ cards: zones.cardsIn(address), field, holder }))
      .filter(({ cards }) => cards.length > 0)
      .map(({ cards, field, holder }) => ({
        cards,
        fitting: this.hidden.filter(
          ({ entry, owner }) =>
            kindsOf(field.type).has(entry.kind) &&
            (!owner || owner === holder || holder.entry.kind.role !== "player"),
        ),
      }))
      .sort((a, b) => a.fitting.length - b.fitting.length);
    this.standIn = new Int32Array(table.things.length);
    for (const card of numbers) this.standIn[card] = card;
    if (numbers.length > 0) {
      this.surveyState(0);
      this.surveyStack();
    }
    this.base = machine.snapshot();
  }

  /** Puts one such position in the machine, drawing on the generator in `words`. */
  redeal(words: Int32Array): void {
    const { machine, standIn, hidden, base } = this;
    const { s, marks } = machine;
    s.set(base);
    for (let i = 0; i < RANDOM_WORDS; i++) s[RANDOM + i] = randomBelow(words, 0, 2 ** 32);
    for (const { cards, fitting } of this.piles) {
      let left = fitting.filter(({ index }) => marks[index] === 0);
      for (const card of cards) {
        // A card may lie where it would not be expected, such as in a thief's hand.
        if (left.length === 0) left = hidden.filter(({ index }) => marks[index] === 0);
        const drawn = randomBelow(words, 0, left.length);
        marks[(standIn[card] = left[drawn]!.index)] = 1;
        left[drawn] = left.at(-1)!;
        left.pop();
      }
    }
    for (const { index } of hidden) marks[index] = 0;
    for (const { address, thing, kinds } of this.mentions) s[address] = this.standInFor(thing, kinds);
    for (const { column, card, value, isLink } of this.carried)
      s[column + standIn[card]!] = isLink ? standIn[value] || value : value;
  }

  private standInFor(thing: Thing, kinds: Kinds | undefined): number {
    const { whole } = thing;
    const card = this.machine.table.things[this.standIn[(whole ?? thing).index]!]!;
    const first = whole ? card.parts[whole.parts.indexOf(thing)] : card;
    if (first && (!kinds || kinds.has(first.entry.kind))) return first.index;
    return (
      this.hidden.flatMap((each) => (whole ? each.parts : each)).find(({ entry }) => kinds!.has(entry.kind))
        ?.index ?? thing.index
    );
  }

  private note(from: number, to: number, kinds?: Kinds): void {
    const { s, table } = this.machine;
    for (let address = from; address < to; address++) {
      const thing = table.things[s[address]!];
      if (thing && this.standIn[(thing.whole ?? thing).index] !== 0)
        this.mentions.push({ address, thing, kinds });
    }
  }

  /** The state, or a copy of it, that starts at `start`. */
  private surveyState(start: number): void {
    const { s, table, untouched } = this.machine;
    const { zoneOf, nextOf, previousOf } = table;
    for (const zone of table.zones.keys()) this.note(start + zone + FIRST, start + zone + LAST + 1);
    for (const link of [nextOf, previousOf]) {
      this.note(start + link, start + link + previousOf - nextOf);
      for (const { index } of this.hidden)
        this.carried.push({
          column: start + link,
          card: index,
          value: s[start + link + index]!,
          isLink: true,
        });
    }
    for (const { address, span, kinds } of table.liveColumns()) {
      const isLink = kinds.size > 0;
      for (const { index, parts } of this.hidden) {
        const value = s[start + address + index]!;
        const isChanged = index < span && (address === zoneOf || value !== untouched[address + index]);
        if (isChanged && (address === zoneOf || span > this.hidden.at(-1)!.index))
          this.carried.push({ column: start + address, card: index, value, isLink });
        for (const thing of [index, ...parts.map((part) => part.index)])
          if (thing < span) s[start + address + thing] = untouched[address + thing]!;
      }
      if (isLink) this.note(start + address, start + address + span, kinds);
    }
  }

  private surveyStack(): void {
    const { machine } = this;
    const { s, table } = machine;
    const { branches } = machine.menu!;
    const options = s[OPTIONS]!;
    branches.forEach(({ type }, i) => {
      const from = i === 0 ? options + branches.length : s[options + i - 1]!;
      if (type?.is === "thing") this.note(from, s[options + i]!, type.kinds);
    });
    for (const { fp, thingSlots, holdings } of framesOf(machine)) {
      const noteFrame = (frame: number): void =>
        thingSlots.forEach((kinds, slot) => this.note(frame + slot, frame + slot + 1, kinds));
      noteFrame(fp);
      for (const holding of holdings) {
        const address = s[fp + holding.slot]!;
        // A list that lies beyond the stack is printed, and no secret.
        if (address >= table.stackEnd) continue;
        if (holding.sort === "list") this.note(address + 1, address + 1 + s[address]!, holding.kinds);
        if (holding.sort === "loop") this.note(address, s[fp + holding.endSlot]!, holding.kinds);
        if (holding.sort !== "copy") continue;
        this.surveyState(address);
        noteFrame(address + table.stateEnd);
      }
    }
  }
}

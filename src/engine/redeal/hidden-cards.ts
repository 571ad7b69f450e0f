import { kindsOf, type Kinds } from "../../../dsl/model/types.ts";
import type { Machine } from "../run/machine.ts";
import type { Thing } from "../state/list-things.ts";
import { RANDOM_WORDS, randomBelow } from "../state/random.ts";
import { FIRST, LAST, RANDOM } from "../state/registers.ts";

/** An address that holds a hidden card, or a part of one. */
interface Mention {
  readonly address: number;
  readonly thing: Thing;
  /** Given where the rules rely on the thing's kind. */
  readonly kinds: Kinds | undefined;
}

/** A value that goes with a card's place rather than its face, such as its links in a zone. */
interface Carried {
  readonly column: number;
  readonly card: number;
  readonly value: number;
  /** The value is a thing, which may have traded places too. */
  readonly isThing: boolean;
}

/** The cards that a player cannot see in one state, which can trade places everywhere that they are mentioned. */
export class HiddenCards {
  private readonly machine: Machine;
  private readonly start: number;
  /** In the order of their numbers, which tells nothing. */
  private readonly cards: readonly Thing[];
  /** Each hidden zone's cards, with those that could lie there; the choosiest zones first. */
  private readonly piles: readonly {
    readonly cards: readonly number[];
    readonly fitting: readonly Thing[];
  }[];
  private readonly mentions: Mention[] = [];
  private readonly carried: Carried[] = [];
  /** By a hidden card's number: the card that takes its place. */
  private readonly standIn: Int32Array;

  /** Surveys the machine's state, which will lie at `start` when it is dealt. */
  constructor(machine: Machine, player: number, start: number) {
    const { table, zones } = machine;
    this.machine = machine;
    this.start = start;
    const closed = [...table.zones]
      .filter(([address]) => !zones.isOpenTo(address, player))
      .map(([address, zone]) => ({ ...zone, cards: zones.cardsIn(address) }))
      .filter(({ cards }) => cards.length > 0);
    const numbers = closed.flatMap(({ cards }) => cards).sort((a, b) => a - b);
    this.cards = numbers.map((card) => table.things[card]!);
    this.piles = closed
      .map(({ cards, field, holder }) => {
        const isAnyones = holder.entry.kind.role !== "player";
        const fits = ({ entry, owner }: Thing): boolean =>
          kindsOf(field.type).has(entry.kind) && (isAnyones || !owner || owner === holder);
        return { cards, fitting: this.cards.filter(fits) };
      })
      .sort((a, b) => a.fitting.length - b.fitting.length);
    this.standIn = new Int32Array(table.things.length);
    for (const card of numbers) this.standIn[card] = card;
    if (numbers.length > 0) this.survey();
  }

  /** Notes the hidden things in a stretch of memory that will have moved by `shift`. */
  note(from: number, to: number, kinds?: Kinds, shift = 0): void {
    const { s, table } = this.machine;
    for (let address = from; address < to; address++) {
      const thing = table.things[s[address]!];
      if (thing && this.standIn[(thing.whole ?? thing).index] !== 0)
        this.mentions.push({ address: address + shift, thing, kinds });
    }
  }

  /** Deals them anew, and gives the state a new generator, drawing on the one in `words`. */
  deal(words: Int32Array): void {
    const { standIn, start } = this;
    const { s, marks } = this.machine;
    for (let i = 0; i < RANDOM_WORDS; i++) s[start + RANDOM + i] = randomBelow(words, 0, 2 ** 32);
    const isLeft = ({ index }: Thing): boolean => marks[index] === 0;
    for (const { cards, fitting } of this.piles) {
      let left = fitting.filter(isLeft);
      for (const card of cards) {
        // A card may lie where it would not be expected, such as in a thief's hand.
        if (left.length === 0) left = this.cards.filter(isLeft);
        const drawn = randomBelow(words, 0, left.length);
        marks[(standIn[card] = left[drawn]!.index)] = 1;
        left[drawn] = left.at(-1)!;
        left.pop();
      }
    }
    for (const { index } of this.cards) marks[index] = 0;
    for (const { address, thing, kinds } of this.mentions) s[address] = this.standInFor(thing, kinds);
    for (const { column, card, value, isThing } of this.carried)
      s[start + column + standIn[card]!] = isThing ? standIn[value] || value : value;
  }

  private standInFor(thing: Thing, kinds: Kinds | undefined): number {
    const { whole } = thing;
    const card = this.machine.table.things[this.standIn[(whole ?? thing).index]!]!;
    const first = whole ? card.parts[whole.parts.indexOf(thing)] : card;
    if (first && (!kinds || kinds.has(first.entry.kind))) return first.index;
    const others = this.cards.flatMap((each) => (whole ? each.parts : each));
    return (others.find(({ entry }) => kinds!.has(entry.kind)) ?? thing).index;
  }

  /** What effects have changed on a hidden card stays with its place, so its own fields are put back as printed. */
  private survey(): void {
    const { cards, start } = this;
    const { s, table, untouched } = this.machine;
    const { zoneOf, nextOf, previousOf } = table;
    for (const zone of table.zones.keys()) this.note(zone + FIRST, zone + LAST + 1, undefined, start);
    for (const column of [zoneOf, nextOf, previousOf])
      for (const { index } of cards)
        this.carried.push({ column, card: index, value: s[column + index]!, isThing: column !== zoneOf });
    for (const { address: column, span, kinds } of table.liveColumns()) {
      if (column === zoneOf) continue;
      const [isThing, isOnAll] = [kinds.size > 0, span > cards.at(-1)!.index];
      for (const card of cards) {
        const value = s[column + card.index]!;
        if (isOnAll && value !== untouched[column + card.index])
          this.carried.push({ column, card: card.index, value, isThing });
        for (const { index } of [card, ...card.parts])
          if (index < span) s[column + index] = untouched[column + index]!;
      }
      if (isThing) this.note(column, column + span, kinds, start);
    }
  }
}

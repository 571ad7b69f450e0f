import { MAX_EXPANDED_SIZE } from "../../../dsl/limits.ts";
import type { Automa } from "../../../dsl/model/automa.ts";
import { DIRECTIONS } from "../../../dsl/model/grid.ts";
import type { Kinds } from "../../../dsl/model/types.ts";
import { valueOf } from "../../../dsl/model/vocabulary.ts";
import type { Deck, Entry, Field, Kind, Rule, Value } from "../../../dsl/model/vocabulary.ts";
import type { Settings } from "../../pipeline/link/link-options.ts";
import type { Rules } from "../../pipeline/rules.ts";
import { TIMED_SIZE } from "../events/timed-modifiers.ts";
import { MAX_PLACED_ZONES, MAX_TABLE_CELLS, MAX_TIMED_MODIFIERS, STACK_SIZE } from "../limits.ts";
import { KindFacts } from "./kind-facts.ts";
import { listThings, tooLarge, type Thing } from "./list-things.ts";
import { REGISTER_COUNT, ZONE_SIZE } from "./registers.ts";

export interface Seating {
  /** By seat; undefined where the choices come from outside. */
  readonly automas: readonly (Automa | undefined)[];
  /** By seat, in a game where players bring them. */
  readonly decks?: readonly Deck[] | undefined;
  /** The first seat's automa is guided beside a real table, rather than played. */
  readonly isCompanion?: boolean;
  readonly settings: Settings;
  /** Blank things that plain objects can fill. A table with any has every card, and treats no field as fixed. */
  readonly standIns?: number;
}

/** One field's values for things 0 to `span` - 1: that of thing `i` is at `address + i`. */
export interface Column {
  readonly address: number;
  readonly span: number;
  /** It is part of the state, rather than printed. */
  readonly live: boolean;
}

export interface PlacedZone {
  readonly field: Field;
  readonly holder: Thing;
}

const SPARE_CONSTANTS = 1 << 18;

/**
 * Lays out one array of integers for a game and a seating: the state, then the stack, then what never
 * changes. A snapshot is the array up to the top of the stack.
 */
export class Table {
  readonly rules: Rules;
  readonly seating: Seating;
  readonly memory: Int32Array;
  readonly things: readonly Thing[];
  readonly players: readonly Thing[];
  /** The others follow it in seat order. */
  readonly firstPlayer: number;
  readonly game: Thing;
  readonly zones = new Map<number, PlacedZone>();
  readonly kinds: readonly Kind[];
  readonly facts = new KindFacts(this);
  /** Addresses of the columns that link the cards of a zone. */
  readonly zoneOf: number;
  readonly nextOf: number;
  readonly previousOf: number;
  /** Address of the column that gives where each player's holdings start. */
  readonly purseOf: number;
  readonly kindOf: number;
  /** Plus a zone's address, this is where its holder is; 0 for a shared zone. */
  readonly holderOfZone: number;
  /** Likewise, whether its cards are in play. */
  readonly inPlayOfZone: number;
  /** Where the timed modifiers are; 0 in a game with none. */
  readonly timedModifiers: number;
  readonly stateEnd: number;
  readonly stackEnd: number;
  /** Some priority list looks ahead, so the rules must be able to run on trial. */
  readonly looksAhead: boolean;
  readonly texts: string[] = [""];
  readonly effects: (Rule | undefined)[] = [undefined];

  private readonly columns = new Map<string, Column>();
  private readonly firstOf = new Map<Entry, Thing>();
  private readonly zonesOf = new Map<Thing, Map<Field, number>>();
  private readonly textIds = new Map<string, number>([["", 0]]);
  private readonly effectIds = new Map<Rule, number>();
  private free: number;

  constructor(rules: Rules, seating: Seating) {
    const { vocabulary } = rules;
    this.rules = rules;
    this.seating = seating;
    this.looksAhead =
      (vocabulary.supposes ||
        [...vocabulary.priorities.values()].some(({ ranking }) => ranking?.looksAhead)) &&
      (seating.automas.some(Boolean) || rules.triesChoices);
    this.kinds = [...vocabulary.kinds.values()];
    const cards = seating.standIns ? [...vocabulary.cards.values()] : rules.cardsInPlay;
    const things = (this.things = listThings(vocabulary, cards, seating));
    const names = new Set(this.kinds.flatMap(({ fields }) => [...fields.keys()])).size;
    if (names * things.length > MAX_TABLE_CELLS)
      throw tooLarge(`${MAX_TABLE_CELLS} values, counting every field and zone for every thing`, vocabulary);
    for (const thing of things.toReversed()) this.firstOf.set(thing.entry, thing);
    this.players = things.filter(({ entry }) => entry.kind.role === "player");
    this.firstPlayer = this.players[0]!.index;
    this.game = this.thingOf(vocabulary.game.entries[0]!);

    this.free = REGISTER_COUNT;
    this.layOutZones();
    const purseSize = vocabulary.resource.entries.length + 1;
    const purses = this.take(purseSize * (this.players.length + 1));
    this.layOutLiveColumns();
    const links = this.columns.get("zone") ?? { address: 0, span: 1 };
    [this.zoneOf, this.nextOf, this.previousOf] = [
      links.address,
      this.take(links.span),
      this.take(links.span),
    ];
    this.timedModifiers = vocabulary.hasTimedModifiers ? this.take(1 + TIMED_SIZE * MAX_TIMED_MODIFIERS) : 0;
    this.stateEnd = this.free;
    this.take(STACK_SIZE + 16 * things.length + 4 * this.stateEnd);
    this.stackEnd = this.free;
    // Room for what may be pushed before the next test of the stack's limit.
    this.take(things.length + 2 * MAX_EXPANDED_SIZE);
    this.memory = new Int32Array(this.free + this.constantsNeeded(names));

    this.purseOf = this.addColumn(
      ({ index }) => purses + purseSize * (1 + this.players.findIndex((player) => player.index === index)),
    );
    const kindIndexes = new Map(this.kinds.map((kind, i) => [kind, i + 1]));
    this.kindOf = this.addColumn(({ entry }) => kindIndexes.get(entry.kind) ?? 0);
    this.holderOfZone = this.take(purses);
    this.inPlayOfZone = this.take(purses);
    for (const [address, { holder, field }] of this.zones) {
      this.memory[this.holderOfZone + address] = holder === this.game ? 0 : holder.index;
      this.memory[this.inPlayOfZone + address] = +field.zone!.inPlay;
    }
    for (const [name, column] of this.columns) this.fill(name, column);
  }

  /** The first copy of an entry. */
  thingOf(entry: Entry): Thing {
    return this.firstOf.get(entry)!;
  }

  /** A copy of the same card that is off the table, or 0. Copies have consecutive numbers. */
  spareCopyOf(card: number): number {
    const { entry } = this.things[card]!;
    for (let copy = this.thingOf(entry).index; card !== 0 && this.things[copy]?.entry === entry; copy++)
      if (this.memory[this.zoneOf + copy] === 0) return copy;
    return 0;
  }

  /** From 0. */
  seatOf(player: number): number {
    return player - this.firstPlayer;
  }

  zoneAddress(holder: Thing, field: Field): number {
    return this.zonesOf.get(holder)?.get(field) ?? 0;
  }

  /** Fields of one name share a column. One that never changes is filled when it is first read. */
  column(name: string): Column {
    let column = this.columns.get(name);
    if (!column) {
      column = { address: this.take(this.things.length), span: this.things.length, live: false };
      this.columns.set(name, column);
      this.fill(name, column);
    }
    return column;
  }

  /** The columns in the state, each with the kinds of thing that its values may be. */
  liveColumns(): (Column & { readonly kinds: Kinds })[] {
    return [...this.columns].flatMap(([name, column]) => {
      const types = this.kinds.flatMap(({ fields }) => fields.get(name)?.type ?? []);
      const kinds = new Set(types.flatMap((type) => (type.is === "thing" ? [...type.kinds] : [])));
      return column.live ? { ...column, kinds } : [];
    });
  }

  /** A column outside the state that is no field's. */
  addColumn(valueFor: (thing: Thing) => number): number {
    const address = this.take(this.things.length);
    for (const thing of this.things) this.memory[address + thing.index] = valueFor(thing);
    return address;
  }

  /** A column that is 1 for the players in the marked seats. */
  seatColumn(marked: readonly boolean[]): number {
    return this.flagColumn([...Array<boolean>(this.firstPlayer).fill(false), ...marked]);
  }

  /** By the numbers in the column of kinds: 1 for these kinds. */
  kindColumn(kinds: Kinds): number {
    if (!this.kindColumns.has(kinds))
      this.kindColumns.set(kinds, this.flagColumn([false, ...this.kinds.map((kind) => kinds.has(kind))]));
    return this.kindColumns.get(kinds)!;
  }

  private flagColumn(flags: readonly boolean[]): number {
    const key = flags.join();
    if (!this.flagColumns.has(key)) this.flagColumns.set(key, this.storeList(flags.map(Number)) + 1);
    return this.flagColumns.get(key)!;
  }

  private readonly kindColumns = new WeakMap<Kinds, number>();
  private readonly flagColumns = new Map<string, number>();

  /** Marks the stand-ins whose value for a derived field is given, and lies in the column of its name. */
  givenColumn(name: string): number {
    if (!this.given.has(name)) this.given.set(name, this.take(this.things.length));
    return this.given.get(name)!;
  }

  private readonly given = new Map<string, number>();

  /** One more than the highest index that a thing of these kinds can have. */
  spanOf(kinds: Kinds): number {
    if (this.seating.standIns) return this.things.length;
    this.lastOfKind ??= new Map(this.things.map(({ entry, index }) => [entry.kind, index]));
    return 1 + Math.max(0, ...[...kinds].map((kind) => this.lastOfKind!.get(kind) ?? 0));
  }

  private lastOfKind: Map<Kind, number> | undefined;

  textId(text: string): number {
    let id = this.textIds.get(text);
    if (id === undefined) this.textIds.set(text, (id = this.texts.push(text) - 1));
    return id;
  }

  /** Keeps a list outside the state, as its length and then its members. */
  storeList(members: ArrayLike<number>): number {
    if (members.length === 0) return 0;
    const address = this.take(members.length + 1);
    this.memory[address] = members.length;
    this.memory.set(members, address + 1);
    return address;
  }

  /** Whether a list that was worked out at compile time may be kept. */
  reserveSpare(length: number): boolean {
    return length < this.spare && (this.spare -= length + 1) >= 0;
  }

  private spare = SPARE_CONSTANTS;

  /** A value as an integer. The parts of `holder` are those of that very copy. */
  encode(value: Value | undefined, holder?: Thing): number {
    if (typeof value === "string") return this.textId(value);
    if (typeof value !== "object") return Number(value ?? 0);
    if ("sources" in value) {
      if (!this.effectIds.has(value)) this.effectIds.set(value, this.effects.push(value) - 1);
      return this.effectIds.get(value)!;
    }
    if (!("kind" in value)) return this.storeList(value.map((member) => this.encode(member, holder)));
    const related = holder?.whole ? [holder.whole] : (holder?.parts ?? []);
    return (related.find(({ entry }) => entry === value) ?? this.thingOf(value)).index;
  }

  private take(size: number): number {
    this.free += size;
    return this.free - size;
  }

  private layOutZones(): void {
    const zonesByKind = new Map(
      this.kinds.map((kind) => [kind, [...kind.fields.values()].filter(({ zone }) => zone)]),
    );
    for (const holder of this.things)
      for (const field of zonesByKind.get(holder.entry.kind) ?? []) {
        const address = this.take(ZONE_SIZE);
        if (this.zones.set(address, { field, holder }).size > MAX_PLACED_ZONES)
          throw tooLarge(`${MAX_PLACED_ZONES} zones`, this.rules.vocabulary);
        this.zonesOf.set(holder, (this.zonesOf.get(holder) ?? new Map<Field, number>()).set(field, address));
      }
  }

  private layOutLiveColumns(): void {
    const fields = this.kinds.flatMap((kind) => [...kind.fields.values()]);
    const live = fields.filter(({ changes }) => changes || this.seating.standIns);
    for (const name of new Set(live.map(({ id }) => id))) {
      const span = this.spanOf(new Set(this.kinds.filter((kind) => kind.fields.has(name))));
      this.columns.set(name, { address: this.take(span), span, live: true });
    }
  }

  private constantsNeeded(names: number): number {
    let size =
      2 * SPARE_CONSTANTS +
      4 * this.kinds.length ** 2 +
      2 * this.stateEnd +
      (2 * names + DIRECTIONS.squares.length + 8) * this.things.length;
    for (const { entry } of this.things)
      for (const field of entry.kind.fields.values()) {
        const value = valueOf(entry, field);
        if (Array.isArray(value)) size += value.length + 1;
      }
    return size;
  }

  private fill(name: string, { address, span }: Column): void {
    for (const thing of this.things.slice(1, span)) {
      const field = thing.entry.kind.fields.get(name);
      if (field) this.memory[address + thing.index] = this.initialValue(thing, field);
    }
  }

  private initialValue(thing: Thing, field: Field): number {
    const { entry, owner } = thing;
    if (field.zone) return this.zoneAddress(thing, field);
    if (field.id === "id" || field.id === "name") return this.textId(entry[field.id]);
    return field.id === "owner" && owner ? owner.index : this.encode(valueOf(entry, field), thing);
  }
}

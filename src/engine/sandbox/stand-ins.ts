import { MAX_NESTING } from "../../../dsl/limits.ts";
import {
  FLAG,
  kindsOf,
  listOf,
  NOTHING,
  NUMBER,
  TEXT,
  thingOf,
  type Type,
} from "../../../dsl/model/types.ts";
import { kindsWithRole, typeOfField, type Field, type Kind } from "../../../dsl/model/vocabulary.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { refuse, shown } from "../check-request.ts";
import { InputError } from "../input-error.ts";
import { TOP } from "../state/registers.ts";
import type { Table } from "../state/table.ts";

export type StandIn = Readonly<Record<string, unknown>>;

/** Where one field of a kind is written. */
interface Slot {
  readonly field: Field;
  readonly type: Type;
  readonly column: number;
  /** For a derived field, the column that marks it as given. */
  readonly given: number;
}

interface Layout {
  readonly number: number;
  readonly slots: ReadonlyMap<string, Slot>;
  readonly defaults: readonly (readonly [column: number, value: number])[];
}

/** Names a value in a message. It is a function so that good input never pays for it. */
type Describe = () => string;

/** Puts plain values on a table's blank things. */
export class StandIns {
  /** The objects now on the table, in the order of their things. */
  readonly placed: StandIn[] = [];
  readonly first: number;
  private readonly table: Table;
  private readonly layouts = new Map<Kind, Layout>();
  /** Addresses written for the last call, which are cleared before the next. */
  private readonly written: number[] = [];

  constructor(table: Table) {
    this.table = table;
    this.first = table.things.length - table.seating.standIns!;
  }

  clear(): void {
    const { memory, stateEnd } = this.table;
    for (const address of this.written) memory[address] = 0;
    this.written.length = this.placed.length = 0;
    memory[TOP] = stateEnd;
  }

  /** The type that a plain value has in the language. */
  typeOf(value: unknown, name: string): Type {
    const { vocabulary } = this.table.rules;
    if (Array.isArray(value)) {
      const item = this.typeOf(value[0] ?? {}, name);
      if (item.is === "list")
        throw new InputError(`"${name}" is a list of lists, which the language does not have.`);
      return listOf(item);
    }
    if (value === null || value === undefined) return NOTHING;
    if (typeof value === "object")
      return { is: "thing", kinds: kindsWithRole(vocabulary, "card", "part", "cell") };
    if (typeof value !== "string") return typeof value === "boolean" ? FLAG : NUMBER;
    const named = vocabulary.values.get(value);
    return named ? thingOf(named.kind) : TEXT;
  }

  /** A plain value as an integer. */
  encode(value: unknown, type: Type, what: Describe): number {
    if (value === null || value === undefined) return 0;
    switch (type.is) {
      case "number":
        return typeof value === "number" && (value | 0) === value
          ? value
          : refuse(what(), "a 32-bit whole number", value);
      case "flag":
        return typeof value === "boolean" ? +value : refuse(what(), "true or false", value);
      case "text":
        return typeof value === "string" || typeof value === "number"
          ? this.table.textId(`${value}`)
          : refuse(what(), "a text", value);
      case "list":
        return this.pushList([value].flat().map((member) => this.encode(member, type.item, what)));
      case "bundle": {
        const resource = thingOf(this.table.rules.vocabulary.resource);
        const amounts =
          typeof value === "object" ? Object.entries(value) : refuse(what(), "amounts by resource", value);
        return this.pushList(
          amounts.flatMap(([id, amount]) => [
            this.encode(id, resource, what),
            this.encode(amount, NUMBER, what),
          ]),
        );
      }
      case "thing":
        if (typeof value === "string") return this.thingNamed(value, type, what);
        return typeof value === "object" && !(Symbol.iterator in value)
          ? this.place(value as StandIn, type, what)
          : refuse(what(), "an object or an id", value);
      default:
        return refuse(what(), "left out", value);
    }
  }

  /** Gives the address of the list, which lies on the stack. */
  pushList(members: readonly number[]): number {
    const { memory, stackEnd } = this.table;
    const address = memory[TOP]!;
    if (address + members.length >= stackEnd) throw new InputError("The lists given are too long.");
    memory[address] = members.length;
    memory.set(members, address + 1);
    memory[TOP] = address + 1 + members.length;
    return address;
  }

  private thingNamed(id: unknown, type: Type, what: Describe): number {
    const { table } = this;
    const { values, cards } = table.rules.vocabulary;
    const [kinds, text] = [kindsOf(type), String(id)];
    const entry = [values.get(text), cards.get(text)].find((each) => each && kinds.has(each.kind));
    const fitting = entry ? [] : table.things.filter((thing) => kinds.has(thing.entry.kind));
    const thing = entry ? table.thingOf(entry) : fitting.find((each) => each.id === text);
    return (
      thing?.index ??
      fail(
        `${what()} cannot be "${text}".`,
        suggestName(
          text,
          fitting.map((each) => each.id),
        ),
      )
    );
  }

  private place(object: StandIn, type: Type, what: Describe): number {
    const kind = kindOf(object, type, what);
    // Holdings and comparisons go by the very resource or member, so nothing can stand in for one.
    if (kind.role === "resource" || kind.role === "value")
      return this.thingNamed(object.id ?? object.name, type, what);
    const { number, slots, defaults } = this.layoutOf(kind);
    const thing = this.first + this.placed.push(object) - 1;
    const who = (): string => (typeof object.id === "string" ? `"${object.id}"` : what());
    this.write(this.table.kindOf + thing, number);
    for (const [column, value] of defaults) this.write(column + thing, value);
    for (const key in object) {
      const [slot, value] = [slots.get(key), object[key]];
      if (!slot && key !== "kind")
        fail(`${who()} has "${key}", which is not a field of ${kind.id}.`, suggestName(key, slots.keys()));
      if (!slot || value === undefined || value === null) continue;
      const encoded = this.encode(value, slot.type, () => `"${key}" of ${who()}`);
      this.write(slot.column + thing, encoded);
      if (slot.given !== 0) this.write(slot.given + thing, 1);
      if (key === "id" && object.name === undefined) this.write(slots.get("name")!.column + thing, encoded);
    }
    return thing;
  }

  private layoutOf(kind: Kind): Layout {
    const { table } = this;
    let layout = this.layouts.get(kind);
    if (!layout) {
      const slots = [...kind.fields.values()].map((field) => ({
        field,
        type: typeOfField(field),
        column: table.column(field.id).address,
        given: field.derived ? table.givenColumn(field.id) : 0,
      }));
      const defaults = slots.flatMap(({ field, column }) =>
        field.default === undefined ? [] : [[column, table.encode(field.default)] as const],
      );
      layout = {
        number: table.kinds.indexOf(kind) + 1,
        slots: new Map(slots.map((slot) => [slot.field.id, slot])),
        defaults,
      };
      this.layouts.set(kind, layout);
    }
    return layout;
  }

  private write(address: number, value: number): void {
    this.table.memory[address] = value;
    this.written.push(address);
  }
}

/** The kind that an object names, or else the first that has the most of its fields. */
function kindOf(object: StandIn, type: Type, what: Describe): Kind {
  let best: Kind | undefined;
  let most = -1;
  for (const kind of kindsOf(type)) {
    if (kind.id === object.kind) return kind;
    let known = 0;
    if (kindsOf(type).size > 1) for (const key in object) known += +kind.fields.has(key);
    if (known > most) [best, most] = [kind, known];
  }
  if (best && object.kind === undefined) return best;
  const ids = [...kindsOf(type)].map(({ id }) => id);
  return fail(
    `${what()} cannot be of the kind ${shown(object.kind)}.`,
    suggestName(String(object.kind), ids),
  );
}

function fail(message: string, hint?: string): never {
  throw new InputError(hint ? `${message} ${hint}` : message);
}

/** How many objects a value holds, which is how many stand-ins it needs at most. */
export function countObjects(value: unknown, depth = 0): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_NESTING)
    throw new InputError(`The values are nested more than ${MAX_NESTING} levels deep.`);
  let count = 1;
  for (const member of Array.isArray(value) ? value : Object.values(value))
    if (typeof member === "object") count += countObjects(member, depth + 1);
  return count;
}

import { checkRule, startChecking } from "../../dsl/check/check-rule.ts";
import { looseSource } from "../../dsl/fault.ts";
import { MAX_NESTING } from "../../dsl/limits.ts";
import type { Variable } from "../../dsl/model/program.ts";
import {
  FLAG,
  isSequence,
  kindsOf,
  listOf,
  NOTHING,
  NUMBER,
  TEXT,
  thingOf,
  type Type,
} from "../../dsl/model/types.ts";
import { createRule, kindsWithRole, type Entry, type Field, type Kind } from "../../dsl/model/vocabulary.ts";
import { suggestName } from "../../dsl/suggest-name.ts";
import { FaultList } from "../pipeline/fault-list.ts";
import type { Rules } from "../pipeline/rules.ts";
import { InputError } from "./input-error.ts";
import { plainValue } from "./present/plain-value.ts";
import type { PlainValue } from "./present/view.ts";
import { Stage } from "./run/stage.ts";
import { TOP } from "./state/registers.ts";

export type StandIn = Readonly<Record<string, unknown>>;

const FEWEST_STAND_INS = 64;
const MOST_CACHED_EXPRESSIONS = 256;

interface Query {
  readonly type: Type;
  readonly run: (values: readonly number[]) => number | number[];
}

/** An otherwise empty table, on which plain objects stand in for things. */
export class Sandbox {
  readonly stage: Stage;
  readonly capacity: number;
  /** The objects now on the table, in the order of their things. */
  readonly placed: StandIn[] = [];
  readonly firstStandIn: number;
  private readonly queries = new Map<string, Query>();
  /** Addresses written for the last call, which are cleared before the next. */
  private readonly written: number[] = [];

  constructor(rules: Rules, needed: number) {
    this.capacity = Math.max(FEWEST_STAND_INS, 2 * needed);
    this.stage = new Stage(
      rules,
      { players: rules.players.min, settings: rules.settings, standIns: this.capacity },
      [],
    );
    const { table, machine } = this.stage;
    this.firstStandIn = table.things.length - this.capacity;
    for (const zone of table.zones.keys())
      for (const card of machine.zones.cardsIn(zone)) machine.zones.move(card, 0, false);
  }

  clear(): void {
    const { s, table } = this.stage.machine;
    for (const address of this.written) s[address] = 0;
    this.written.length = this.placed.length = 0;
    s[TOP] = table.stateEnd;
  }

  evaluate(text: string, values: Readonly<Record<string, unknown>>): PlainValue {
    const { machine, table } = this.stage;
    const variables = Object.entries(values).map(([name, value]) => ({
      name,
      type: this.typeOf(value, name),
    }));
    const signature = JSON.stringify([
      text,
      variables.map(({ name, type }) => [
        name,
        type.is,
        type.is === "list" && type.item.is,
        [...kindsOf(type)].map(({ id }) => id),
      ]),
    ]);
    this.clear();
    if (this.queries.size >= MOST_CACHED_EXPRESSIONS) this.queries.clear();
    if (!this.queries.has(signature)) this.queries.set(signature, this.compile(text, variables));
    const { run, type } = this.queries.get(signature)!;
    const result = run(variables.map(({ name, type }) => this.encode(values[name], type, name)));
    machine.viewer = table.players[0]!.index;
    const plain = (value: number, item: Type): PlainValue =>
      item.is === "thing" && value >= this.firstStandIn
        ? (this.placed[value - this.firstStandIn] as PlainValue)
        : plainValue(value, item, machine);
    if (typeof result === "number") return plain(result, type);
    return type.is === "list"
      ? result.map((member) => plain(member, type.item))
      : plainValue(result, type, machine);
  }

  private compile(text: string, variables: readonly Variable[]): Query {
    const { machine, table } = this.stage;
    const { vocabulary } = table.rules;
    const faults = new FaultList();
    const me = { name: "me", type: thingOf(vocabulary.player) };
    const parameters = variables.map((variable) => ({ variable }));
    const rule = createRule({
      id: "expression",
      sort: "expression",
      sources: { main: looseSource("(expression)", text) },
      me,
      parameters,
    });
    checkRule(rule, startChecking(vocabulary, faults.report));
    faults.throwIfAny();
    const { type } = rule.value!;
    let given: readonly number[] = [];
    const query = this.stage.compileQuery(me, undefined, (frame) => {
      const slots = variables.map((variable) => frame.declare(variable));
      const { run } = frame.compile(rule.value!);
      return (fp, sp) => {
        slots.forEach((slot, i) => (machine.s[fp + slot] = given[i]!));
        const result = run(fp, sp);
        return isSequence(type) ? Array.from(machine.s.subarray(sp, result)) : result;
      };
    });
    return { type, run: (values) => ((given = values), query(table.players[0]!.index, 0)) };
  }

  private typeOf(value: unknown, name: string): Type {
    const { vocabulary } = this.stage.table.rules;
    if (Array.isArray(value)) {
      const item = value.length > 0 ? this.typeOf(value[0], name) : this.typeOf({}, name);
      if (item.is === "list")
        throw new InputError(`"${name}" is a list of lists, which the language does not have.`);
      return listOf(item);
    }
    if (value === null || value === undefined) return NOTHING;
    if (typeof value === "object")
      return { is: "thing", kinds: kindsWithRole(vocabulary, "card", "part", "cell") };
    const named = typeof value === "string" ? vocabulary.values.get(value) : undefined;
    return named
      ? thingOf(named.kind)
      : typeof value === "string"
        ? TEXT
        : typeof value === "boolean"
          ? FLAG
          : NUMBER;
  }

  /** A plain value as an integer. `what` names it in messages. */
  encode(value: unknown, type: Type, what: string): number {
    const { table } = this.stage;
    const refuse = (wanted: string): never => {
      throw new InputError(`${what} must be ${wanted}, not ${JSON.stringify(value)}.`);
    };
    if (value === null || value === undefined) return 0;
    switch (type.is) {
      case "number":
        return typeof value === "number" && (value | 0) === value ? value : refuse("a 32-bit whole number");
      case "flag":
        return typeof value === "boolean" ? +value : refuse("true or false");
      case "text":
        return typeof value === "string" || typeof value === "number"
          ? table.textId(`${value}`)
          : refuse("a text");
      case "list":
        return this.pushList(
          (Array.isArray(value) ? value : [value]).map((member) => this.encode(member, type.item, what)),
        );
      case "bundle": {
        const resource = thingOf(table.rules.vocabulary.resource);
        const amounts = typeof value === "object" ? Object.entries(value) : refuse("amounts by resource");
        return this.pushList(
          amounts.flatMap(([id, amount]) => [
            this.encode(id, resource, what),
            this.encode(amount, NUMBER, what),
          ]),
        );
      }
      case "thing":
        return typeof value === "object"
          ? this.place(value as StandIn, type, what)
          : this.thingNamed(`${value as string}`, type, what);
      default:
        return refuse("left out");
    }
  }

  private thingNamed(id: string, type: Type, what: string): number {
    const { table } = this.stage;
    const { values, cards } = table.rules.vocabulary;
    const kinds = kindsOf(type);
    const fits = (entry: Entry | undefined): boolean => entry !== undefined && kinds.has(entry.kind);
    const entry = [
      values.get(id),
      cards.get(id),
      table.players.find((player) => player.id === id)?.entry,
    ].find(fits);
    if (entry) return table.thingOf(entry).index;
    const ids = table.things.flatMap((thing) => (fits(thing.entry) ? thing.id : []));
    throw new InputError(`${what} cannot be "${id}". ${suggestName(id, ids) ?? ""}`.trim());
  }

  private pushList(members: readonly number[]): number {
    const { s } = this.stage.machine;
    const address = s[TOP]!;
    if (address + members.length >= this.stage.table.stackEnd)
      throw new InputError("The lists given are too long.");
    s[address] = members.length;
    s.set(members, address + 1);
    s[TOP] = address + 1 + members.length;
    return address;
  }

  private place(object: StandIn, type: Type, what: string): number {
    const { table } = this.stage;
    const kind = this.kindOf(object, type, what);
    const thing = this.firstStandIn + this.placed.push(object) - 1;
    this.write(table.kindOf + thing, table.kinds.indexOf(kind) + 1);
    const who = typeof object.id === "string" ? `"${object.id}"` : what;
    for (const key in object)
      if (key !== "kind" && !kind.fields.has(key))
        throw new InputError(
          `${who} has "${key}", which is not a field of ${kind.id}. ${suggestName(key, kind.fields.keys()) ?? ""}`.trim(),
        );
    for (const field of kind.fields.values()) {
      const value =
        (Object.hasOwn(object, field.id) ? object[field.id] : undefined) ??
        (field.id === "name" ? object.id : undefined);
      if (value !== undefined && value !== null) this.give(thing, field, value, `"${field.id}" of ${who}`);
      else if (field.default !== undefined)
        this.write(table.column(field.id).address + thing, this.defaultOf(field));
    }
    return thing;
  }

  private give(thing: number, field: Field, value: unknown, what: string): void {
    const { table } = this.stage;
    this.write(
      table.column(field.id).address + thing,
      this.encode(value, field.derived?.value!.type ?? field.type, what),
    );
    if (field.derived) this.write(table.givenColumn(field.id) + thing, 1);
  }

  private readonly defaults = new Map<Field, number>();

  private defaultOf(field: Field): number {
    if (!this.defaults.has(field)) this.defaults.set(field, this.stage.table.encode(field.default));
    return this.defaults.get(field)!;
  }

  /** The kind that it names, or else the first that has all its fields. */
  private kindOf(object: StandIn, type: Type, what: string): Kind {
    const kinds = [...kindsOf(type)];
    if (object.kind === undefined) {
      const keys = Object.keys(object);
      const known = (kind: Kind): number => keys.filter((key) => kind.fields.has(key)).length;
      const best = kinds.reduce<Kind | undefined>(
        (most, kind) => (!most || known(kind) > known(most) ? kind : most),
        undefined,
      );
      if (best) return best;
    }
    const kind = kinds.find(({ id }) => id === object.kind);
    if (kind) return kind;
    throw new InputError(
      `${what} cannot be of the kind ${JSON.stringify(object.kind)}. ${
        suggestName(
          String(object.kind),
          kinds.map(({ id }) => id),
        ) ?? ""
      }`.trim(),
    );
  }

  private write(address: number, value: number): void {
    this.stage.machine.s[address] = value;
    this.written.push(address);
  }
}

/** How many objects a value holds, which is how many stand-ins it needs at most. */
export function countObjects(value: unknown, depth = 0): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_NESTING)
    throw new InputError(`The values are nested more than ${MAX_NESTING} levels deep.`);
  let count = 1;
  for (const key in value) count += countObjects((value as StandIn)[key], depth + 1);
  return count;
}

import { kindsOf, type Kinds } from "../../../dsl/model/types.ts";
import type { Field, Kind } from "../../../dsl/model/vocabulary.ts";
import type { Table } from "./table.ts";

/** What holds for all of a table's things of some kinds, which lets the compiler leave work out. */
export class KindFacts {
  private readonly table: Table;

  constructor(table: Table) {
    this.table = table;
  }

  /** The value that all things of these kinds have in a printed column, if they have the same. */
  sharedValue(column: number, kinds: Kinds): number | undefined {
    if (!this.valuesByKind.has(column)) {
      const values = new Map<Kind, number>();
      for (const { entry, index } of this.table.things) {
        const value = this.table.memory[column + index]!;
        values.set(entry.kind, (values.get(entry.kind) ?? value) === value ? value : NaN);
      }
      this.valuesByKind.set(column, values);
    }
    const [value, ...others] = [...kinds].flatMap((kind) => this.valuesByKind.get(column)!.get(kind) ?? []);
    return Number.isNaN(value) || others.some((other) => other !== value) ? undefined : value;
  }

  /** NaN where the things of a kind differ. */
  private readonly valuesByKind = new Map<number, Map<Kind, number>>();

  /** Whether a thing of these kinds could ever be hidden from a player. */
  canHide(kinds: Kinds): boolean {
    if (!this.hidable.has(kinds)) this.hidable.set(kinds, this.hasHidingZone(kinds));
    return this.hidable.get(kinds)!;
  }

  private readonly hidable = new WeakMap<Kinds, boolean>();

  private hasHidingZone(kinds: Kinds): boolean {
    const hiding = (this.hidingZones ??= this.table.kinds
      .flatMap(({ fields }) => [...fields.values()])
      .filter(({ zone }) => zone && zone.seenBy !== "everyone"));
    const cards = [...kinds].flatMap((kind) =>
      kind.role === "part" ? [...kindsOf(kind.fields.get("whole")!.type)] : kind,
    );
    return hiding.some(({ type }) => cards.some((kind) => kindsOf(type).has(kind)));
  }

  private hidingZones: Field[] | undefined;
}

import type { Entry } from "../../../dsl/model/vocabulary.ts";
import type { Table } from "./table.ts";

/** Works out what a purse can pay. A price lies in memory from `from` to `to`, as resource, amount, resource, … */
export class Payments {
  /** For each resource, those that pay for it: itself, then the nearest substitutes first. */
  readonly payers: readonly (readonly number[])[];
  private readonly hasSubstitutes: Uint8Array;
  private readonly s: Int32Array;

  constructor(table: Table) {
    this.s = table.memory;
    const resources = table.rules.vocabulary.resource.entries;
    const substitutes = new Map<Entry, Entry[]>(resources.map((resource) => [resource, []]));
    for (const resource of resources)
      for (const paid of (resource.values.get("pays_for") ?? []) as readonly Entry[])
        substitutes.get(paid)!.push(resource);
    const payersOf = (resource: Entry): number[] => {
      const found = new Set([resource]);
      for (const each of found) for (const substitute of substitutes.get(each)!) found.add(substitute);
      return [...found].map((each) => table.thingOf(each).index);
    };
    this.payers = [[], ...resources.map(payersOf)];
    this.hasSubstitutes = Uint8Array.from(this.payers, ({ length }) => +(length !== 1));
  }

  /** How many resources of the price stay unpaid, however well the purse is spent. */
  shortfall(purse: number, from: number, to: number): number {
    const { s } = this;
    if (to - from === 2 && this.hasSubstitutes[s[from]!] === 0)
      return Math.max(0, s[from + 1]! - s[purse + s[from]!]!);
    let missing = 0;
    let wanted = 0;
    for (let line = from; line < to; line += 2) {
      const payers = this.payers[s[line]!]!;
      let available = 0;
      let drawnOn = 0;
      for (let i = 0; i < payers.length; i++) {
        const held = s[purse + payers[i]!]!;
        available += held;
        drawnOn |= +(held > 0) << payers[i]!;
      }
      // Shifts wrap at 32, so this may see a contest where there is none, but never misses one.
      if ((wanted & drawnOn) !== 0) return this.contestedShortfall(purse, from, to);
      wanted |= drawnOn;
      missing += Math.max(0, s[line + 1]! - available);
    }
    return missing;
  }

  /** Whether paying uses up all that could pay, so that there is nothing to decide. */
  takesEverything(purse: number, from: number, to: number): boolean {
    const { s } = this;
    const counted = this.counted.fill(0);
    let surplus = 0;
    for (let line = from; line < to; line += 2) {
      if (s[line + 1] === 0) continue;
      surplus -= s[line + 1]!;
      for (const payer of this.payers[s[line]!]!) if (counted[payer]!++ === 0) surplus += s[purse + payer]!;
    }
    return surplus === 0;
  }

  private get counted(): Int32Array {
    return (this.scratch ??= new Int32Array(this.payers.length));
  }

  private scratch: Int32Array | undefined;

  /** Where lines compete for a resource, this is a maximum flow, found by augmenting paths. */
  private contestedShortfall(purse: number, from: number, to: number): number {
    const { s } = this;
    const left = Array.from(s.subarray(purse, purse + this.payers.length));
    const lines = Array.from({ length: (to - from) / 2 }, (_, i) => ({
      payers: this.payers[s[from + 2 * i]!]!,
      paid: new Map<number, number>(),
    }));
    const tried = new Set<number>();
    const cover = (line: (typeof lines)[number], most: number): number => {
      for (const payer of line.payers) {
        if (tried.has(payer)) continue;
        tried.add(payer);
        let taken = Math.min(most, left[payer]!);
        left[payer]! -= taken;
        for (const other of lines) {
          const used = other.paid.get(payer) ?? 0;
          if (taken > 0 || used === 0) continue;
          taken = cover(other, Math.min(most, used));
          other.paid.set(payer, used - taken);
        }
        if (taken === 0) continue;
        line.paid.set(payer, (line.paid.get(payer) ?? 0) + taken);
        return taken;
      }
      return 0;
    };
    let missing = 0;
    for (const [i, line] of lines.entries()) {
      let owed = s[from + 2 * i + 1]!;
      for (let taken = 1; owed > 0 && taken > 0; owed -= taken) {
        tried.clear();
        taken = cover(line, owed);
      }
      missing += owed;
    }
    return missing;
  }
}

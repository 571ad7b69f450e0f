import { ColumnTest, inWindow, Sieve } from "../compile/sieve.ts";
import { copyDown, valueAt } from "../state/lists.ts";
import { pushChain } from "../state/zones.ts";
import type { Machine } from "./machine.ts";

export interface Sifter {
  /** Copies the members from `from` to `to` that pass to `out`, which may be `from`, and gives their end. */
  readonly sift: (sieve: Sieve, fp: number, from: number, to: number, out: number) => number;
  /** The same for `first` and all that follow it. */
  readonly siftChain: (sieve: Sieve, fp: number, first: number, sp: number) => number;
}

/** Closures, for the reason that `performerFor` gives. */
export function sifterFor(machine: Machine): Sifter {
  const { s } = machine;

  const sift: Sifter["sift"] = (sieve, fp, from, to, out) => {
    for (let pass: Sieve | undefined = sieve; pass !== undefined && from < to; pass = pass.next, from = out)
      to =
        pass.test === undefined
          ? siftOneByOne(pass, fp, from, to, out)
          : siftByColumn(pass, pass.test, fp, from, to, out);
    return from === to ? out : to;
  };

  const siftChain: Sifter["siftChain"] = (sieve, fp, first, sp) => {
    const link = sieve.link!.get(fp, sp);
    const { test, next } = sieve;
    if (test === undefined)
      return sift(sieve, fp, sp, machine.within(pushChain(s, first, link, sp), sieve.at), sp);
    const { flip, hop } = test;
    const column = test.column.get(fp, sp);
    const bound = test.bound.get(fp, sp);
    const low = test.low(bound);
    const width = test.width(bound);
    const enough = sieve.stopsEarly ? sp + 1 : -1;
    let out = sp;
    let passed = 0;
    for (let member = first; member !== 0 && out !== enough; member = s[(link + member) | 0]!, passed++) {
      s[out] = member;
      out = (out + (inWindow(valueAt(s, column, member, hop), low, width) ^ flip)) | 0;
    }
    machine.fuel -= passed >> 4;
    machine.within(out, sieve.at);
    return next === undefined ? out : sift(next, fp, sp, out, sp);
  };

  const siftByColumn = (
    sieve: Sieve,
    test: ColumnTest,
    fp: number,
    from: number,
    to: number,
    out: number,
  ): number => {
    const { flip, hop } = test;
    machine.fuel -= (to - from) >> 4;
    const column = test.column.get(fp, out + to - from);
    const bound = test.bound.get(fp, out + to - from);
    const low = test.low(bound);
    const width = test.width(bound);
    if (sieve.stopsEarly) {
      for (let i = from; i < to; i++)
        if (inWindow(valueAt(s, column, (s[out] = s[i]!), hop), low, width) !== flip) return out + 1;
      return out;
    }
    // No branch depends on the test, whose outcome the processor could not predict.
    for (let i = from; i < to; i++) {
      const member = (s[out] = s[i]!);
      out = (out + (inWindow(valueAt(s, column, member, hop), low, width) ^ flip)) | 0;
    }
    return out;
  };

  const siftOneByOne: Sifter["sift"] = (sieve, fp, from, to, out) => {
    const { slot, passes, shortcut } = sieve;
    const free = out + to - from;
    if (sieve.isAlikeForAll)
      return machine.perform(passes, fp, free) === 0 ? out : from === out ? to : copyDown(s, from, to, out);
    machine.spend(to - from, sieve.at);
    const enough = sieve.stopsEarly ? out + 1 : -1;
    const column = shortcut?.column.get(fp, free) ?? 0;
    const bound = shortcut?.bound.get(fp, free) ?? 0;
    const low = shortcut?.low(bound) ?? 0;
    const width = shortcut?.width(bound) ?? 0;
    for (let i = from; i < to && out !== enough; i++) {
      const member = (s[fp + slot] = s[i]!);
      const isSpared =
        shortcut !== undefined &&
        inWindow(valueAt(s, column, member, shortcut.hop), low, width) !== shortcut.flip;
      if (isSpared || machine.perform(passes, fp, free) !== 0) s[out++] = member;
    }
    return out;
  };

  return { sift, siftChain };
}

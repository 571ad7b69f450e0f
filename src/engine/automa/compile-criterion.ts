import type { Site } from "../../../dsl/fault.ts";
import { MAX_INTEGER, MIN_INTEGER } from "../../../dsl/limits.ts";
import type { CriterionTest } from "../../../dsl/model/automa.ts";
import type { TermOf } from "../../../dsl/model/program.ts";
import { PLAIN_LETTERS } from "../../pipeline/slug.ts";
import type { Code } from "../compile/code.ts";
import type { Frame } from "../compile/frame.ts";
import { Sieve } from "../compile/sieve.ts";
import { InputError } from "../input-error.ts";
import { copyDown, indexIn } from "../state/lists.ts";
import { randomBelow } from "../state/random.ts";
import { RANDOM } from "../state/registers.ts";
import { compileList, type Narrow, type Narrower, type Ranked } from "./compile-ranking.ts";

type TestOf<Sort extends CriterionTest["sort"]> = Extract<CriterionTest, { sort: Sort }>;

export function compileTest(test: CriterionTest, me: Code, ranked: Ranked, at: Site, frame: Frame): Narrower {
  const { s, machine } = frame;
  const lenient = (narrow: Narrow): Narrower => ({ narrow, strict: false });
  switch (test.sort) {
    case "filter": {
      const condition = frame.compile(test.condition);
      const sieve = new Sieve(condition.conjuncts ?? [condition], ranked.slot, false, at, frame);
      return {
        narrow: (fp, from, to, out) => machine.sifter.sift(sieve, fp, from, to, out),
        strict: test.strict,
      };
    }
    case "extreme":
      return lenient(compileExtreme(test, ranked.slot, at, frame));
    case "alphabetical":
      return lenient(compileAlphabetical(frame.compile(test.key), ranked.slot, at, frame));
    case "scan":
      return lenient(compileScan(test, ranked.slot, at, frame));
    case "random":
      // Rolling while looking ahead would tell the future.
      return lenient((_, from, to, out) =>
        machine.trying !== 0 ? out : ((s[out] = s[from + randomBelow(s, RANDOM, to - from)]!), out + 1),
      );
    case "use": {
      const list = test.list as TermOf<"priority">;
      return compileList(list.rule, list, me, ranked, frame);
    }
    case "if": {
      const holds = frame.compile(test.condition).run;
      const { narrow, strict } = compileTest(test.test, me, ranked, at, frame);
      const keepAll: Narrow = (_, from, to, out) => copyDown(s, from, to, out);
      return {
        narrow: (fp, from, to, out) => (holds(fp, out) !== 0 ? narrow : keepAll)(fp, from, to, out),
        strict,
      };
    }
    case "otherwise": {
      const [preferred, fallback] = [test.preferred, test.fallback].map((each) =>
        compileTest(each, me, ranked, at, frame),
      ) as [Narrower, Narrower];
      const narrow: Narrow = (fp, from, to, out) => {
        const end = preferred.narrow(fp, from, to, out);
        return end > out ? end : fallback.narrow(fp, from, to, out);
      };
      return { narrow, strict: fallback.strict };
    }
    case "words":
      return lenient(() => {
        throw new InputError(`Only a person can apply the criterion "${at.source.text.trim()}".`);
      });
  }
}

/** Writes each candidate's key at `keys`, for keys that are not a plain column. */
function compileKeys(key: Code, slot: number, at: Site, frame: Frame): Narrow {
  const { s, machine } = frame;
  const value = frame.operand(key);
  return (fp, from, to, keys) => {
    const free = machine.within(keys + to - from, at);
    machine.spend(to - from, at);
    for (let i = from; i < to; i++) {
      s[fp + slot] = s[i]!;
      s[keys + i - from] = value.get(fp, free);
    }
    return free;
  };
}

/** Keeps the candidates whose key at `keys` is `wanted`. The keys may lie at `out`. */
function keepEqual(
  s: Int32Array,
  from: number,
  to: number,
  keys: number,
  wanted: number,
  out: number,
): number {
  for (let i = from; i < to; i++) {
    const key = s[keys + i - from]!;
    s[out] = s[i]!;
    out += +(key === wanted);
  }
  return out;
}

function compileExtreme(
  { key: term, highest, place }: TestOf<"extreme">,
  slot: number,
  at: Site,
  frame: Frame,
): Narrow {
  const { s } = frame;
  const key = frame.compile(term);
  // Inverting every bit reverses the order of integers, so one loop finds the highest and the lowest.
  const invert = highest ? 0 : -1;
  const column =
    key.cell?.slot === slot && key.cell.hop === undefined && place === 1
      ? key.cell.column.constant
      : undefined;
  if (column !== undefined)
    return (_, from, to, out) => {
      const memory = s;
      const start = out;
      // One pass with no branch: a new best starts the survivors afresh.
      for (let i = from, best = MIN_INTEGER; i < to; i++) {
        const candidate = memory[i]!;
        const value = memory[(column + candidate) | 0]! ^ invert;
        const beats = 0 - +(value > best);
        out = (out + ((start - out) & beats)) | 0;
        memory[out] = candidate;
        out = (out + +(value >= best)) | 0;
        best ^= (best ^ value) & beats;
      }
      return out;
    };
  const writeKeys = compileKeys(key, slot, at, frame);
  return (fp, from, to, out) => {
    const end = writeKeys(fp, from, to, out);
    let best = Infinity;
    for (let rank = 0; rank < place; rank++) {
      const above = best;
      best = -Infinity;
      for (let i = out; i < end; i++) if ((s[i]! ^ invert) < above) best = Math.max(best, s[i]! ^ invert);
    }
    return best === -Infinity ? out : keepEqual(s, from, to, out, best ^ invert, out);
  };
}

function compileAlphabetical(key: Code, slot: number, at: Site, frame: Frame): Narrow {
  const { s, table } = frame;
  const writeKeys = compileKeys(key, slot, at, frame);
  const sortKeys: (string | undefined)[] = [];
  return (fp, from, to, out) => {
    writeKeys(fp, from, to, out);
    let first = "";
    let end = out;
    for (let i = from; i < to; i++) {
      const text = s[out + i - from]!;
      while (sortKeys.length <= text) sortKeys.push(undefined);
      const letters = (sortKeys[text] ??= sortKeyOf(table.texts[text]!));
      if (i === from || letters < first) [first, end] = [letters, out];
      if (letters === first) s[end++] = s[i]!;
    }
    return end;
  };
}

/** Not `Intl.Collator`, whose order depends on the machine's version of Unicode. */
function sortKeyOf(text: string): string {
  const letters = text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}\s]/gu, "");
  return letters
    .replaceAll(/\W/gu, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .trim()
    .replaceAll(/\s+/g, " ");
}

/** Keeps those whose key comes first, going round from the start. A key that is not in the order comes never. */
function compileScan({ key, start, order }: TestOf<"scan">, slot: number, at: Site, frame: Frame): Narrow {
  const { s } = frame;
  const writeKeys = compileKeys(frame.compile(key), slot, at, frame);
  const [startAt, pushOrder] = [frame.compile(start).run, order && frame.compile(order).run];
  const isThing = key.type.is === "thing";
  return (fp, from, to, out) => {
    const keysEnd = writeKeys(fp, from, to, out);
    const first = startAt(fp, keysEnd);
    const orderEnd = pushOrder?.(fp, keysEnd) ?? keysEnd;
    const origin = Math.max(keysEnd, indexIn(s, keysEnd, orderEnd, first));
    let [nearest, wanted] = [Infinity, MAX_INTEGER];
    for (let i = out; i < keysEnd; i++) {
      const position = pushOrder ? indexIn(s, keysEnd, orderEnd, s[i]!) : s[i]!;
      if (pushOrder ? position < 0 : isThing && position === 0) continue;
      const distance = (position - (pushOrder ? origin : first)) >>> 0;
      if (distance < nearest) [nearest, wanted] = [distance, s[i]!];
    }
    return nearest === Infinity ? out : keepEqual(s, from, to, out, wanted, out);
  };
}

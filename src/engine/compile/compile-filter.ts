import type { Site } from "../../../dsl/fault.ts";
import { pushChain } from "../state/zones.ts";
import { EMPTY_LIST, made, owning, type Code, type Run } from "./code.ts";
import type { Frame } from "./frame.ts";
import { ColumnTest, inWindow, Sieve, valueAt } from "./sieve.ts";

/** The members of a list for which `condition` holds while each is in `slot`. */
export function compileFilter(source: Code, slot: number, condition: Code, at: Site, frame: Frame): Code {
  if (condition.constant !== undefined) return condition.constant ? source : EMPTY_LIST;
  const tests = condition.conjuncts ?? [condition];
  const printed = tests.filter((test) => test.reads.size === 1 && ColumnTest.of(test, slot, frame.s));
  if (source.reads.size > 0 || printed.length === 0 || printed.length === tests.length)
    return sifted(source, slot, tests, at, frame);
  // Tests of printed values on a fixed list are applied once, at compile time.
  const narrowed = frame.folded(sifted(source, slot, printed, at, frame), true, at);
  return sifted(
    narrowed,
    slot,
    tests.filter((test) => !printed.includes(test)),
    at,
    frame,
  );
}

function sifted(source: Code, slot: number, tests: readonly Code[], at: Site, frame: Frame): Code {
  const { s, machine } = frame;
  const { stored, chain, run: push } = source;
  const build = (firstOnly: boolean): Run => {
    const sieve = new Sieve(tests, slot, firstOnly, at, machine);
    if (stored) {
      const address = frame.operand(stored);
      return (fp, sp) => {
        const list = address.get(fp, sp);
        const length = s[list]!;
        machine.within(sp + length, at);
        return sieve.sift(fp, list + 1, list + 1 + length, sp);
      };
    }
    if (!chain) return (fp, sp) => sieve.sift(fp, sp, push(fp, sp), sp);
    const [first, link] = [frame.operand(chain.first), frame.operand(chain.link)];
    return (fp, sp) => sieve.siftChain(fp, first.get(fp, sp), link.get(fp, sp), sp);
  };
  const only = tests.length === 1 && ColumnTest.of(tests[0]!, slot, s);
  const countOnly = chain && only ? () => compileChainCount(chain, only, frame) : undefined;
  return { ...owning([slot], made(build(false), source, ...tests)), firstOnly: () => build(true), countOnly };
}

function compileChainCount(chain: NonNullable<Code["chain"]>, test: ColumnTest, frame: Frame): Run {
  const { s, machine } = frame;
  const [first, next] = [frame.operand(chain.first), frame.operand(chain.link)];
  const { flip, hop } = test;
  return (fp, sp) => {
    let member = first.get(fp, sp);
    if (member === 0) return 0;
    const link = next.get(fp, sp);
    const column = test.column.get(fp, sp);
    const bound = test.bound.get(fp, sp);
    const low = test.low(bound);
    const width = test.width(bound);
    let count = 0;
    let passed = 0;
    for (; member !== 0; member = s[(link + member) | 0]!, passed++)
      count = (count + (inWindow(valueAt(s, column, member, hop), low, width) ^ flip)) | 0;
    machine.fuel -= passed >> 4;
    return count;
  };
}

/** The list of `first` and all that follow it by the column at `link`. */
export function compileChain(first: Code, link: Code, at: Site, frame: Frame): Code {
  const { s, machine } = frame;
  const [start, next] = [frame.operand(first), frame.operand(link)];
  const push: Run = (fp, sp) => {
    const end = pushChain(s, start.get(fp, sp), next.get(fp, sp), sp);
    machine.fuel -= (end - sp) >> 4;
    return machine.within(end, at);
  };
  return { ...made(push, first, link), chain: { first, link } };
}

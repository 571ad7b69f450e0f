import type { Site } from "../../../dsl/fault.ts";
import { Act } from "../run/act.ts";
import { act, type Action } from "../run/operation.ts";
import { pushChain } from "../state/zones.ts";
import { applying, assembled, EMPTY_LIST, known, owning, readsOf, type Code, type Emit } from "./code.ts";
import { folded } from "./fold.ts";
import type { Frame } from "./frame.ts";
import { ColumnTest, Sieve } from "./sieve.ts";

/** The members of a list for which `condition` holds while each is in `slot`. */
export function compileFilter(source: Code, slot: number, condition: Code, at: Site, frame: Frame): Code {
  if (condition.constant !== undefined) return condition.constant ? source : EMPTY_LIST;
  const tests = condition.conjuncts ?? [condition];
  const isPrinted = (test: Code): boolean => test.reads.size === 1 && !!ColumnTest.of(test, slot, frame);
  const printed = source.reads.size > 0 ? [] : tests.filter(isPrinted);
  if (printed.length === 0 || printed.length === tests.length) return sifted(source, slot, tests, at, frame);
  // Tests of printed values on a fixed list are applied once, at compile time.
  const narrowed = folded(sifted(source, slot, printed, at, frame), true, at, frame);
  return sifted(
    narrowed,
    slot,
    tests.filter((test) => !isPrinted(test)),
    at,
    frame,
  );
}

function sifted(source: Code, slot: number, tests: readonly Code[], at: Site, frame: Frame): Code {
  const { stored, chain } = source;
  const action = stored ? Act.SiftStored : chain ? Act.SiftChain : Act.Sift;
  const emitter = (firstOnly: boolean): Emit => {
    let sieve: Sieve | undefined;
    return (next) => {
      sieve ??= new Sieve(tests, slot, firstOnly, at, frame, chain?.link);
      return (stored ?? chain?.first ?? source).emit(act({ action, detail: sieve }, next));
    };
  };
  return known(owning([slot], assembled(frame, emitter(false), source, { reads: readsOf(tests) })), {
    firstOnly: emitter(true),
  });
}

/** The list of `first` and all that follow it by the column at `link`. */
export function compileChain(first: Code, link: Code, at: Site, frame: Frame): Code {
  const { s, machine } = frame;
  const column = frame.operand(link);
  const push: Action =
    link.constant === undefined
      ? {
          action: Act.Call,
          detail: (fp, sp, start) => machine.pushed(pushChain(s, start, column.get(fp, sp), sp), sp, at),
        }
      : { action: Act.PushChain, n: link.constant, at };
  return known(applying(push, first, frame, link), { chain: { first, link } });
}

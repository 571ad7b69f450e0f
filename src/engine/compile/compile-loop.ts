import { MAX_INTEGER } from "../../../dsl/limits.ts";
import type { InstructionOf, Term } from "../../../dsl/model/program.ts";
import { kindsOf } from "../../../dsl/model/types.ts";
import { MAX_AUTOMA_ROUNDS } from "../limits.ts";
import type { Holding } from "../redeal/stack-map.ts";
import { Act } from "../run/act.ts";
import {
  act,
  backTo,
  between,
  doing,
  leaping,
  loop,
  markTop,
  telling,
  unlessZero,
} from "../run/operation.ts";
import { constant, type Code, type Step } from "./code.ts";
import { compileOptional } from "./compile-menu.ts";
import { branch, storing, type Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";
import { either, readColumn } from "./values.ts";

/** The list is fixed when the loop begins, and lies on the stack until it ends. */
export function compileFor(
  { variable, list, body, secretly, at }: InstructionOf<"for">,
  flow: Flow,
  frame: Frame,
): Step {
  const { s, machine } = frame;
  machine.hasSecrets ||= secretly;
  const members = frame.compile(list);
  // In the order that `Act.NextMember` needs.
  const [topSlot, cursorSlot, endSlot] = [frame.newSlot(), frame.newSlot(), frame.newSlot()];
  const slot = frame.declare(variable, true);
  const revealing = (step: Step): Step =>
    secretly ? telling(() => machine.recorder!.keepSecret(0), step) : step;
  const holdings: Holding[] = [{ sort: "loop", slot: cursorSlot, endSlot, kinds: kindsOf(list.type) }];
  const copiesSlot = secretly ? frame.newSlot() : 0;
  if (secretly) holdings.push({ sort: "secret", slot: copiesSlot, cursorSlot });
  const { stateEnd } = frame.table;
  const inSecret = (fp: number): void => {
    s.copyWithin(s[fp + copiesSlot]! + stateEnd, 0, stateEnd);
    machine.recorder?.keepSecret(s[fp + slot]!);
  };
  const done = secretly ? revealing(backTo(copiesSlot, flow.next)) : flow.next;
  const round = (next: Step): Step => {
    const exits = { ...flow, next, stop: revealing(flow.stop), abort: flow.abort && revealing(flow.abort) };
    const open = frame.holding(kindsOf(list.type).size > 0 ? holdings : [], () =>
      frame.compileBlock(body, exits),
    );
    return unlessZero(secretly ? doing(inSecret, open) : open, done);
  };
  const rounds = loop(flow.rule, at, topSlot, round, Act.NextMember);
  const fixed = !secretly && members.stored?.constant !== undefined && members.stored;
  const begin = (fixed || members).emit(
    act({ action: fixed ? Act.BeginStored : Act.BeginPushed, n: topSlot }, rounds),
  );
  if (!secretly) return begin;
  // A searching player must be able to set aside what the others did before it.
  return leaping((fp, sp) => {
    const free = machine.within(sp + 2 * stateEnd, at);
    s.copyWithin((s[fp + copiesSlot] = sp), 0, stateEnd);
    return machine.goTo(begin, fp, free);
  });
}

/** How long an open-ended `may repeat` can last, where an automa might be the one who never stops. */
function compileAutomaRounds(me: Term, frame: Frame): Code | undefined {
  const { automas } = frame.table.seating;
  if (!automas.some(Boolean)) return undefined;
  const isAutoma = readColumn(
    constant(frame.table.seatColumn(automas.map(Boolean))),
    frame.compile(me),
    false,
    frame,
  );
  return either(
    isAutoma,
    () => constant(MAX_AUTOMA_ROUNDS),
    () => constant(MAX_INTEGER),
    frame,
  );
}

export function compileRepeat(
  { times, condition, question, body, at }: InstructionOf<"repeat">,
  flow: Flow,
  frame: Frame,
): Step {
  const rounds = times && frame.compile(times);
  if (rounds?.constant !== undefined && rounds.constant <= 0) return flow.next;
  // In the order that `Act.CountDown` needs.
  const [topSlot, leftSlot] = [frame.newSlot(), frame.newSlot()];
  const done = flow.next;
  const count = rounds ?? (question && compileAutomaRounds(question.me, frame));
  const round = (next: Step): Step => {
    const exits = { ...flow, next };
    const once = (): Step =>
      question
        ? compileOptional({ question, body, at }, exits, done, frame)
        : frame.compileBlock(body, exits);
    return condition ? branch(frame.compile(condition), once, () => done) : once();
  };
  // A round counts as a step once it is over, so the first is entered directly.
  if (!count) return markTop(topSlot, loop(flow.rule, at, topSlot, round).inside);
  const whilePositive = (step: Step): Step => between(1, MAX_INTEGER, step, done);
  const start = loop(flow.rule, at, topSlot, (next) => whilePositive(round(next)), Act.CountDown);
  return storing(leftSlot, count, whilePositive(markTop(topSlot, start.inside)));
}

import { MAX_INTEGER } from "../../../dsl/limits.ts";
import type { InstructionOf, Term } from "../../../dsl/model/program.ts";
import { kindsOf } from "../../../dsl/model/types.ts";
import { MAX_AUTOMA_ROUNDS } from "../limits.ts";
import type { Holding } from "../redeal/stack-map.ts";
import type { Run, Step } from "./code.ts";
import { compileOptional } from "./compile-menu.ts";
import type { Frame } from "./frame.ts";
import { branch, type Flow } from "./flow.ts";

/** The list is fixed when the loop begins, and lies on the stack until it ends. */
export function compileFor(
  { variable, list, body, secretly, at }: InstructionOf<"for">,
  flow: Flow,
  frame: Frame,
): Step {
  const { s, machine } = frame;
  machine.hasSecrets ||= secretly;
  const members = frame.compile(list);
  const slot = frame.declare(variable, true);
  const [cursorSlot, endSlot, topSlot] = [frame.newSlot(), frame.newSlot(), frame.newSlot()];
  const start = machine.addStep({ rule: flow.rule, at });
  const revealing = (step: Step): Step =>
    secretly ? (fp, sp) => (machine.recorder?.keepSecret(0), step(fp, sp)) : step;
  const exits = {
    ...flow,
    next: machine.jumpTo(start),
    stop: revealing(flow.stop),
    abort: flow.abort && revealing(flow.abort),
  };
  const holdings: Holding[] = [{ sort: "loop", slot: cursorSlot, endSlot, kinds: kindsOf(list.type) }];
  const copiesSlot = secretly ? frame.newSlot() : 0;
  if (secretly) holdings.push({ sort: "secret", slot: copiesSlot, cursorSlot });
  const open = frame.holding(kindsOf(list.type).size > 0 ? holdings : [], () =>
    frame.compileBlock(body, exits),
  );
  const { stateEnd } = frame.table;
  const inSecret: Step = (fp, sp) => {
    s.copyWithin(s[fp + copiesSlot]! + stateEnd, 0, stateEnd);
    machine.recorder?.keepSecret(s[fp + slot]!);
    return open(fp, sp);
  };
  const each = secretly ? inSecret : open;
  const done = secretly ? revealing((fp) => flow.next(fp, s[fp + copiesSlot]!)) : flow.next;
  const round: Step = (fp) => {
    const cursor = s[fp + cursorSlot]!;
    if (cursor === s[fp + endSlot]) return done(fp, s[fp + topSlot]!);
    s[fp + cursorSlot] = cursor + 1;
    s[fp + slot] = s[cursor]!;
    return each(fp, s[fp + topSlot]!);
  };
  machine.defineStep(start, round);
  const [push, address] = [members.run, secretly ? undefined : members.stored?.constant];
  const begin: Step = (fp, sp) => {
    const top = (s[fp + topSlot] = address === undefined ? push(fp, sp) : sp);
    s[fp + cursorSlot] = address === undefined ? sp : address + 1;
    s[fp + endSlot] = address === undefined ? top : address + 1 + s[address]!;
    return round(fp, top);
  };
  if (!secretly) return begin;
  // A searching player must be able to set aside what the others did before it.
  return (fp, sp) => {
    const free = machine.within(sp + 2 * stateEnd, at);
    s.copyWithin((s[fp + copiesSlot] = sp), 0, stateEnd);
    return begin(fp, free);
  };
}

/** How long an open-ended `may repeat` can last, where an automa might be the one who never stops. */
function compileAutomaRounds(me: Term, frame: Frame): Run | undefined {
  const { automas } = frame.table.seating;
  if (!automas.some(Boolean)) return undefined;
  const [isAutoma, player] = [frame.table.seatColumn(automas.map(Boolean)), frame.operand(frame.compile(me))];
  return (fp, sp) => (frame.s[isAutoma + player.get(fp, sp)] ? MAX_AUTOMA_ROUNDS : MAX_INTEGER);
}

export function compileRepeat(loop: InstructionOf<"repeat">, flow: Flow, frame: Frame): Step {
  const { s, machine } = frame;
  const { times, condition, question, body, at } = loop;
  const rounds = times && frame.compile(times);
  if (rounds?.constant !== undefined && rounds.constant <= 0) return flow.next;
  const [leftSlot, topSlot] = [frame.newSlot(), frame.newSlot()];
  const start = machine.addStep({ rule: flow.rule, at });
  const exits = { ...flow, next: machine.jumpTo(start) };
  const done = flow.next;
  const once = (): Step =>
    question ? compileOptional({ question, body, at }, exits, done, frame) : frame.compileBlock(body, exits);
  const each = condition ? branch(frame.compile(condition), once, () => done, frame) : once();
  const count = rounds ? rounds.run : question && compileAutomaRounds(question.me, frame);
  const round: Step = count
    ? (fp) => (s[fp + leftSlot]!-- > 0 ? each : done)(fp, s[fp + topSlot]!)
    : (fp) => each(fp, s[fp + topSlot]!);
  machine.defineStep(start, round);
  return (fp, sp) => {
    if (count && (s[fp + leftSlot] = count(fp, sp) - 1) < 0) return done(fp, sp);
    s[fp + topSlot] = sp;
    return each(fp, sp);
  };
}

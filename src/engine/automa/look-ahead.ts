import type { TermOf } from "../../../dsl/model/program.ts";
import { constant, LIVE, made, type Code, type Run, type Step } from "../compile/code.ts";
import type { Exits } from "../compile/flow.ts";
import type { Frame } from "../compile/frame.ts";
import { MAX_DECISIONS_AHEAD, MAX_KEPT_OUTCOMES, MAX_LOOK_AHEAD_DEPTH } from "../limits.ts";
import { Act } from "../run/act.ts";
import type { Machine } from "../run/machine.ts";
import { act, doing, FINISH, load, unlessZero } from "../run/operation.ts";
import { CHOOSER, MENU, REGISTER_COUNT } from "../state/registers.ts";
import { decide } from "./deliberate.ts";

/** Ends a trial where it would need a hidden card or a roll. */
export const STOP_TRIAL: Step = load("constant", 0, act({ action: Act.Put, n: MENU }, FINISH));

/** A step that is not taken while looking ahead, since its outcome is left to chance. */
export function unlessTrying(step: Step): Step {
  return act({ action: Act.Trying }, unlessZero(STOP_TRIAL, step));
}

/** Marks where what a choice sets in motion is over, which is as far as looking ahead goes. */
export function withBoundary<Bounded extends Exits>(exits: Bounded, frame: Frame): Bounded {
  const { machine, table } = frame;
  if (!table.looksAhead) return exits;
  const boundary = ++machine.boundaries;
  const reached = doing(() => (machine.boundary = 0), STOP_TRIAL);
  const bounded = (step: Step): Step =>
    act({ action: Act.AtBoundary, n: boundary }, unlessZero(reached, step));
  return {
    ...exits,
    boundary,
    next: bounded(exits.next),
    stop: bounded(exits.stop),
    abort: exits.abort && bounded(exits.abort),
  };
}

/** Judges the state after a trial. `before` is the memory as it was, and `ended` that the trial ran to its boundary. */
type Judge = (fp: number, sp: number, before: Int32Array, ended: boolean) => number;

/** The state after an option was tried, which later criteria of the same decision share. */
export interface Outcome {
  readonly state: Int32Array;
  readonly ended: boolean;
}

/** Judges the outcome of an option of the waiting menu, and puts all back. */
function judgeOption(machine: Machine, option: number, fp: number, sp: number, judge: Judge): number {
  const { s, trialDepth, copies } = machine;
  const { stateEnd } = machine.table;
  if ((copies[trialDepth]?.length ?? 0) < sp) copies[trialDepth] = new Int32Array(2 * sp);
  const before = copies[trialDepth]!;
  before.set(s.subarray(0, sp));
  machine.fuel -= sp >> 6;
  const outcomes = (machine.outcomes[trialDepth] ??= []);
  try {
    const { state, ended } = outcomes[option] ?? playOut(machine, option);
    if (option * stateEnd < MAX_KEPT_OUTCOMES) outcomes[option] = { state, ended };
    s.set(state);
    // The criterion's own frame and candidates lie on the stack.
    s.set(before.subarray(stateEnd, sp), stateEnd);
    machine.trialDepth = MAX_LOOK_AHEAD_DEPTH;
    return judge(fp, sp, before, ended);
  } finally {
    s.set(before.subarray(0, stateEnd));
    machine.trialDepth = trialDepth;
  }
}

/** Takes an option, with the player's own later answers, unseen by any recorder. */
function playOut(machine: Machine, option: number): Outcome {
  const { s, trying, boundary, recorder, trace } = machine;
  const player = (machine.trying = s[CHOOSER]!);
  machine.boundary = machine.menu!.boundary;
  machine.trialDepth++;
  machine.recorder = machine.trace = undefined;
  try {
    machine.take(option);
    for (let left = MAX_DECISIONS_AHEAD; left > 0 && s[CHOOSER] === player && machine.answerer; left--)
      decide(machine);
    return { state: s.slice(0, machine.table.stateEnd), ended: machine.boundary === 0 };
  } finally {
    machine.trying = trying;
    machine.boundary = boundary;
    machine.recorder = recorder;
    machine.trace = trace;
  }
}

/** Where there is no choice to try, or too many trials are under way, the state stands for its own outcome. */
function compileTrial(judge: Judge, unchanged: Code, frame: Frame): Code {
  const { machine, trial } = frame;
  if (!trial) return unchanged;
  const run: Run = (fp, sp) =>
    machine.trialDepth < MAX_LOOK_AHEAD_DEPTH
      ? judgeOption(machine, trial.run(fp, sp), fp, sp, judge)
      : unchanged.run(fp, sp);
  return made(run, trial, unchanged, LIVE);
}

function after({ args }: TermOf<"function">, frame: Frame): Code {
  const value = frame.compile(args[0]!);
  return compileTrial(value.run, value, frame);
}

function change(term: TermOf<"function">, frame: Frame): Code {
  const [later, now] = [after(term, frame), frame.compile(term.args[0]!)];
  return made((fp, sp) => frame.machine.checked(later.run(fp, sp) - now.run(fp, sp), term.at), later, now);
}

function changesAnything(_: TermOf<"function">, frame: Frame): Code {
  const { s, table } = frame;
  const differs: Judge = (_fp, _sp, before, ended) => {
    for (let i = REGISTER_COUNT; i < table.stateEnd; i++) if (s[i] !== before[i]) return 1;
    return +!ended;
  };
  return compileTrial(differs, constant(1), frame);
}

export const LOOK_AHEAD_CODE = { after, change, changes_anything: changesAnything };

import { DECISIONS_BEFORE_CYCLE_TEST, MAX_STEPS, MAX_UNATTENDED_STEPS } from "../limits.ts";
import type { Machine } from "../run/machine.ts";
import { randomBelow } from "../state/random.ts";
import { FRAME, OPTION_COUNT, OPTIONS, RANDOM, TOP } from "../state/registers.ts";
import { NO_OPTION } from "./compile-answer.ts";

/** The option that the waiting menu's answerer picks. If it wants nothing and may not decline, that is the first. */
export function askAnswerer(machine: Machine): number {
  machine.outcomes[machine.trialDepth] = undefined;
  const option = machine.answerer!(machine.s[FRAME]!);
  return option === NO_OPTION && !machine.menu!.unanswered ? 0 : option;
}

/** Lets the waiting menu's answerer choose, and carries on from its choice. */
export function decide(machine: Machine, ask = askAnswerer): void {
  const { s, recorder } = machine;
  const menu = machine.menu!;
  recorder?.deliberate();
  const option = ask(machine);
  recorder?.decided(option);
  if (option === NO_OPTION) machine.run(menu.unanswered!, s[FRAME]!, s[OPTIONS]!);
  else machine.take(option);
}

/** How many decisions automas and lists have made, and how many of those had two or more options. */
export interface Tally {
  decisions: number;
  choices: number;
}

/**
 * Answers every menu that has an answerer, until one has none or the tally reaches `limit`. The same state
 * would get the same answer for ever, so when one comes round again (found as in Brent's method), a random option is taken.
 */
export function settle(machine: Machine, tally: Tally, limit: number, ask = askAnswerer): void {
  const { s } = machine;
  let steps = 0;
  let remembered: Int32Array | undefined;
  for (
    let made = 1, next = DECISIONS_BEFORE_CYCLE_TEST;
    tally.decisions < limit && machine.answerer;
    made++
  ) {
    if (made > 1 && (steps += MAX_STEPS - machine.fuel) > MAX_UNATTENDED_STEPS) {
      const message = `The rules ran ${MAX_UNATTENDED_STEPS} steps with no person asked. The last decision was here.`;
      throw machine.fault("endless-loop", machine.menu!.at, message, "What should end this?");
    }
    tally.decisions++;
    if (s[OPTION_COUNT]! > 1) tally.choices++;
    machine.refuel();
    if (remembered !== undefined && isSameState(s, remembered)) {
      machine.take(randomBelow(s, RANDOM, s[OPTION_COUNT]!));
      continue;
    }
    if (made >= next) [remembered, next] = [machine.snapshot(), 2 * next];
    decide(machine, ask);
  }
}

function isSameState(s: Int32Array, snapshot: Int32Array): boolean {
  if (s[TOP] !== snapshot.length) return false;
  // The stack differs soonest.
  for (let i = snapshot.length - 1; i >= 0; i--) if (s[i] !== snapshot[i]) return false;
  return true;
}

import { DECISIONS_BEFORE_CYCLE_TEST } from "../limits.ts";
import type { Machine } from "../run/machine.ts";
import { randomBelow } from "../state/random.ts";
import { FRAME, OPTION_COUNT, OPTIONS, RANDOM, TOP } from "../state/registers.ts";
import { NO_OPTION } from "./compile-answer.ts";

/** Lets the waiting menu's answerer choose. If it wants nothing and may not decline, it takes the first option. */
export function decide(machine: Machine): void {
  const { s, recorder } = machine;
  const menu = machine.menu!;
  machine.outcomes[machine.trialDepth] = undefined;
  recorder?.deliberate();
  let option = machine.answerer!(s[FRAME]!);
  if (option === NO_OPTION && !menu.unanswered) option = 0;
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
export function settle(machine: Machine, tally: Tally, limit: number): void {
  const { s } = machine;
  let remembered: Int32Array | undefined;
  for (
    let made = 1, next = DECISIONS_BEFORE_CYCLE_TEST;
    tally.decisions < limit && machine.answerer;
    made++
  ) {
    tally.decisions++;
    if (s[OPTION_COUNT]! > 1) tally.choices++;
    machine.refuel();
    if (remembered !== undefined && isSameState(s, remembered)) {
      machine.take(randomBelow(s, RANDOM, s[OPTION_COUNT]!));
      continue;
    }
    if (made >= next) [remembered, next] = [machine.snapshot(), 2 * next];
    decide(machine);
  }
}

function isSameState(s: Int32Array, snapshot: Int32Array): boolean {
  if (s[TOP] !== snapshot.length) return false;
  // The stack differs soonest.
  for (let i = snapshot.length - 1; i >= 0; i--) if (s[i] !== snapshot[i]) return false;
  return true;
}

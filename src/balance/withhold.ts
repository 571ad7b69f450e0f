import { NO_OPTION } from "../engine/automa/compile-answer.ts";
import type { Machine } from "../engine/run/machine.ts";
import { CHOOSER, OPTION_COUNT, OPTIONS, TOP } from "../engine/state/registers.ts";
import type { Referee } from "./playout.ts";
import { NO_CARD, type Watcher } from "./watcher.ts";

/**
 * A referee that notes offers, and asks `withholds` whenever a seat picks a card that it could do without. If so,
 * the card leaves the menu and the seat picks again. So up to that moment the game is the one that would have been.
 * A copy that the seat was dealt is left alone: the shuffle measures that, and an automa would wait for it for ever.
 * So is one that it holds because withholding left it nothing else to take.
 */
export function withholding(
  machine: Machine,
  watcher: Watcher,
  withholds: (seat: number, card: number) => boolean,
): Referee {
  const { s, table } = machine;
  const forced = new Set<number>();
  return (ask) => {
    const seat = table.seatOf(s[CHOOSER]!);
    for (let isAskedAgain = false; ; isAskedAgain = true) {
      const cards = Array<number>(s[OPTION_COUNT]!).fill(NO_CARD);
      watcher.visitOptions((option, card, wasDealt, isHeld) => {
        const place = watcher.placeOf(seat, card);
        watcher.offered[place] = 1;
        if (!wasDealt && !(isHeld && forced.has(place))) cards[option] = card;
      });
      const option = ask();
      const wanted = cards[option] ?? NO_CARD;
      if (wanted === NO_CARD) return option;
      const hasOthers = cards.some((card) => card !== wanted);
      const mayPass = machine.answerer !== undefined && machine.menu!.unanswered !== undefined;
      const isForced = !hasOthers && !mayPass;
      if (isForced && isAskedAgain) forced.add(watcher.placeOf(seat, wanted));
      if (isForced || !withholds(seat, wanted)) return option;
      if (!hasOthers) return NO_OPTION;
      keepOptions(machine, (each) => cards[each] !== wanted);
    }
  };
}

function keepOptions({ s, menu }: Machine, keeps: (option: number) => boolean): void {
  const start = s[OPTIONS]!;
  const first = start + menu!.branches.length;
  let end = first;
  for (let branchEnd = start, at = first; branchEnd < first; branchEnd++) {
    for (; at < s[branchEnd]!; at++) if (keeps(at - first)) s[end++] = s[at]!;
    s[branchEnd] = end;
  }
  s[OPTION_COUNT] = end - first;
  s[TOP] = end;
}

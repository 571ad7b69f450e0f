import type { Match } from "./match.ts";
import type { Pending } from "./present/list-choices.ts";
import type { Result } from "./run/stage.ts";

/** What one player learns. */
export type MatchEvent =
  | { readonly type: "log"; readonly text: string }
  /** After an undo or a roll-back, only the first `kept` lines of the log still hold. */
  | { readonly type: "retract"; readonly kept: number }
  | { readonly type: "turn"; readonly pending: Pending }
  | { readonly type: "over"; readonly result: Result };

/** Tells a listener what has become new to one player. */
export class Subscription {
  private readonly match: Match;
  private readonly player: number;
  private readonly listener: (event: MatchEvent) => void;
  private readonly told: string[];
  /** The log since the last change, until all of it and what follows have been told. */
  private news: readonly string[] | undefined;
  private isStale = false;

  constructor(match: Match, player: number, listener: (event: MatchEvent) => void) {
    this.match = match;
    this.player = player;
    this.listener = listener;
    this.told = match.log(player);
  }

  noteChange(): void {
    this.isStale = true;
  }

  /** Tells one event, if there is one. A listener may change the match, so the next may be about that. */
  tellNext(): boolean {
    const { match, player, told, isStale } = this;
    const log = isStale ? (this.news = match.log(player)) : this.news;
    if (!log) return false;
    this.isStale = false;
    const kept = isStale ? told.findIndex((text, i) => text !== log[i]) : -1;
    if (kept >= 0) this.listener({ type: "retract", kept: (told.length = kept) });
    else if (told.length < log.length)
      this.listener({ type: "log", text: log[told.push(log[told.length]!) - 1]! });
    else {
      this.news = undefined;
      const { pending, result } = match;
      if (result) this.listener({ type: "over", result });
      else if (pending?.player === player) this.listener({ type: "turn", pending });
    }
    return true;
  }
}

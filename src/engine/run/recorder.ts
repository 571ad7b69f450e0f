import type { Criterion } from "../../../dsl/model/automa.ts";
import type { Type } from "../../../dsl/model/types.ts";
import type { MenuBranch } from "./menu.ts";

/** Told what happens as the rules run. A machine that only simulates has none. */
export interface Recorder {
  /** `words` is called for each player, with the machine's viewer set to them. */
  say(words: () => string): void;
  /** The bundle lies in memory from `from` to `to`. */
  exchange(verb: "gains" | "loses", player: number, from: number, to: number): void;
  spend(resource: number, amount: number): void;
  /** Ends a payment, whose parts were given to `spend`. */
  paid(player: number): void;
  /** Called before the card moves. */
  move(card: number, zone: number): void;
  /** The cards that the setup moves are seen on the table, so they need no telling. */
  beginPlay(): void;
  refill(zone: number, source: number): void;
  /** From now on only `player` learns what happens; 0 reveals it all. */
  keepSecret(player: number): void;
  /** Gives a mark for `failStep`. */
  tryStep(player: number, procedure: string, step: string): number;
  failStep(mark: number): void;
  /** An answerer begins, gives a list its candidates (options, where there is no type), and ends. */
  deliberate(): void;
  consider(type: Type | undefined, candidates: ArrayLike<number>): void;
  decided(option: number): void;
  mark(): number;
  rollBack(mark: number): void;
  shuffle?(zone: number): void;
  /** Called before the top card of `source` is dealt. */
  deal?(source: number, zone: number): void;
  /** An option is taken, even a lone one that nobody was asked about. */
  take?(branch: MenuBranch, value: number, chooser: number): void;
  /** A criterion was applied, and left `after` of `before` candidates. */
  narrow?(criterion: Criterion, before: number, after: number): void;
}

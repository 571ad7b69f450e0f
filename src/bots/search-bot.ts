import { atLeast, checkOptions, type Shape } from "../engine/check-request.ts";
import { Redealer } from "../engine/redeal/redealer.ts";
import type { Stage } from "../engine/run/stage.ts";
import { OPTION_COUNT } from "../engine/state/registers.ts";
import { Bot } from "./bot.ts";
import { SearchTree } from "./search-tree.ts";

/** With both, it stops at whichever comes first. Only a budget in iterations makes its play repeatable. */
export interface SearchBudget {
  readonly iterations?: number | undefined;
  readonly milliseconds?: number | undefined;
}

const DEFAULT_ITERATIONS = 100;

const DURATION: Shape = { wanted: "a finite number", fits: Number.isFinite };

/** Information-set Monte Carlo tree search: each iteration plays on from a new deal of all that its seat cannot see. */
export class SearchBot extends Bot {
  readonly #iterations: number;
  readonly #milliseconds: number | undefined;

  constructor(seed: number, budget: SearchBudget = {}) {
    super(seed);
    checkOptions(budget, { iterations: atLeast(1), milliseconds: DURATION });
    const { iterations, milliseconds } = budget;
    this.#iterations = iterations ?? (milliseconds === undefined ? DEFAULT_ITERATIONS : Infinity);
    this.#milliseconds = milliseconds;
  }

  /** @internal */
  decide(stage: Stage): number {
    const { machine } = stage;
    if (machine.s[OPTION_COUNT] === 1) return 0;
    const [real, { recorder }] = [machine.snapshot(), machine];
    const deadline = this.#milliseconds && performance.now() + this.#milliseconds;
    machine.recorder = undefined;
    try {
      const redealer = new Redealer(machine);
      const tree = new SearchTree(stage, this.words);
      for (let left = this.#iterations; left > 0; left--) {
        redealer.redeal(this.words);
        tree.iterate();
        if (deadline !== undefined && performance.now() >= deadline) break;
      }
      return tree.bestOption();
    } finally {
      machine.s.set(real);
      machine.recorder = recorder;
    }
  }
}

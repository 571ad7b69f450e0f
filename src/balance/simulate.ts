import type { Game } from "../engine/game.ts";
import { planRun, type SimulationOptions } from "./plan.ts";
import { Simulator } from "./simulator.ts";
import { subjectOf, type Subject } from "./summarise-cards.ts";
import { summarise, type Simulation } from "./summarise.ts";

/** Plays many games between bots, on this thread and without a pause. */
export function simulate(game: Game, options: SimulationOptions): Simulation {
  const simulator = new Simulator(game, planRun(game, options));
  return summarise(describeSubject(simulator), simulator.plan, simulator.play(0, options.games));
}

export function describeSubject({ playouts, plan }: Simulator): Subject {
  return subjectOf(
    playouts.map(({ stage }) => stage),
    plan.report,
  );
}

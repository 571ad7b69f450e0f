// The entry of a pool's threads.
import { workerData } from "piscina";
import { compileGame } from "../engine/game.ts";
import type { Sources } from "../pipeline/rules.ts";
import { Comparer } from "./comparer.ts";
import type { Plan } from "./plan.ts";
import { Simulator } from "./simulator.ts";

export interface Order {
  /** One game to simulate, or two to compare. */
  readonly sources: readonly Sources[];
  readonly plan: Plan;
}

const { sources, plan } = workerData as Order;
const [game, changed] = sources.map((each) => compileGame(each.files, each));
const job = changed ? new Comparer(game!, changed, plan) : new Simulator(game!, plan);

export default ([from, to]: readonly [number, number]): unknown => job.play(from, to);

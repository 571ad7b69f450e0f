import type { Game } from "../engine/game.ts";
import type { Result } from "../engine/run/stage.ts";
import { botNames, rotated, type Plan } from "./plan.ts";
import { shareOf } from "./playout.ts";
import type { Job } from "./run-job.ts";
import { Simulator } from "./simulator.ts";
import { addSums, addTally, WHOLE_WIN, type Tally } from "./tally.ts";

/** One number that each game gives. */
export interface Measure {
  readonly sort: "seat" | "bot" | "lead" | "length";
  /** The seat's number or the bot's name. */
  readonly of: string;
  /** What 1 is in the sums. */
  readonly unit: number;
  readonly read: (result: Result | undefined, bots: readonly string[], length: number) => number;
}

/** Squares of scores can pass 2^53, beyond which sums of numbers would depend on their order. */
export interface PairedSums {
  before: bigint;
  after: bigint;
  /** Of the differences. */
  squares: bigint;
}

export interface PairedTally {
  readonly before: Tally;
  readonly after: Tally;
  readonly measures: PairedSums[];
}

/** Plays each seed of a run under two sets of rules. */
export class Comparer implements Job<PairedTally> {
  readonly games: readonly [before: Game, after: Game];
  readonly plan: Plan;
  readonly measures: readonly Measure[];
  readonly before: Simulator;
  readonly after: Simulator;

  constructor(before: Game, after: Game, plan: Plan) {
    const focusedOn = ({ rules }: Game): Plan => {
      const focus = plan.focus?.filter((id) => rules.vocabulary.cards.has(id)) ?? [];
      return { ...plan, focus, report: focus.length > 0 };
    };
    this.games = [before, after];
    this.plan = plan;
    this.before = new Simulator(before, focusedOn(before));
    this.after = new Simulator(after, { ...focusedOn(after), seats: plan.duel ?? plan.seats });
    this.measures = measuresOf(plan, after.rules.score !== undefined);
  }

  play(from: number, to: number): PairedTally {
    const { before, after, measures } = this;
    const names = botNames(this.plan);
    const tally = {
      before: before.play(0, 0),
      after: after.play(0, 0),
      measures: measures.map(() => ({ before: 0n, after: 0n, squares: 0n })),
    };
    for (let game = from; game < to; game++) {
      const bots = rotated(names, game % after.playouts.length);
      const [old, changed] = [before.playOne(game, tally.before), after.playOne(game, tally.after)];
      for (const [i, { read }] of measures.entries()) {
        const [was, is] = [BigInt(read(old, bots, before.length)), BigInt(read(changed, bots, after.length))];
        const sums = tally.measures[i]!;
        sums.before += was;
        sums.after += is;
        sums.squares += (is - was) ** 2n;
      }
    }
    return tally;
  }

  add(total: PairedTally, part: PairedTally): void {
    addTally(total.before, part.before);
    addTally(total.after, part.after);
    addSums(total.measures, part.measures);
  }
}

function measuresOf(plan: Plan, hasScores: boolean): Measure[] {
  // Of two sides, the second's figures would only mirror the first's.
  const sides = <Side>(all: Side[]): Side[] => (all.length === 2 ? all.slice(0, 1) : all);
  const names = [...new Set(botNames(plan))].sort(
    (a, b) => +b.startsWith("automa") - +a.startsWith("automa"),
  );
  const bots = names.length > 1 ? sides(names) : [];
  const isSolo = plan.seats.length === 1;
  return [
    ...bots.map((of): Measure => ({
      sort: "bot",
      of,
      unit: WHOLE_WIN,
      read: (result, seated) =>
        seated.reduce((sum, bot, seat) => sum + (bot === of ? shareOf(result, seat) : 0), 0),
    })),
    ...(hasScores ? (isSolo ? names : bots) : []).map((of): Measure => ({
      sort: "lead",
      of,
      unit: 1,
      read: (result, seated) =>
        result ? bestScore(result, seated, of, true) - bestScore(result, seated, of, false) : 0,
    })),
    ...sides([...plan.seats.keys()]).map((seat): Measure => ({
      sort: "seat",
      of: `${seat + 1}`,
      unit: WHOLE_WIN,
      read: (result) => shareOf(result, seat),
    })),
    { sort: "length", of: "", unit: 1, read: (_result, _seated, length) => length },
  ];
}

/** The best score among a bot's own seats, or among the others. */
function bestScore({ scores }: Result, seated: readonly string[], bot: string, isOwn: boolean): number {
  const among = scores.filter((_, seat) => (seated[seat] === bot) === isOwn);
  return among.length > 0 ? Math.max(...among) : 0;
}

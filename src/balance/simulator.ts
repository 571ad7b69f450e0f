import type { Game } from "../engine/game.ts";
import { choiceIds } from "../engine/present/list-choices.ts";
import type { Result } from "../engine/run/stage.ts";
import { writeSave } from "../engine/save.ts";
import { CardStudy } from "./card-study.ts";
import { rotationsOf, seedOfGame, type Plan } from "./plan.ts";
import { Playout, shareOf } from "./playout.ts";
import type { Job } from "./run-job.ts";
import { addTally, count, countRounded, keepFailure, newTally, type Tally } from "./tally.ts";

/** Plays any of a run's games, each of which depends only on its place in the run. */
export class Simulator implements Job<Tally> {
  readonly games: readonly [Game];
  readonly plan: Plan;
  readonly add = addTally;
  /** The number of choices in the last game. */
  length = 0;
  /** By rotation. */
  readonly playouts: readonly Playout[];
  private readonly studies: readonly CardStudy[];

  constructor(game: Game, plan: Plan) {
    this.games = [game];
    this.plan = plan;
    this.playouts = Array.from(
      { length: rotationsOf(plan) },
      (_, rotation) => new Playout(game, plan, rotation),
    );
    this.studies = plan.report ? this.playouts.map((playout) => new CardStudy(playout, plan.focus)) : [];
  }

  play(from: number, to: number): Tally {
    const tally = newTally(this.playouts.length, this.plan.seats.length);
    for (let game = from; game < to; game++) this.playOne(game, tally);
    return tally;
  }

  playOne(game: number, tally: Tally): Result | undefined {
    const rotation = game % this.playouts.length;
    const playout = this.playouts[rotation]!;
    const study = this.plan.report ? this.studies[rotation] : undefined;
    const seed = seedOfGame(this.plan.seed, game);
    const result = study ? study.playReal(seed, tally) : playout.play(seed);
    tally.games++;
    tally.choices += this.length = playout.choices;
    if (result) this.countResult(result, rotation, tally);
    else {
      if (playout.error !== null) tally.errors++;
      keepFailure(tally, { game, error: playout.error });
    }
    study?.experiment(seed, result, tally);
    return result;
  }

  /** A save of one game, up to its end, its cap or the choice that led to its error. */
  save(game: number): string {
    const playout = this.playouts[game % this.playouts.length]!;
    const { seats, decks, stage } = playout;
    const seed = seedOfGame(this.plan.seed, game);
    const choices: string[] = [];
    playout.play(seed, (ask) => {
      const option = ask();
      if (!stage.machine.answerer) choices.push(choiceIds(stage.machine)[option]!);
      return option;
    });
    return writeSave({ rules: stage.table.rules.sources, seats, decks, seed, choices });
  }

  private countResult(result: Result, rotation: number, tally: Tally): void {
    const { winners, scores } = result;
    const seats = tally.seats[rotation]!;
    tally.finished++;
    count(tally.endings, this.playouts[rotation]!.stage.ending);
    if (winners.length === 0) tally.draws++;
    for (const seat of winners) {
      if (winners.length === 1) seats[seat]!.wins++;
      else seats[seat]!.shared++;
      seats[seat]!.share += shareOf(result, seat);
    }
    for (let seat = 0; seat < scores.length; seat++) seats[seat]!.score += scores[seat]!;
    if (!this.plan.report) return;
    countRounded(tally.lengths, this.length);
    if (this.games[0].rules.score) for (const score of scores) countRounded(tally.scores, score);
  }
}

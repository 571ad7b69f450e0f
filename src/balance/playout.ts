import type { Bot } from "../bots/bot.ts";
import { createBot } from "../bots/create-bot.ts";
import { askAnswerer, settle } from "../engine/automa/deliberate.ts";
import type { Game } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import type { Machine } from "../engine/run/machine.ts";
import type { Result, Stage } from "../engine/run/stage.ts";
import { CHOOSER, MENU, OPTION_COUNT } from "../engine/state/registers.ts";
import { ContentError } from "../pipeline/diagnostic.ts";
import { rotated, type Plan } from "./plan.ts";
import { WHOLE_WIN } from "./tally.ts";

/** Stands between a waiting menu and whoever answers it: `ask` gives their pick, and it gives the option to take. */
export type Referee = (ask: () => number) => number;

/** Plays whole games between the bots of one seating. */
export class Playout {
  readonly stage: Stage;
  readonly seats: readonly string[];
  readonly decks: readonly string[] | undefined;
  /** Of the last game. */
  decisions = 0;
  choices = 0;
  error: string | null = null;
  private readonly limit: number;
  private readonly bots: readonly Bot[];
  private readonly botOfSeat: readonly (Bot | undefined)[];

  constructor(game: Game, plan: Plan, rotation: number) {
    this.seats = rotated(plan.seats, rotation);
    this.decks = plan.decks && rotated(plan.decks, rotation);
    this.stage = game.stageFor(this.seats, this.decks);
    this.limit = plan.maxDecisions;
    const bots = new Map(this.seats.map((seat) => [seat, createBot(seat, 0)]));
    this.bots = [...bots.values()].filter((bot) => bot !== undefined);
    this.botOfSeat = this.seats.map((seat) => bots.get(seat));
  }

  /** Gives no result for a game that hits the cap, or an `error`. */
  play(seed: number, referee?: Referee): Result | undefined {
    this.decisions = this.choices = 0;
    this.error = null;
    try {
      return this.playToEnd(seed, referee) ? this.stage.result() : undefined;
    } catch (error) {
      if (!(error instanceof ContentError || error instanceof InputError)) throw error;
      this.error = error.message;
      return undefined;
    }
  }

  private playToEnd(seed: number, referee: Referee | undefined): boolean {
    const { stage, botOfSeat, limit } = this;
    const { machine, table } = stage;
    const { s } = machine;
    const ask = referee ? refereed(referee, machine) : askAnswerer;
    for (const bot of this.bots) bot.reseed(seed);
    stage.occupy(undefined);
    stage.start(seed);
    while (s[MENU] !== 0 && this.decisions < limit) {
      if (machine.hasAnswerers && machine.answerer) {
        settle(machine, this, limit, ask);
        continue;
      }
      this.decisions++;
      if (s[OPTION_COUNT]! > 1) this.choices++;
      const bot = botOfSeat[table.seatOf(s[CHOOSER]!)]!;
      const option = referee ? this.askThrough(referee, bot) : bot.decide(stage);
      machine.refuel();
      machine.take(option);
    }
    return s[MENU] === 0;
  }

  /** What a bot tries out while it thinks is no part of the game, so no recorder hears of it. */
  private askThrough(referee: Referee, bot: Bot): number {
    const { machine } = this.stage;
    const { recorder } = machine;
    machine.recorder = undefined;
    const option = referee(() => bot.decide(this.stage));
    machine.recorder = recorder;
    return option;
  }
}

function refereed(referee: Referee, machine: Machine): () => number {
  const ask = (): number => askAnswerer(machine);
  return () => referee(ask);
}

/** A seat's part of the win, in `WHOLE_WIN`s. */
export function shareOf(result: Result | undefined, seat: number): number {
  return result?.winners.includes(seat) ? Math.round(WHOLE_WIN / result.winners.length) : 0;
}

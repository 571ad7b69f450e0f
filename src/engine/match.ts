import { suggestName } from "../../dsl/suggest-name.ts";
import { checkValue, FUNCTION, shown, TEXT } from "./check-request.ts";
import type { Game } from "./game.ts";
import { InputError } from "./input-error.ts";
import { choiceIds, describePending, type Pending } from "./present/list-choices.ts";
import { Narrator, type StoryLine } from "./present/narrator.ts";
import type { Reason } from "./present/reasons.ts";
import type { View } from "./present/view.ts";
import type { Parking, Result, Stage } from "./run/stage.ts";
import { writeSave } from "./save.ts";
import { Subscription, type MatchEvent } from "./subscription.ts";

/** A snapshot is kept every so many choices; undo replays from the last one. */
const CHECKPOINT_INTERVAL = 64;

/** One game being played. Get one from `Game.start` or `Game.restore`. */
export class Match {
  /** The game whose rules it follows. After `restore`, these are the rules in the save. */
  readonly game: Game;
  readonly seats: readonly string[];
  readonly seed: number;
  readonly #stage: Stage;
  readonly #parking: Parking = { parked: undefined };
  #ids: string[] = [];
  /** Each choice as its position among the options. */
  #options: number[] = [];
  #checkpoints: Int32Array[] = [];
  #narrator: Narrator | undefined;
  #pending: Pending | null | undefined;
  readonly #subscriptions = new Set<Subscription>();
  #isTelling = false;

  /** @internal */
  constructor(game: Game, stage: Stage, seats: readonly string[], seed: number, original?: Match) {
    this.game = game;
    this.seats = seats;
    this.seed = seed;
    this.#stage = stage;
    if (original) {
      this.#ids = original.#ids.slice();
      this.#options = original.#options.slice();
      this.#checkpoints = original.#checkpoints.slice();
      this.#pending = original.#pending;
      this.#parking.parked = original.enter().machine.snapshot();
    } else this.enter().begin(seed);
  }

  /** The choice that the game waits for, or null once it is over. */
  get pending(): Pending | null {
    if (this.#pending === undefined) this.#pending = describePending(this.enter().machine);
    return this.#pending;
  }

  get result(): Result | null {
    const stage = this.enter();
    return stage.machine.menu ? null : stage.result();
  }

  /** Why the game ended, in the rules' words; empty if they give none, and null until it has. */
  get ending(): string | null {
    const stage = this.enter();
    return stage.machine.menu ? null : stage.ending;
  }

  /** The ids of the choices made so far. They may name hidden cards, so they are the host's alone. */
  get history(): readonly string[] {
    return this.#ids.slice();
  }

  /** Makes a choice. If it is illegal, or the rules fail, this throws and the match stays as it was. */
  choose(id: string): void {
    const { machine } = this.enter();
    const ids = this.#pending?.choices.map((choice) => choice.id) ?? choiceIds(machine);
    const option = ids.indexOf(id);
    if (option < 0) {
      checkValue("A choice's id", id, TEXT);
      throw new InputError(
        ids.length > 0 ? `"${id}" is not one of the choices. ${suggestName(id, ids)}` : "The game is over.",
      );
    }
    try {
      this.#stage.choose(option);
    } catch (error) {
      this.#replay();
      throw error;
    }
    this.#ids.push(id);
    this.#pending = undefined;
    if (this.#options.push(option) % CHECKPOINT_INTERVAL === 0) this.#checkpoints.push(machine.snapshot());
    this.#tell();
  }

  /** Takes back the last choice, and tells whether there was one. */
  undo(): boolean {
    if (this.#options.pop() === undefined) return false;
    this.#ids.pop();
    this.#checkpoints.length = Math.floor(this.#options.length / CHECKPOINT_INTERVAL);
    this.#pending = undefined;
    if (this.#narrator && this.#narrator.position > this.#options.length) this.#narrator = undefined;
    this.#replay();
    this.#tell();
    return true;
  }

  view(player: number): View {
    this.#checkSeat(player);
    const secret = this.#stage.machine.hasSecrets ? this.#narrate().secret : undefined;
    return this.enter().viewer.view(player, secret);
  }

  log(player: number): string[] {
    this.#checkSeat(player);
    return this.#narrate().logFor(player);
  }

  /** The automas' latest steps and decisions, with their traces, as far as a player may know them. */
  why(player: number): Reason[] {
    this.#checkSeat(player);
    return this.#narrate().reasons.latest(player);
  }

  /** The log, with the reasons behind each line. */
  story(player: number): StoryLine[] {
    this.#checkSeat(player);
    return this.#narrate().storyFor(player);
  }

  /** Calls `listener` with what a player learns from each later choice or undo. Gives a function that ends this. */
  subscribe(player: number, listener: (event: MatchEvent) => void): () => void {
    checkValue("The listener", listener, FUNCTION);
    const subscription = new Subscription(this, player, listener);
    this.#subscriptions.add(subscription);
    return () => void this.#subscriptions.delete(subscription);
  }

  clone(): Match {
    return new Match(this.game, this.#stage, this.seats, this.seed, this);
  }

  save(): string {
    return writeSave({
      rules: this.#stage.table.rules.sources,
      seats: this.seats,
      decks: this.#stage.table.seating.decks?.map(({ id }) => id),
      seed: this.seed,
      choices: this.#ids,
    });
  }

  /** @internal Puts this match in its stage's machine. */
  enter(): Stage {
    this.#stage.occupy(this.#parking);
    return this.#stage;
  }

  /** A listener that chooses does not start a round of telling within this one. */
  #tell(): void {
    if (this.#subscriptions.size === 0) return;
    for (const subscription of this.#subscriptions) subscription.noteChange();
    if (this.#isTelling) return;
    this.#isTelling = true;
    try {
      while ([...this.#subscriptions].some((subscription) => subscription.tellNext()));
    } finally {
      this.#isTelling = false;
    }
  }

  #replay(): void {
    const stage = this.enter();
    const checkpoint = this.#checkpoints.at(-1);
    if (checkpoint) stage.machine.s.set(checkpoint);
    else stage.begin(this.seed);
    for (const option of this.#options.slice(this.#checkpoints.length * CHECKPOINT_INTERVAL))
      stage.choose(option);
  }

  #narrate(): Narrator {
    const narrator = this.#narrator ?? new Narrator(this.#stage);
    // One that fails half way is of no further use.
    this.#narrator = undefined;
    narrator.catchUp(this.seed, this.#options);
    return (this.#narrator = narrator);
  }

  #checkSeat(player: number): void {
    if (!Number.isInteger(player) || player < 0 || player >= this.seats.length)
      throw new InputError(
        `There is no player ${shown(player)}: this match has players 0 to ${this.seats.length - 1}.`,
      );
  }
}

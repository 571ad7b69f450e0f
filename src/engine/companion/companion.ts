import type { Automa } from "../../../dsl/model/automa.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import type { Game } from "../game.ts";
import { InputError } from "../input-error.ts";
import { DEFAULT_MAX_DECISIONS } from "../limits.ts";
import { choiceIds, describePending } from "../present/list-choices.ts";
import { Narrator } from "../present/narrator.ts";
import type { AreaView } from "../present/view.ts";
import type { Guidance } from "../run/menu.ts";
import type { Stage } from "../run/stage.ts";
import { writeSave } from "../save.ts";
import { randomSeed } from "../state/random.ts";
import { VIRTUAL } from "./compile-physical-draw.ts";
import { readCorrection } from "./correction.ts";
import { describeCounters, type Counter } from "./describe-counters.ts";
import { bearingOf, type Answer } from "./describe-field.ts";
import { describeGuidance, describeList, type ListView } from "./describe-list.ts";
import { describePiles, type Pile } from "./describe-piles.ts";
import { TieBreak } from "./tie-break.ts";

/** One screen of a companion. */
export interface Prompt {
  readonly sort: Guidance["sort"];
  /** What the app has done since the last answer. */
  readonly notes: readonly string[];
  /** Either may be empty. */
  readonly instruction: string;
  readonly question: string;
  readonly lists: readonly ListView[];
  readonly choices: readonly Answer[];
}

/** Guides an automa beside a real table, and keeps its decks and counters. Get one from `Game.companion`. */
export class Companion {
  readonly game: Game;
  /** The automa's name, and its level if it has levels. */
  readonly name: string;
  readonly level: string | null;
  readonly seed: number;
  readonly #stage: Stage;
  readonly #seats: readonly string[];
  /** Ids of answers, and corrections as `FIELD=VALUE`. */
  readonly #events: string[] = [];
  #narrator!: Narrator;
  /** How long the log was when a person last answered. */
  #told = 0;
  #physicalDraws = false;

  /** @internal */
  constructor(
    game: Game,
    stage: Stage,
    automa: Automa,
    seats: readonly string[],
    seed: number,
    physicalDraws: boolean,
    events?: readonly string[],
  ) {
    this.game = game;
    this.name = automa.name;
    this.level = automa.level?.id ?? null;
    this.seed = seed;
    this.#stage = stage;
    this.#seats = seats;
    this.#physicalDraws = physicalDraws;
    this.#replay(events ?? []);
    if (!events) this.#drawVirtually();
    this.#tryTelling();
  }

  /** Whether it asks what came up on real cards and dice, rather than drawing and rolling itself. */
  get physicalDraws(): boolean {
    return this.#physicalDraws;
  }

  set physicalDraws(physical: boolean) {
    this.#physicalDraws = physical;
    this.#change(() => undefined);
  }

  get prompt(): Prompt {
    const { prompt, choices } = describePending(this.#stage.machine)!;
    const { vocabulary } = this.#stage.table.rules;
    return {
      ...describeGuidance(this.#stage),
      notes: this.log.slice(this.#told),
      question: prompt,
      choices: choices.map(({ id, label }) => ({
        id,
        label,
        ...bearingOf(id.split(":")[1] ?? "", vocabulary),
      })),
    };
  }

  /** What the app tracks: the automa's counters and cards. */
  get state(): AreaView {
    return this.#stage.viewer.tracked();
  }

  get counters(): Counter[] {
    return describeCounters(this.#stage);
  }

  get piles(): Pile[] {
    return describePiles(this.#stage);
  }

  /** Whether the automa has any cards to draw or dice to roll. */
  get draws(): boolean {
    return this.#stage.machine.menus.some((menu) => menu?.guidance?.sort === "draw");
  }

  get canGoBack(): boolean {
    return this.#events.some((event) => this.#isPersons(event));
  }

  get canRedraw(): boolean {
    return this.#events.includes(VIRTUAL);
  }

  get lists(): ListView[] {
    return [...this.#stage.table.rules.vocabulary.priorities.values()]
      .filter(({ isUnlisted }) => !isUnlisted)
      .map((list) => describeList(list, this.#stage));
  }

  get log(): string[] {
    return this.#narrator.logFor(0);
  }

  /** Takes a choice's id, a flag for yes or no, or a number or name where one is asked for. */
  answer(answer: string | number | boolean): void {
    const ids = choiceIds(this.#stage.machine);
    const text = answer === true ? "yes" : answer === false ? "no" : `${answer}`;
    const id = ids.find((each) => each === text) ?? ids.find((each) => each.endsWith(`:${text}`));
    if (!id)
      throw new InputError(
        `"${text}" is not one of the answers. ${suggestName(
          text,
          ids.map((each) => each.replace(/^\w+:/, "")),
        )}`,
      );
    this.#change(() => this.#apply(id));
  }

  /** Sets a counter that has gone out of step with the table. */
  correct(field: string, value: string | number | boolean): void {
    this.#change(() => this.#apply(`${field}=${value}`));
  }

  /** Takes back the last answer or correction, and tells whether there was one. */
  back(): boolean {
    return this.#rewindTo((event) => this.#isPersons(event));
  }

  /** Goes back to the app's last draw or roll, to ask what really came up. Tells whether there was one. */
  redraw(): boolean {
    return this.#rewindTo((event) => event === VIRTUAL);
  }

  /** Helps to apply a list to `count` things on the table. It changes nothing here, and `seed` is for `at random`. */
  breakTie(list: string, count: number, seed: number = randomSeed()): TieBreak {
    const { priorities } = this.#stage.table.rules.vocabulary;
    return new TieBreak(priorities.get(list) ?? this.game.findList(list), count, seed, this.#stage);
  }

  /** The same seed and answers under another game's rules. Throws if they no longer fit. */
  replayUnder(game: Game): Companion {
    const { seed, physicalDraws } = this;
    const other = game.companion({
      automa: this.#seats[0],
      players: this.#seats.length,
      seed,
      physicalDraws,
    });
    other.#change(() => other.#replay(this.#events));
    return other;
  }

  save(): string {
    const rules = this.#stage.table.rules.sources;
    return writeSave({
      rules,
      seats: this.#seats,
      seed: this.seed,
      choices: this.#events,
      companion: { physicalDraws: this.#physicalDraws },
    });
  }

  /** A change that fails leaves all as it was. */
  #change(change: () => void): void {
    const before = this.#events.slice();
    try {
      change();
      this.#drawVirtually();
      this.#tryTelling();
    } catch (error) {
      this.#replay(before);
      throw error;
    }
  }

  /** A text or a counter that cannot be worked out must stop the answer that leads to it, or there is no way on. */
  #tryTelling(): void {
    describePending(this.#stage.machine);
    describeGuidance(this.#stage);
    this.#stage.viewer.tracked();
  }

  #isPersons(event: string): boolean {
    return this.#physicalDraws || event !== VIRTUAL;
  }

  #rewindTo(isWanted: (event: string) => boolean): boolean {
    const index = this.#events.findLastIndex(isWanted);
    if (index >= 0) this.#replay(this.#events.slice(0, index));
    return index >= 0;
  }

  #drawVirtually(): void {
    for (
      let left = DEFAULT_MAX_DECISIONS;
      !this.#physicalDraws && this.#stage.machine.menu!.guidance!.sort === "draw";
      left--
    ) {
      if (left === 0) throw this.#stage.endlessDecisions();
      this.#apply(VIRTUAL);
    }
  }

  #replay(events: readonly string[]): void {
    this.#events.length = this.#told = 0;
    this.#narrator = new Narrator(this.#stage);
    this.#narrator.record(() => this.#stage.begin(this.seed));
    for (const event of events) this.#apply(event);
  }

  #apply(event: string): void {
    const stage = this.#stage;
    const { machine } = stage;
    const narrator = this.#narrator;
    const option = choiceIds(machine).indexOf(event);
    if (option < 0 && event.includes("=")) {
      const { address, value } = readCorrection(event, stage.table);
      // A step that is rolled back later must not take the correction with it.
      narrator.insist(() => (machine.s[address] = value));
      narrator.record(() => stage.reopen());
    } else {
      if (option < 0) throw new InputError(`"${event}" is not one of the answers.`);
      const [isDraw, before] = [machine.menu!.guidance!.sort === "draw", narrator.length];
      narrator.lowestMark = before;
      narrator.record(() => stage.choose(option));
      if (!isDraw) this.#told = narrator.lowestMark;
    }
    this.#events.push(event);
  }
}

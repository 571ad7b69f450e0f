import { suggestName } from "../../dsl/suggest-name.ts";
import { buildRules } from "../pipeline/build-rules.ts";
import type { OptionValues } from "../pipeline/link/link-options.ts";
import type { Files } from "../pipeline/merge/merge-files.ts";
import type { PlayerRange, Rules } from "../pipeline/rules.ts";
import { InputError } from "./input-error.ts";
import { Match } from "./match.ts";
import { defineCard, type CardDefinition } from "./present/plain-value.ts";
import type { PlainValue } from "./present/view.ts";
import { Stage } from "./run/stage.ts";
import { countObjects, Sandbox } from "./sandbox.ts";
import { readSave } from "./save.ts";

export interface CompileOptions {
  /** Applied in order. Each is its files by path, or the text of its one file. */
  readonly mods?: readonly (Files | string)[] | undefined;
  readonly options?: OptionValues | undefined;
}

export interface StartOptions {
  /** How many play; the fewest allowed unless this or `seats` says. */
  readonly players?: number | undefined;
  readonly seats?: readonly string[] | undefined;
  /** Any safe integer; a random one unless given. */
  readonly seed?: number | undefined;
}

const SEATS: readonly string[] = ["human", "random"];

/** Reads a game from its files' texts. Bad content throws a `ContentError`, whose `diagnostics` hold every fault. */
export function compileGame(files: Files, { mods = [], options = {} }: CompileOptions = {}): Game {
  const modFiles = mods.map((mod, i) =>
    typeof mod === "string" ? { [`mod-${i + 1}.yaml`]: mod } : { ...mod },
  );
  return new Game(buildRules({ files: { ...files }, mods: modFiles, options: { ...options } }));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** A game's checked rules, from which matches start. */
export class Game {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly players: PlayerRange;
  readonly #rules: Rules;
  readonly #stages = new Map<number, Stage>();
  #cards: readonly CardDefinition[] | undefined;
  #sandbox: Sandbox | undefined;

  /** @internal */
  constructor(rules: Rules) {
    this.#rules = rules;
    this.id = rules.id;
    this.name = rules.vocabulary.gameName;
    this.description = rules.description;
    this.players = rules.players;
  }

  /** Every card and spot, as printed. */
  get cards(): readonly CardDefinition[] {
    return (this.#cards ??= [...this.#rules.vocabulary.cards.values()].map(defineCard));
  }

  start({ players, seats, seed = randomSeed() }: StartOptions = {}): Match {
    if (seats && players !== undefined && players !== seats.length)
      throw new InputError(`There are ${seats.length} seats, but ${players} players.`);
    this.#checkPlayerCount(seats?.length ?? players ?? this.players.min);
    checkSeed(seed);
    const seated = seats?.slice() ?? Array<string>(players ?? this.players.min).fill("human");
    return new Match(this, this.stageFor(seated), seated, seed);
  }

  /** Carries on a saved match, under the rules that it was played with. */
  restore(text: string): Match {
    const { rules, seats, seed, choices } = readSave(text);
    const isSameGame = JSON.stringify(rules) === JSON.stringify(this.#rules.sources);
    const match = (isSameGame ? this : new Game(buildRules(rules))).start({ seats, seed });
    for (const [i, id] of choices.entries()) {
      try {
        match.choose(id);
      } catch (error) {
        throw error instanceof InputError
          ? new InputError(`This save is damaged at choice ${i + 1}: ${error.message}`)
          : error;
      }
    }
    return match;
  }

  /** Works out an expression on an empty table. Plain objects among `values` stand in for things. */
  evaluate(expression: string, values: Readonly<Record<string, unknown>> = {}): PlainValue {
    return this.#sandboxFor(values).evaluate(expression, values);
  }

  /** @internal */
  stageFor(seats: readonly string[]): Stage {
    this.#checkPlayerCount(seats.length);
    for (const seat of seats)
      if (!SEATS.includes(seat))
        throw new InputError(`"${seat}" is not a seat. ${suggestName(`${seat}`, SEATS)}`);
    let stage = this.#stages.get(seats.length);
    if (!stage)
      this.#stages.set(
        seats.length,
        (stage = new Stage(this.#rules, { players: seats.length, settings: this.#rules.settings })),
      );
    return stage;
  }

  #checkPlayerCount(count: number): void {
    const { min, max } = this.players;
    if (!Number.isInteger(count) || count < min || count > max)
      throw new InputError(
        `${this.name} is for ${min === max ? min : `${min} to ${max}`} ${max === 1 ? "player" : "players"}, not ${count}.`,
      );
  }

  #sandboxFor(values: unknown): Sandbox {
    const needed = countObjects(values);
    if (!this.#sandbox || this.#sandbox.capacity < needed) this.#sandbox = new Sandbox(this.#rules, needed);
    return this.#sandbox;
  }
}

export function checkSeed(seed: number): void {
  if (!Number.isSafeInteger(seed))
    throw new InputError(`A seed is a whole number, not ${JSON.stringify(seed)}.`);
}

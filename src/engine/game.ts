import QuickLRU from "quick-lru";
import type { Rule } from "../../dsl/model/vocabulary.ts";
import { suggestName } from "../../dsl/suggest-name.ts";
import { buildRules } from "../pipeline/build-rules.ts";
import type { OptionValues } from "../pipeline/link/link-options.ts";
import { fullSeatName } from "../pipeline/link/seats.ts";
import type { Files } from "../pipeline/merge/merge-files.ts";
import type { PlayerRange, Rules } from "../pipeline/rules.ts";
import { sameSources } from "../pipeline/same-sources.ts";
import { checkOptions, checkValue, FLAG, LIST, RECORD, TEXT, TEXTS, WHOLE } from "./check-request.ts";
import { Companion } from "./companion/companion.ts";
import { guideStage } from "./companion/guide-stage.ts";
import { InputError } from "./input-error.ts";
import { Match } from "./match.ts";
import {
  catalogueKind,
  catalogueList,
  catalogueOption,
  type KindInfo,
  type ListInfo,
  type OptionInfo,
} from "./present/catalogue.ts";
import { defineCard, type CardDefinition } from "./present/plain-value.ts";
import type { PlainValue } from "./present/view.ts";
import { Stage } from "./run/stage.ts";
import { Sandbox, type Decision, type Values } from "./sandbox/sandbox.ts";
import { countObjects } from "./sandbox/stand-ins.ts";
import { readSave, type Save } from "./save.ts";
import { SeatReader } from "./seat-reader.ts";
import { findDecks } from "./state/find-decks.ts";
import { randomSeed } from "./state/random.ts";

/** A compiled seating may take tens of megabytes. A match keeps its own, however old. */
const STAGES_KEPT = 4;

export interface CompileOptions {
  /** Applied in order. Each is its files by path, or the text of its one file. */
  readonly mods?: readonly (Files | string)[] | undefined;
  readonly options?: OptionValues | undefined;
}

export interface StartOptions {
  /** How many play; the fewest allowed unless this or `seats` says. */
  readonly players?: number | undefined;
  readonly seats?: readonly string[] | undefined;
  /** By id or name, in a game where players bring decks; the first ones in turn unless given. */
  readonly decks?: readonly string[] | undefined;
  /** Any safe integer; a random one unless given. */
  readonly seed?: number | undefined;
}

export interface CompanionOptions extends Omit<StartOptions, "seats" | "decks"> {
  /** Named as a seat is, with or without `automa:`; the default one unless given. */
  readonly automa?: string | undefined;
  readonly physicalDraws?: boolean | undefined;
}

/** An automa at one level. */
export interface AutomaInfo {
  readonly seat: string;
  readonly name: string;
  readonly level: string | null;
  /** Its level's place among the levels as written, from 0. */
  readonly rank: number;
  readonly description: string;
  /** It can run as a companion. */
  readonly hasGuide: boolean;
}

/** Reads a game from its files' texts. Bad content throws a `ContentError`, whose `diagnostics` hold every fault. */
export function compileGame(files: Files, given: CompileOptions = {}): Game {
  checkOptions(given, { mods: LIST, options: RECORD });
  const { mods = [], options = {} } = given;
  const modFiles = mods.map((mod, i) =>
    typeof mod === "string" ? { [`mod-${i + 1}.yaml`]: mod } : copyFiles(`Mod ${i + 1}`, mod),
  );
  return new Game(buildRules({ files: copyFiles("A game", files), mods: modFiles, options: { ...options } }));
}

function copyFiles(what: string, files: Files): Files {
  checkValue(what, files, { ...RECORD, wanted: "an object of texts by file name" });
  for (const [name, text] of Object.entries(files)) checkValue(`The text of "${name}"`, text, TEXT);
  return { ...files };
}

/** A game's checked rules, from which matches and companions start. */
export class Game {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly players: PlayerRange;
  /** The default first. */
  readonly automas: readonly AutomaInfo[];
  readonly decks: readonly { readonly id: string; readonly name: string; readonly description: string }[];
  /** @internal */
  readonly rules!: Rules;
  readonly #seats: SeatReader;
  readonly #stages = new QuickLRU<string, Stage>({ maxSize: STAGES_KEPT });
  #cards: readonly CardDefinition[] | undefined;
  #sandbox: Sandbox | undefined;

  /** @internal */
  constructor(rules: Rules) {
    // Not enumerable, so that printing a game stays short.
    Object.defineProperty(this, "rules", { value: rules });
    this.#seats = new SeatReader(rules);
    this.id = rules.id;
    this.name = rules.vocabulary.gameName;
    this.description = rules.description;
    this.players = rules.players;
    this.decks = [...rules.vocabulary.decks.values()].map(({ id, name, description }) => ({
      id,
      name,
      description,
    }));
    this.automas = rules.vocabulary.automas.map((automa) => ({
      seat: fullSeatName(automa),
      name: automa.name,
      level: automa.level?.id ?? null,
      rank: automa.level?.kind.entries.indexOf(automa.level) ?? 0,
      description: automa.description,
      hasGuide: automa.guide.length > 0,
    }));
  }

  /** Every card and spot, as printed. */
  get cards(): readonly CardDefinition[] {
    return (this.#cards ??= [...this.rules.vocabulary.cards.values()].map(defineCard));
  }

  get kinds(): readonly KindInfo[] {
    return [...this.rules.vocabulary.kinds.values()].map(catalogueKind);
  }

  /** Its priority lists. */
  get lists(): readonly ListInfo[] {
    return [...this.rules.vocabulary.priorities.values()].map(catalogueList);
  }

  get options(): readonly OptionInfo[] {
    return [...this.rules.vocabulary.options.values()].map(catalogueOption);
  }

  /** False for an automa whose game is not modelled, and for a game of nothing but lists. */
  get canPlay(): boolean {
    return this.rules.play !== undefined;
  }

  start(options: StartOptions = {}): Match {
    checkOptions(options, { players: WHOLE, seats: TEXTS, decks: TEXTS, seed: WHOLE });
    const { players, seats, decks, seed = randomSeed() } = options;
    if (seats && players !== undefined && players !== seats.length)
      throw new InputError(`There are ${seats.length} seats, but ${players} players.`);
    const seated = seats?.slice() ?? this.#seats.humans(players);
    return new Match(this, this.stageFor(seated, decks), seated, seed);
  }

  /** Whether these files, mods and options give this game's rules. */
  isMadeFrom(sources: Rules["sources"]): boolean {
    return sameSources(sources, this.rules.sources);
  }

  /** Carries on a saved match, under the rules that it was played with. */
  restore(text: string): Match {
    const save = readSave(text);
    if (save.companion) throw new InputError("This is a companion's save, not a match's.");
    const match = this.#gameOf(save).start(save);
    for (const [i, id] of save.choices.entries()) asDamage(`at choice ${i + 1}`, () => match.choose(id));
    return match;
  }

  /** Guides an automa beside a real table. `players` counts the automa too. */
  companion(options: CompanionOptions = {}): Companion {
    checkOptions(options, { automa: TEXT, players: WHOLE, seed: WHOLE, physicalDraws: FLAG });
    const { automa = "automa", players, seed = randomSeed(), physicalDraws = false } = options;
    const seats = this.#seats.humans(players).with(0, this.#seats.seatOfAutoma(automa));
    return this.#guide(seats, seed, physicalDraws);
  }

  restoreCompanion(text: string): Companion {
    const save = readSave(text);
    const { companion, seats, seed, choices } = save;
    if (!companion) throw new InputError("This is a match's save, not a companion's.");
    const game = this.#gameOf(save);
    return asDamage("", () => game.#guide(seats, seed, companion.physicalDraws, choices));
  }

  /** Applies a priority list to plain objects on an empty table. `values` are for its parameters. */
  decide(
    list: string,
    candidates: readonly unknown[],
    values: Values = {},
    seed: number = randomSeed(),
  ): Decision {
    checkValue("The candidates", candidates, LIST);
    checkValue("The seed", seed, WHOLE);
    return this.#sandboxFor([candidates, values]).decide(this.findList(list), candidates, values, seed);
  }

  /** Works out an expression on an empty table. Plain objects among `values` stand in for things. */
  evaluate(expression: string, values: Values = {}): PlainValue {
    checkValue("The expression", expression, TEXT);
    checkValue("The values", values, RECORD);
    return this.#sandboxFor(values).evaluate(expression, values);
  }

  /** @internal */
  findList(id: string): Rule {
    const { priorities } = this.rules.vocabulary;
    const list = priorities.get(id);
    if (!list)
      throw new InputError(
        `${this.name} has no priority list called "${id}". ${suggestName(`${id}`, priorities.keys()) ?? "It has none."}`,
      );
    if (!list.subject) throw new InputError(`"${id}" has no "among", so it cannot be given candidates.`);
    return list;
  }

  /** @internal */
  stageFor(seats: readonly string[], named?: readonly string[]): Stage {
    if (!this.rules.play && this.automas.length > 0)
      throw new InputError(
        `${this.name} has no "play": its automa runs only as a companion beside a real table.`,
      );
    const automas = this.#seats.automasIn(seats);
    const decks = findDecks(this.rules.vocabulary, seats.length, named);
    const key = automas.map((automa, seat) => [automa && fullSeatName(automa), decks?.[seat]!.id]).join();
    if (!this.#stages.has(key)) {
      const stage = new Stage(this.rules, { automas, decks, settings: this.rules.settings });
      const refusals = stage.refusals();
      if (refusals.length > 0) throw new InputError(refusals.join("\n"));
      this.#stages.set(key, stage);
    }
    return this.#stages.get(key)!;
  }

  #guide(
    seats: readonly string[],
    seed: number,
    physicalDraws: boolean,
    events?: readonly string[],
  ): Companion {
    const [automa] = this.#seats.automasIn(seats);
    if (!automa?.guide.length)
      throw new InputError(`${automa?.name ?? "This seat"} has no "guide", so it has no companion.`);
    const stage = guideStage(this.rules, automa, seats.length, this.rules.settings);
    return new Companion(this, stage, automa, seats, seed, physicalDraws, events);
  }

  #gameOf({ rules }: Save): Game {
    return this.isMadeFrom(rules) ? this : new Game(buildRules(rules));
  }

  #sandboxFor(values: unknown): Sandbox {
    const needed = countObjects(values);
    if (!this.#sandbox?.hasRoomFor(needed)) this.#sandbox = new Sandbox(this.rules, needed);
    return this.#sandbox;
  }
}

/** A saved choice that the rules refuse means that the save was altered. */
function asDamage<Result>(where: string, replay: () => Result): Result {
  try {
    return replay();
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`This save is damaged${where && ` ${where}`}: ${error.message}`)
      : error;
  }
}

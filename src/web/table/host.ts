import { botChoice, choicesSinceHuman, DEFAULT_MAX_DECISIONS, InputError } from "../../index.ts";
import type { AreaView, Match, Reason, StoryLine, View } from "../../index.ts";
import { attempt, attemptAsync, type Outcome } from "../library/attempt.ts";
import { readSave } from "../library/read-file.ts";
import { compile, restorer, type Sources } from "../library/sources.ts";
import { cellsOf } from "./arrange.ts";
import type { Lid, Scene, Seating, Sight } from "./scene.ts";
import { warmUp } from "./warm-up.ts";

/** Quick bots play on for this long before the page is shown where they have got to. */
const BOT_STRETCH_MS = 40;

/** Holds the match, in a worker, so that neither bots nor automas ever stall the page. */
export class Host {
  private sources!: Sources;
  private match: Match | undefined;
  /** The seat of the person at the screen. */
  private seated: number | undefined;
  private canUndo = false;
  private hasOtherRules = false;
  /** Something in the match is hidden from someone, so people cannot share the screen. */
  private hasSecrets = false;
  /** How many choices bots have made since a person last did. */
  private botRun = 0;
  /** By seat: how long their log was at their last choice. */
  private read: number[] = [];

  useRules(sources: Sources): Outcome<Lid> {
    this.sources = sources;
    return attempt(() => {
      if (this.match) this.hasOtherRules = !this.match.game.isMadeFrom(sources);
      const { game, error } = compile(sources);
      if (!game) throw error;
      const { description, players, automas, decks } = game;
      return { description, players, automas, decks };
    });
  }

  start(seating: Seating): Outcome<Scene> {
    return this.open(() => restorer(this.sources).start(seating));
  }

  restore(save: string): Outcome<Scene> {
    return this.open(() => {
      const match = restorer(this.sources).restore(save);
      const { game } = compile(this.sources);
      if (game && game.id !== match.game.id)
        throw new InputError(`This is a save of ${match.game.name}. Load it at that game's table.`);
      return match;
    });
  }

  async load(file: File): Promise<Outcome<Scene>> {
    const { value: text, fault: unread } = await attemptAsync(() => readSave(file));
    if (unread) return { fault: unread };
    const { value, fault } = this.restore(text);
    return fault ? { fault: { ...fault, message: `${file.name}: ${fault.message}` } } : { value };
  }

  refresh(): Outcome<Scene> {
    return this.change(() => undefined);
  }

  /** A second click that was aimed at an earlier position does nothing. */
  choose(id: string, position: number): Outcome<Scene> {
    return this.change((match) => {
      if (position !== match.history.length) return;
      const seat = match.pending!.player;
      const read = storyOf(match, seat).length;
      match.choose(id);
      this.read[seat] = read;
      this.canUndo = true;
      this.botRun = 0;
    });
  }

  playBots(): Outcome<Scene> {
    return this.change((match) => {
      const deadline = performance.now() + BOT_STRETCH_MS;
      for (let id; performance.now() < deadline && (id = botChoice(match)); this.botRun++) {
        if (this.botRun >= DEFAULT_MAX_DECISIONS)
          throw new InputError(`The bots made ${DEFAULT_MAX_DECISIONS} choices with no end to the game.`);
        match.choose(id);
      }
    });
  }

  undo(): Outcome<Scene> {
    return this.change((match) => {
      for (let steps = choicesSinceHuman(match); steps > 0; steps--) match.undo();
      this.canUndo = choicesSinceHuman(match) > 0;
    });
  }

  /** The next person has the screen to themselves. */
  sitDown(): Outcome<Scene> {
    return this.change((match) => void (this.seated = this.humanAwaited(match) ?? this.seated));
  }

  why(seat: number, line: number): readonly Reason[] {
    return storyOf(this.match!, seat)[line]?.reasons ?? [];
  }

  private open(begin: () => Match): Outcome<Scene> {
    return this.keepingOnFault(() => {
      const match = (this.match = begin());
      this.seated = undefined;
      this.hasSecrets = false;
      this.botRun = 0;
      this.read = match.history.length === 0 ? match.seats.map(() => 0) : [];
      warmUp(match);
      this.canUndo = choicesSinceHuman(match) > 0;
      this.hasOtherRules = !match.game.isMadeFrom(this.sources);
    });
  }

  private change(act: (match: Match) => void): Outcome<Scene> {
    return this.keepingOnFault(() => act(this.match!));
  }

  /** The rules can also fail in working out a view, after the choice itself has gone through. */
  private keepingOnFault(act: () => void): Outcome<Scene> {
    const before = { ...(this as object), match: this.match?.clone() };
    const outcome = attempt(() => (act(), this.scene(this.match!)));
    if (outcome.fault) Object.assign(this, before);
    return outcome;
  }

  private humanAwaited({ pending, seats }: Match): number | undefined {
    return pending && seats[pending.player] === "human" ? pending.player : undefined;
  }

  private scene(match: Match): Scene {
    const { seats, seed, pending } = match;
    const awaited = this.humanAwaited(match);
    const onlooker = match.view(this.seated ?? Math.max(0, seats.indexOf("human")));
    const isShared = seats.filter((seat) => seat === "human").length > 1;
    this.hasSecrets ||= isShared && hidesAnything(onlooker);
    // Behind the curtain nobody is seated, so that an undo there shows nobody's hand.
    if (awaited !== undefined && awaited !== this.seated) this.seated = this.hasSecrets ? undefined : awaited;
    const isHidden = this.hasSecrets && pending !== null && this.seated === undefined;
    const view = (this.seated ?? onlooker.player) === onlooker.player ? onlooker : match.view(this.seated!);
    return {
      seats,
      seed,
      position: match.history.length,
      sight: isHidden ? null : this.sight(match, view),
      nextName: pending ? view.players[pending.player]!.name : "",
      isBotNext: pending !== null && awaited === undefined,
      isOver: pending === null,
      canUndo: this.canUndo,
      hasOtherRules: this.hasOtherRules,
      save: match.save(),
    };
  }

  private sight(match: Match, view: View): Sight {
    const log = storyOf(match, view.player).map((line) => ({
      text: line.text || unloggedWords(line, view),
      hasReasons: line.reasons.length > 0,
    }));
    const pending = this.humanAwaited(match) === view.player ? match.pending : null;
    return { view, pending, log, newsFrom: this.read[view.player] ?? log.length };
  }
}

function hidesAnything(view: View): boolean {
  const hides = ({ zones }: AreaView): boolean =>
    zones.some(({ isPrivate, cards }) => isPrivate || cards.some(hides));
  return view.turn === null || [view, ...view.players, ...cellsOf(view)].some(hides);
}

/** Steps that led to neither a decision nor a word in the log are not worth a line. */
function storyOf(match: Match, seat: number): StoryLine[] {
  return match.story(seat).filter(({ text, reasons }) => text || reasons.some(isDecision));
}

function isDecision({ sort }: Reason): boolean {
  return sort === "choice";
}

function unloggedWords({ reasons }: StoryLine, { players }: View): string {
  const { player, about, outcome } = reasons.findLast(isDecision)!;
  return `${players[player]!.name} · ${about} → ${outcome}`;
}

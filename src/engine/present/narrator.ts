import { capitalised } from "../../../dsl/english/words.ts";
import { withArticle, type Type } from "../../../dsl/model/types.ts";
import { MAX_LOGGED_AT_ONCE } from "../limits.ts";
import type { Machine } from "../run/machine.ts";
import type { Recorder } from "../run/recorder.ts";
import type { Parking, Stage } from "../run/stage.ts";
import { MENU } from "../state/registers.ts";
import { Reasons, type Reason } from "./reasons.ts";
import { nounIn, wordsForBundle, wordsForZone } from "./word-values.ts";

/** A stretch in which players act unseen by each other. */
export interface Secret {
  /** The state when it began, which is what the others still see. */
  readonly before: Int32Array;
  open: boolean;
}

interface Line {
  /** By seat. */
  readonly words: readonly string[];
  readonly secret: Secret | undefined;
  readonly actor: number;
  /** How many reasons, and how many outside choices, came before it. */
  readonly reasons: number;
  readonly position: number;
}

/** A line of the log, with the automas' steps and decisions that led up to it. */
export interface StoryLine {
  /** Empty where those led to nothing that is logged, such as declining. */
  readonly text: string;
  readonly reasons: readonly Reason[];
}

/** Writes a match's log by replaying it, only when the log is asked for, and only as far as is new. */
export class Narrator implements Recorder, Parking {
  parked: Int32Array | undefined;
  /** How many choices it has followed; -1 before the setup. */
  position = -1;
  secret: Secret | undefined;
  private readonly stage: Stage;
  private readonly machine: Machine;
  private readonly lines: Line[] = [];
  private readonly recurring = new Map<string, readonly string[]>();
  readonly reasons: Reasons;
  /** The shortest that the log has been since this was last set. */
  lowestMark = 0;
  private readonly marks: { readonly lines: number; readonly reasons: number; readonly uncovered: number }[] =
    [];
  /** How many cards have left a zone that not everyone sees. */
  private uncovered = 0;
  private readonly insisted: { readonly change: () => void; readonly marks: number }[] = [];
  /** How many choices have come from outside. */
  answers = 0;
  private room = MAX_LOGGED_AT_ONCE;
  private hasBegun = false;
  private isOver = false;
  private actor = 0;
  private spent: number[] = [];

  constructor(stage: Stage) {
    this.stage = stage;
    this.machine = stage.machine;
    this.reasons = new Reasons(stage.machine);
  }

  catchUp(seed: number, options: readonly number[]): void {
    if (this.position === options.length) return;
    this.stage.occupy(this);
    this.record(() => {
      if (this.position < 0) this.stage.begin(seed);
      for (const option of options.slice(Math.max(0, this.position))) {
        this.answers++;
        this.room = MAX_LOGGED_AT_ONCE;
        this.stage.choose(option);
      }
    });
    this.position = options.length;
  }

  /** Notes what happens in the machine during `run`. */
  record(run: () => void): void {
    this.machine.recorder = this;
    this.room = MAX_LOGGED_AT_ONCE;
    try {
      run();
    } finally {
      this.reasons.judgeStep();
      this.machine.recorder = this.machine.trace = undefined;
    }
    if (this.machine.s[MENU] !== 0 || this.isOver) return;
    this.isOver = true;
    this.room = MAX_LOGGED_AT_ONCE;
    this.keepSecret(0);
    this.say(() => this.stage.describeResult());
  }

  logFor(seat: number): string[] {
    return this.linesFor(seat).map((line) => this.lines[line]!.words[seat]!);
  }

  storyFor(seat: number): StoryLine[] {
    const { lines, reasons } = this;
    const unlogged = (kept: readonly Reason[]): StoryLine[] =>
      kept.length > 0 ? [{ text: "", reasons: kept }] : [];
    const story = this.linesFor(seat).flatMap((index) => {
      const { words, position, reasons: end } = lines[index]!;
      const start = lines[index - 1]?.reasons ?? 0;
      const own = reasons.firstSince(position, start, end);
      const line = { text: words[seat]!, reasons: reasons.between(seat, own, end) };
      return [...unlogged(reasons.between(seat, start, own)), line];
    });
    return [...story, ...unlogged(reasons.between(seat, lines.at(-1)?.reasons ?? 0, reasons.length))];
  }

  /** A log only ever grows: what others did in secret comes after what the seat itself did meanwhile. */
  private linesFor(seat: number): number[] {
    const { lines } = this;
    const player = this.stage.table.players[seat]!.index;
    const told: number[] = [];
    let withheld: number[] = [];
    let secret: Secret | undefined;
    const reveal = (): void => {
      if (!secret?.open) for (const index of withheld) told.push(index);
      withheld = [];
    };
    for (const [index, line] of lines.entries()) {
      if (line.secret !== secret) reveal();
      secret = line.secret;
      (secret && line.actor !== player ? withheld : told).push(index);
    }
    reveal();
    return told;
  }

  say(wordsForViewer: () => string): void {
    const { machine } = this;
    if (this.room < 0) return;
    // Telling must not bring the step limit nearer, or a replay could fail where the match did not.
    const { fuel, looked } = machine;
    machine.looked = undefined;
    const words = machine.table.players.map(({ index }) => {
      machine.viewer = index;
      machine.refuel();
      return wordsForViewer();
    });
    machine.fuel = fuel;
    machine.looked = looked;
    for (const text of words) this.room -= text.length + 50;
    if (this.room < 0) words.fill("(Too much happens here for the log to hold.)");
    const { secret, actor, answers: position } = this;
    this.lines.push({ words: this.shared(words), secret, actor, position, reasons: this.reasons.length });
  }

  /** Most lines are the same for all and recur, so a long log holds each once. */
  private shared(words: readonly string[]): readonly string[] {
    const text = words[0]!;
    if (words.some((each) => each !== text)) return words;
    if (!this.recurring.has(text))
      this.recurring.set(
        text,
        words.map(() => text),
      );
    return this.recurring.get(text)!;
  }

  exchange(verb: "gains" | "loses", player: number, from: number, to: number): void {
    this.tellAmounts(player, verb, this.machine.s.subarray(from, to));
  }

  spend(resource: number, amount: number): void {
    this.spent.push(resource, amount);
  }

  paid(player: number): void {
    this.tellAmounts(player, "pays", this.spent);
    this.spent = [];
  }

  private tellAmounts(player: number, verb: string, bundle: ArrayLike<number>): void {
    if (this.room < 0) return;
    const amounts = wordsForBundle(bundle, this.machine);
    if (amounts !== "nothing")
      this.say(() => `${this.machine.table.things[player]!.entry.name} ${verb} ${amounts}.`);
  }

  move(card: number, zone: number): void {
    const { machine } = this;
    const { zones, table } = machine;
    const from = zones.zoneAround(card);
    if (!table.players.every(({ index }) => zones.isOpenTo(from, index))) this.uncovered++;
    const ends = [from, zone].filter((end) => end !== 0);
    if (from === zone || !this.hasBegun) return;
    if (ends.every((end) => table.zones.get(end)!.field.zone!.show === "none")) return;
    this.say(() => {
      const seen = ends.some((end) => zones.isOpenTo(end, machine.viewer));
      const name = seen
        ? table.things[card]!.entry.name
        : capitalised(withArticle(nounIn(ends[0]!, machine)));
      const origin = from === 0 ? "" : ` from ${wordsForZone(from, machine)}`;
      return `${name} moves${origin} to ${wordsForZone(zone, machine)}.`;
    });
  }

  beginPlay(): void {
    this.hasBegun = true;
  }

  refill(zone: number, source: number): void {
    this.say(
      () =>
        `${capitalised(wordsForZone(zone, this.machine))} is refilled by shuffling ${wordsForZone(source, this.machine)}.`,
    );
  }

  keepSecret(player: number): void {
    this.actor = player;
    if (player !== 0)
      this.secret ??= { before: this.machine.s.slice(0, this.machine.table.stateEnd), open: true };
    else if (this.secret) {
      this.secret.open = false;
      this.secret = undefined;
    }
  }

  tryStep(player: number, procedure: string, step: string): number {
    return this.reasons.tryStep(player, procedure, step, this.secret, this.answers);
  }

  failStep(mark: number): void {
    this.reasons.failStep(mark);
  }

  deliberate(): void {
    this.reasons.deliberate();
  }

  consider(type: Type | undefined, candidates: ArrayLike<number>): void {
    this.reasons.consider(type, candidates);
  }

  decided(option: number): void {
    this.reasons.decided(option, this.secret, this.answers);
  }

  /** Makes a change now, and again whenever something begun before it is rolled back. */
  insist(change: () => void): void {
    change();
    this.insisted.push({ change, marks: this.marks.length });
  }

  get length(): number {
    return this.lines.length;
  }

  mark(): number {
    return (
      this.marks.push({ lines: this.lines.length, reasons: this.reasons.length, uncovered: this.uncovered }) -
      1
    );
  }

  rollBack(mark: number): void {
    const { lines, reasons, uncovered } = this.marks[mark]!;
    this.lines.length = lines;
    // Cards that go back into hiding must not stay named in the reasons.
    if (uncovered !== this.uncovered) this.reasons.truncate(reasons);
    this.lowestMark = Math.min(this.lowestMark, this.lines.length);
    for (const { change, marks } of this.insisted) if (marks > mark) change();
  }
}

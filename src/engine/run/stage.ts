import { listed } from "../../../dsl/english/words.ts";
import type { Variable } from "../../../dsl/model/program.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import type { ContentError } from "../../pipeline/diagnostic.ts";
import type { Rules } from "../../pipeline/rules.ts";
import { settle } from "../automa/deliberate.ts";
import { constant, type Step } from "../compile/code.ts";
import { compileTemplate } from "../compile/compile-text.ts";
import { compileEnd } from "../compile/compile-verb.ts";
import { Frame } from "../compile/frame.ts";
import { DEFAULT_MAX_DECISIONS } from "../limits.ts";
import { Viewer } from "../present/viewer.ts";
import { seedRandom } from "../state/random.ts";
import { ACTOR, ENDING, FRAME, OPTIONS, RANDOM, SELF, TOP, WINNER } from "../state/registers.ts";
import { Table, type Seating } from "../state/table.ts";
import { Machine } from "./machine.ts";
import { doing, FINISH, telling } from "./operation.ts";

export interface Result {
  /** Seats, from 0. Several share a win; none is a draw. */
  readonly winners: number[];
  readonly scores: number[];
}

/** A part of what a stage runs: a rule, or something that compiles itself. */
export type ScriptPart = Rule | ((next: Step, frame: Frame) => Step) | undefined;

/** Holds a state that is not in the machine at the moment. */
export interface Parking {
  parked: Int32Array | undefined;
}

/**
 * The rules compiled for one seating, with the one machine that runs them. Its matches take turns on
 * the machine: one that is displaced keeps its state as a snapshot.
 */
export class Stage {
  readonly machine: Machine;
  readonly table: Table;
  private readonly opening: { readonly step: Step; readonly size: number };
  private readonly scoreOf: ((player: number) => number) | undefined;
  private occupant: Parking | undefined;
  private views: Viewer | undefined;

  /** After the game's setup and the automas', `script` runs in order: normally the game's play. */
  constructor(rules: Rules, seating: Seating, script: readonly ScriptPart[] = [rules.play]) {
    this.table = new Table(rules, seating);
    this.machine = new Machine(this.table);
    const frame = this.newFrame();
    const setups = seating.automas.map(
      (automa, seat): ScriptPart =>
        automa?.setup && ((next) => this.compileTopRule(automa.setup!, seat, next, frame)),
    );
    const announce: ScriptPart = (next) => telling(() => this.machine.recorder!.beginPlay(), next);
    const parts = seating.standIns
      ? []
      : [seating.isCompanion ? undefined : rules.setup, announce, ...setups, ...script];
    const step = parts.reduceRight<Step>(
      (next, part) =>
        typeof part === "function"
          ? part(next, frame)
          : part
            ? this.compileTopRule(part, 0, next, frame)
            : next,
      compileEnd({ args: [] }, undefined, frame),
    );
    this.opening = { step, size: frame.size };
    const { score } = rules;
    const query =
      score && this.compileQuery(score.me!, score.subject, (inner) => inner.compile(score.value!).run);
    this.scoreOf = query && ((player) => query(player, player));
  }

  /** Each reason why the game refuses this seating or these decks. It must be asked before any match begins. */
  refusals(): string[] {
    const { machine, table } = this;
    const reasons: string[] = [];
    try {
      for (const { me, value, wording } of table.rules.refusals) {
        const applies = this.compileQuery(me, undefined, (frame) => frame.compile(value!).run);
        const player = table.players.find(({ index }) => applies(index, 0) !== 0);
        if (!player) continue;
        // Nothing is shuffled yet, so nothing is secret.
        machine.viewer = 0;
        reasons.push(
          this.compileQuery(me, undefined, (frame) => compileTemplate(wording!, frame))(
            player.index,
            0,
          ).trim(),
        );
      }
    } catch (error) {
      // A later test may rely on what an earlier one refused.
      if (reasons.length === 0) throw error;
    }
    return reasons;
  }

  /** Puts `occupant`'s state in the machine; with none, frees the machine for a state that need not be kept. */
  occupy(occupant: Parking | undefined): void {
    if (this.occupant === occupant) return;
    if (this.occupant) this.occupant.parked = this.machine.snapshot();
    if (occupant?.parked) this.machine.s.set(occupant.parked);
    this.occupant = occupant;
  }

  /** Sets up a new match in the machine, and runs it to its first choice from outside. */
  begin(seed: number): void {
    this.start(seed);
    this.settle();
  }

  /** Takes an option, and runs to the next choice from outside. */
  choose(option: number): void {
    this.machine.refuel();
    this.machine.take(option);
    this.settle();
  }

  /** Like `begin`, but leaves automas waiting, for a caller that counts their decisions. */
  start(seed: number): void {
    const { machine, table, opening } = this;
    machine.s.set(machine.untouched);
    seedRandom(machine.s, RANDOM, seed);
    machine.refuel();
    machine.run(opening.step, table.stateEnd, table.stateEnd + opening.size);
  }

  /** Works out the waiting menu's options again, after the position was changed from outside. */
  reopen(): void {
    const { machine } = this;
    machine.refuel();
    machine.run(machine.menu!.open, machine.s[FRAME]!, machine.s[OPTIONS]!);
    this.settle();
  }

  /** Runs a rule above the waiting menu, if any. Gives false, and spoils the position, if it asks or ends the game. */
  interject(rule: Rule, seat: number): boolean {
    const { machine } = this;
    const { s, menu } = machine;
    const [frame, options] = [this.newFrame(), s[OPTIONS]!];
    let isFinished = false;
    const step = this.compileTopRule(
      rule,
      seat,
      doing(() => (isFinished = true), FINISH),
      frame,
    );
    machine.refuel();
    machine.run(step, s[TOP]!, s[TOP]! + frame.size);
    if (isFinished && menu) {
      // A menu of the rule's own, with nothing to decide, moves this.
      s[OPTIONS] = options;
      this.reopen();
    }
    return isFinished;
  }

  private settle(): void {
    if (!this.machine.hasAnswerers) return;
    settle(this.machine, { decisions: 0, choices: 0 }, DEFAULT_MAX_DECISIONS);
    if (this.machine.answerer) throw this.endlessDecisions();
  }

  endlessDecisions(): ContentError {
    const message = `${DEFAULT_MAX_DECISIONS} decisions were made with no person asked and no end to the game. The last was here.`;
    return this.machine.fault("endless-loop", this.machine.menu!.at, message, "What should end this?");
  }

  get viewer(): Viewer {
    return (this.views ??= new Viewer(this));
  }

  newFrame(): Frame {
    return new Frame(this.machine, this.machine.s[TOP]!);
  }

  /** A rule that has no caller. Its parameters, if any, are the players in seat order. */
  compileTopRule(rule: Rule, seat: number, next: Step, frame: Frame): Step {
    this.definePlayers(rule, seat, frame);
    return frame.compileBlock(rule.body, { next, stop: next, rule: rule.id });
  }

  definePlayers(rule: Rule, seat: number, frame: Frame): void {
    const { players } = this.table;
    frame.define(rule.me, constant(players[seat]!.index));
    rule.parameters.forEach(({ variable }, i) => frame.define(variable, constant(players[i]!.index)));
  }

  /** Something that is worked out between choices, for a player and a thing, above the state. */
  compileQuery<Answer>(
    me: Variable | undefined,
    subject: Variable | undefined,
    compile: (frame: Frame) => (fp: number, sp: number) => Answer,
  ): (player: number, thing: number) => Answer {
    const { machine } = this;
    const { s } = machine;
    const frame = this.newFrame();
    frame.define(me, frame.slotCode(ACTOR, true));
    frame.define(subject, frame.slotCode(SELF, true));
    const run = compile(frame);
    return (player, thing) => {
      const fp = s[TOP]!;
      s[fp + ACTOR] = player;
      s[fp + SELF] = thing;
      machine.refuel();
      return run(fp, fp + frame.size);
    };
  }

  /** The outcome of the finished match in the machine. */
  result(): Result {
    const winner = this.machine.s[WINNER]!;
    const { players } = this.table;
    const scores = players.map(({ index }) => this.scoreOf?.(index) ?? +(index === winner));
    const best = Math.max(...scores);
    const winners: number[] = [];
    for (let seat = 0; seat < players.length; seat++)
      if (winner !== 0 ? players[seat]!.index === winner : this.scoreOf && scores[seat] === best)
        winners.push(seat);
    return { winners, scores };
  }

  /** The outcome in words. */
  describeResult(): string {
    const { winners } = this.result();
    const names = listed(winners.map((seat) => this.table.players[seat]!.entry.name));
    const outcome =
      winners.length === 0
        ? "It is a draw."
        : winners.length === 1
          ? `${names} wins.`
          : `${names} share the win.`;
    return `The game is over${this.ending && `: ${this.ending}`}. ${outcome}`;
  }

  /** The reason that the rules gave for ending, if any. */
  get ending(): string {
    return this.table.texts[this.machine.s[ENDING]!]!;
  }
}

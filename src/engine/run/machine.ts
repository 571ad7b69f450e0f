import { listed } from "../../../dsl/english/words.ts";
import type { FaultCode, Site } from "../../../dsl/fault.ts";
import type { Rule, Trigger } from "../../../dsl/model/vocabulary.ts";
import { ContentError } from "../../pipeline/diagnostic.ts";
import type { TraceLine } from "../automa/compile-ranking.ts";
import type { Outcome } from "../automa/look-ahead.ts";
import type { Run, Step } from "../compile/code.ts";
import type { Routine } from "../compile/compile-routine.ts";
import type { SharedExpression } from "../compile/compile-shared.ts";
import type { FieldModifiers } from "../events/compile-modified.ts";
import type { Handler } from "../events/handlers.ts";
import { TimedModifiers } from "../events/timed-modifiers.ts";
import { MAX_NESTED_TESTS, MAX_STEPS } from "../limits.ts";
import type { StackMap } from "../redeal/stack-map.ts";
import { Geometry } from "../state/geometry.ts";
import { Payments } from "../state/payments.ts";
import { CHOOSER, FRAME, MENU, OPTION_COUNT, OPTIONS, TOP } from "../state/registers.ts";
import type { Table } from "../state/table.ts";
import { Zones } from "../state/zones.ts";
import type { Answerer, Menu, MenuBranch } from "./menu.ts";
import { FINISH } from "./operation.ts";
import { performerFor, type Perform } from "./perform.ts";
import type { Recorder } from "./recorder.ts";
import { sifterFor, type Sifter } from "./sift.ts";

/** A step that `goTo` has given its frame and stack. */
export type Leap = Step & { readonly isPlaced: true };

const STEPS_TO_FIND_LOOP = 1000;
/** An expression may go this far past the limit, so that a loop around it is blamed if there is one. */
const STEPS_OF_GRACE = MAX_STEPS / 10;

export interface StepOrigin {
  readonly rule: string;
  readonly at: Site;
}

/** Runs compiled rules on a table's memory. Where they wait is a menu's number, so a position is plain integers. */
export class Machine {
  readonly table: Table;
  readonly s: Int32Array;
  readonly zones: Zones;
  readonly payments: Payments;
  readonly sifter: Sifter;
  readonly perform: Perform;
  readonly stackEnd: number;
  readonly menus: (Menu | undefined)[] = [undefined];
  readonly routines: (Routine | undefined)[] = [];
  /** The steps at which calls return, each with what its caller keeps on the stack. */
  readonly resumptions: (StackMap & { readonly step: Step })[] = [];
  /** The large expressions compiled so far, with and without eyes. */
  readonly sharedExpressions = {
    limited: new Map<Rule, SharedExpression>(),
    allSeeing: new Map<Rule, SharedExpression>(),
  };
  /** Scratch, one for each thing, and all 0 between uses. */
  readonly marks: Uint8Array;
  /** The frame and the top of the stack for the next step. */
  fp = 0;
  sp = 0;
  fuel = MAX_STEPS;
  recorder: Recorder | undefined = undefined;
  /** If given, it gathers the effects, modifiers and prohibitions that have done something in real play. */
  coverage: Set<Rule | Trigger> | undefined = undefined;
  /** The player for whom text is being made, and whether making it read something hidden from them. */
  viewer = 0;
  peeked = false;
  /** The cards and parts with triggers, and the continuous modifiers by field; both made when first needed. */
  handlers: readonly Handler[] | undefined = undefined;
  readonly modifiers = new Map<string, FieldModifiers>();
  readonly timed: TimedModifiers;
  /** The state before any setup. */
  readonly untouched: Int32Array;
  /** Some code compiled so far acts in secret. */
  hasSecrets = false;
  /** Some menu compiled so far is answered by an automa or a list. */
  hasAnswerers = false;
  /** The player who is looking ahead, or 0; and where that is to stop. */
  trying = 0;
  boundary = 0;
  boundaries = 0;
  trialDepth = 0;
  /** The memory from before each trial that is under way. */
  readonly copies: Int32Array[] = [];
  /** For the decision under way at each depth of trial: what came of each option tried. */
  readonly outcomes: (Outcome[] | undefined)[] = [];
  /** While a decision is being explained: what its criteria left, and the zones whose cards it read. */
  trace: TraceLine[] | undefined = undefined;
  looked: Set<number> | undefined = undefined;

  /** The loops and calls met since the steps ran out. */
  private readonly overruns: StepOrigin[] = [];
  private nesting = 0;
  private grids: Geometry | undefined;

  constructor(table: Table) {
    this.table = table;
    this.s = table.memory;
    this.stackEnd = table.stackEnd;
    this.marks = new Uint8Array(table.things.length);
    this.zones = new Zones(table);
    this.payments = new Payments(table);
    this.sifter = sifterFor(this);
    this.perform = performerFor(this);
    this.zones.placeStartingCards();
    this.s[TOP] = table.stateEnd;
    this.timed = new TimedModifiers(this);
    this.untouched = this.snapshot();
  }

  get geometry(): Geometry {
    return (this.grids ??= new Geometry(this.table));
  }

  goTo(step: Step, fp: number, sp: number): Leap {
    this.fp = fp;
    this.sp = sp;
    return step as Leap;
  }

  run(step: Step, fp: number, sp: number): void {
    try {
      this.perform(step, fp, sp);
    } catch (error) {
      if (this.overruns.length === 0) throw error;
    }
    if (this.overruns.length > 0) throw this.endlessLoop();
  }

  /** Past the limit the rules run a little further, to show which go round. */
  overrun(origin: StepOrigin): void {
    if (this.overruns.push(origin) === STEPS_TO_FIND_LOOP) throw new RangeError("Too many steps.");
  }

  noteUse(rule: Rule | Trigger): void {
    if (this.trying === 0) this.coverage?.add(rule);
  }

  refuel(): void {
    this.fuel = MAX_STEPS;
  }

  get menu(): Menu | undefined {
    return this.menus[this.s[MENU]!];
  }

  /** Who answers the waiting menu, if that is not left to the outside. */
  get answerer(): Answerer | undefined {
    return this.menu?.answerers[this.table.seatOf(this.s[CHOOSER]!)];
  }

  /** The branch of an offered option, whose value this puts in its slot. */
  select(menu: Menu, fp: number, start: number, option: number): MenuBranch {
    const { s } = this;
    const { branches } = menu;
    const at = start + branches.length + option;
    let index = 0;
    while (at >= s[start + index]!) index++;
    const branch = branches[index]!;
    s[fp + branch.slot] = s[at]!;
    return branch;
  }

  /** Takes an option of a menu whose options lie at `start`, and gives the step that follows. */
  private enter(menu: Menu, fp: number, start: number, option: number, chooser: number): Step {
    const branch = this.select(menu, fp, start, option);
    if (this.recorder !== undefined) this.tellChoice(branch, fp, start, chooser);
    return branch.enter;
  }

  private tellChoice(branch: MenuBranch, fp: number, start: number, chooser: number): void {
    this.recorder!.take?.(branch, this.s[fp + branch.slot]!, chooser);
    if (branch.isAction)
      this.recorder!.say(() => `${this.table.things[chooser]!.entry.name}: ${branch.label(fp, start)}`);
  }

  /** Waits at a menu whose options lie up to `end`, or gives the step to carry on with if there is nothing to decide. */
  ask(menu: Menu, fp: number, end: number, chooser: number): Step {
    const { s } = this;
    const start = s[OPTIONS]!;
    const width = menu.branches.length;
    const count = end - start - width;
    s[start + width - 1] = end;
    if (count === menu.fewest) return menu.empty;
    if (count === 1 && !menu.asksAlways && !menu.answerers[this.table.seatOf(chooser)])
      return this.enter(menu, fp, start, 0, chooser);
    s[MENU] = menu.number;
    s[CHOOSER] = chooser;
    s[OPTION_COUNT] = count;
    s[FRAME] = fp;
    s[TOP] = end;
    return FINISH;
  }

  /** Answers the waiting menu with its n-th option, and runs to the next one. */
  take(option: number): void {
    const { s } = this;
    const fp = s[FRAME]!;
    const start = s[OPTIONS]!;
    this.run(this.enter(this.menu!, fp, start, option, s[CHOOSER]!), fp, start);
  }

  snapshot(): Int32Array {
    return this.s.slice(0, this.s[TOP]);
  }

  /** The thing if the player sees it, and otherwise nothing. Player 0 is the rules, which see all. */
  ifSeen(thing: number, player: number): number {
    if (player === 0) return thing;
    const zone = this.zones.zoneAround(thing);
    if (this.zones.isOpenTo(zone, player)) return (this.looked?.add(zone), thing);
    this.peeked = true;
    return 0;
  }

  /** Runs an expression in a frame at `fp`, from within another. These use the JavaScript stack, so they are limited. */
  nested(run: Run, fp: number, size: number, at: Site): number {
    if (this.nesting >= MAX_NESTED_TESTS) {
      const message = `Whether this can be done depends on more than ${MAX_NESTED_TESTS} effects in a row.`;
      throw this.fault("recursion", at, message, "Does an effect ask about itself?");
    }
    this.nesting++;
    try {
      return run(fp, this.within(fp + size, at));
    } finally {
      this.nesting--;
    }
  }

  /** Counts work done inside an expression against the limit of steps. */
  spend(steps: number, at: Site): void {
    if ((this.fuel -= steps) < -STEPS_OF_GRACE)
      throw this.fault("endless-loop", at, `This takes more than ${MAX_STEPS} steps to work out.`);
  }

  /** Gives `sp` back if it is within the stack. */
  within(sp: number, at: Site): number {
    if (sp <= this.stackEnd) return sp;
    const hint = "Does an effect resolve itself, or is a list far longer than meant?";
    throw this.fault("endless-loop", at, "The rules ran out of working memory here.", hint);
  }

  /** Counts a list that was pushed from `sp`, and gives its `end` back. */
  pushed(end: number, sp: number, at: Site): number {
    this.fuel -= (end - sp) >> 4;
    return this.within(end, at);
  }

  /** Gives a number back if it is a 32-bit integer. */
  checked(value: number, at: Site): number {
    if ((value | 0) === value) return value | 0;
    throw this.fault("arithmetic", at, `This comes to ${value}, but numbers are 32-bit integers.`);
  }

  fault(code: FaultCode, at: Site, message: string, hint?: string): ContentError {
    return new ContentError([{ code, at, message, hint }]);
  }

  private endlessLoop(): ContentError {
    const seen = this.overruns.splice(0);
    const { at } = seen.at(-1)!;
    const names = listed([...new Set(seen.map(({ rule }) => `"${rule}"`))]);
    return this.fault(
      "endless-loop",
      at,
      `The rules ran ${MAX_STEPS} steps without a choice, looping in ${names}.`,
      "What should end this loop?",
    );
  }
}

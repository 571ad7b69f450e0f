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
import { CHOOSER, FRAME, MENU, OPTIONS, TOP } from "../state/registers.ts";
import type { Table } from "../state/table.ts";
import { Zones } from "../state/zones.ts";
import type { Answerer, Menu, MenuBranch } from "./menu.ts";
import type { Recorder } from "./recorder.ts";

/** What a step returns when the rules wait for a choice, or are over. */
export const HALT = 0;

const STEPS_TO_FIND_LOOP = 1000;
/** An expression may go this far past the limit, so that a loop around it is blamed if there is one. */
const STEPS_OF_GRACE = MAX_STEPS / 10;

export interface StepOrigin {
  readonly rule: string;
  readonly at: Site;
}

/**
 * Runs compiled rules on a table's memory. A step calls the next directly, and comes back here only to
 * loop, call or return, giving the number of the step to go on with. So a position is plain integers.
 */
export class Machine {
  readonly table: Table;
  readonly s: Int32Array;
  readonly zones: Zones;
  readonly payments: Payments;
  readonly stackEnd: number;
  readonly menus: (Menu | undefined)[] = [undefined];
  readonly routines: (Routine | undefined)[] = [];
  /** By the step at which a call returns: what its caller keeps on the stack. */
  readonly resumptions = new Map<number, StackMap>();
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

  private readonly steps: Step[] = [() => HALT];
  private readonly origins: (StepOrigin | undefined)[] = [undefined];
  private nesting = 0;
  private grids: Geometry | undefined;

  constructor(table: Table) {
    this.table = table;
    this.s = table.memory;
    this.stackEnd = table.stackEnd;
    this.marks = new Uint8Array(table.things.length);
    this.zones = new Zones(table);
    this.payments = new Payments(table);
    this.zones.placeStartingCards();
    this.s[TOP] = table.stateEnd;
    this.timed = new TimedModifiers(this);
    this.untouched = this.snapshot();
  }

  get geometry(): Geometry {
    return (this.grids ??= new Geometry(this.table));
  }

  /** Numbers a step. It may be defined later, as a loop's start is after its end. */
  addStep(origin: StepOrigin | undefined, step: Step = this.steps[HALT]!): number {
    this.origins.push(origin);
    return this.steps.push(step) - 1;
  }

  defineStep(number: number, step: Step): void {
    this.steps[number] = step;
  }

  /** A step that goes to a numbered one by way of the run loop. */
  jumpTo(number: number): Step {
    return (fp, sp) => {
      this.fp = fp;
      this.sp = sp;
      return number;
    };
  }

  run(step: Step, fp: number, sp: number): void {
    const { steps } = this;
    for (let next = step(fp, sp); next !== HALT; next = steps[next]!(this.fp, this.sp))
      if (--this.fuel < 0) throw this.endlessLoop(next);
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

  /** Takes an option of a menu whose options lie at `start`, and carries on from it. */
  enter(menu: Menu, fp: number, start: number, option: number, chooser: number): number {
    const branch = this.select(menu, fp, start, option);
    this.recorder?.take?.(branch, this.s[fp + branch.slot]!, chooser);
    if (this.recorder !== undefined && branch.isAction)
      this.recorder.say(() => `${this.table.things[chooser]!.entry.name}: ${branch.label(fp, start)}`);
    return branch.enter(fp, start);
  }

  /** Answers the waiting menu with its n-th option, and runs to the next one. */
  take(option: number): void {
    this.chosen = option;
    this.run(this.resume, this.s[FRAME]!, this.s[OPTIONS]!);
  }

  private chosen = 0;
  private readonly resume: Step = (fp, start) =>
    this.enter(this.menu!, fp, start, this.chosen, this.s[CHOOSER]!);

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

  /** Gives a number back if it is a 32-bit integer. */
  checked(value: number, at: Site): number {
    if ((value | 0) === value) return value | 0;
    throw this.fault("arithmetic", at, `This comes to ${value}, but numbers are 32-bit integers.`);
  }

  fault(code: FaultCode, at: Site, message: string, hint?: string): ContentError {
    return new ContentError([{ code, at, message, hint }]);
  }

  /** Runs a little further to see which rules go round. */
  private endlessLoop(first: number): ContentError {
    const seen: StepOrigin[] = [];
    this.refuel();
    for (let next = first, i = 0; next !== HALT && i < STEPS_TO_FIND_LOOP && this.fuel > MAX_STEPS / 2; i++) {
      if (this.origins[next]) seen.push(this.origins[next]!);
      next = this.steps[next]!(this.fp, this.sp);
    }
    const { at } = seen.at(-1) ?? this.origins.findLast((origin) => origin)!;
    const names = listed([...new Set(seen.map(({ rule }) => `"${rule}"`))]);
    return this.fault(
      "endless-loop",
      at,
      `The rules ran ${MAX_STEPS} steps without a choice, looping in ${names}.`,
      "What should end this loop?",
    );
  }
}

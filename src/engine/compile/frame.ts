import { wholeOf, type Site } from "../../../dsl/fault.ts";
import type { Block, Term, Variable } from "../../../dsl/model/program.ts";
import { isSequence, type Kinds } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { MAX_INLINED_DEPTH, MAX_INLINED_RULES, PARTS_PER_STEP, UNCOUNTED_PARTS } from "../limits.ts";
import type { Holding, StackMap } from "../redeal/stack-map.ts";
import { Act } from "../run/act.ts";
import type { Machine } from "../run/machine.ts";
import { act, load, type Action } from "../run/operation.ts";
import { FRAME_HEADER } from "../state/registers.ts";
import type { Table } from "../state/table.ts";
import { assembled, createCode, known, LIVE, type Code, type Emit, type Step } from "./code.ts";
import { compileBlock } from "./compile-effect.ts";
import { compileTerm } from "./compile-term.ts";
import type { Exits } from "./flow.ts";
import { folded } from "./fold.ts";
import { emitBoth, Operand } from "./operand.ts";
import { remembered } from "./remember.ts";

/**
 * Compiles the code of one call frame. Verbs and small named expressions are compiled in place, into the
 * frame of their user. The compilers of single constructs recur through
 * this class rather than import each other, so their tables never depend on the order of loading.
 */
export class Frame {
  readonly machine: Machine;
  readonly table: Table;
  readonly s: Int32Array;
  /** Final only once all is compiled, so closures read it only when they run. */
  size = FRAME_HEADER;
  /** Whose sight limits the code being compiled: a face that they cannot see reads as nothing. */
  eyes: Code | undefined;
  /** The eyes of the game's own rules, which are limited only while someone looks ahead. */
  readonly rulesEyes: Code | undefined;
  /** In a criterion: the option of the waiting menu that stands for the candidate being judged. */
  trial: Code | undefined;
  /** The rules whose overrides are being compiled. */
  overridden: ReadonlySet<Rule> = new Set();
  /** Parts compiled in all, and those of the present piece of code that no step counts yet. */
  parts = 0;
  uncounted = 0;
  /** The fields that the code compiled so far reads through modifiers. */
  readonly modifiedFields = new Set<string>();
  private readonly variables = new Map<Variable, Code>();
  private readonly shadowed: [Variable, Code][][] = [];
  private readonly thingSlots = new Map<number, Kinds>();
  private holdings: readonly Holding[] = [];
  private inlined = 0;
  /** Free stack, for working out constants while a match is running below it. */
  readonly scratch: number;

  constructor(machine: Machine, scratch: number) {
    this.machine = machine;
    this.table = machine.table;
    this.s = machine.s;
    this.scratch = scratch;
    this.eyes = this.rulesEyes = machine.table.looksAhead
      ? assembled(this, (next) => act({ action: Act.Trying }, next), LIVE)
      : undefined;
  }

  newSlot(): number {
    return this.size++;
  }

  slotCode(slot: number, present = false): Code {
    const { s } = this;
    const code = createCode(
      (next) => load("slot", slot, next),
      (fp) => s[fp + slot]!,
      new Set([slot]),
    );
    return Object.assign(code, { slot, present });
  }

  operand(code: Code): Operand {
    return new Operand(code, this.machine);
  }

  define(variable: Variable | undefined, code: Code): void {
    if (!variable) return;
    const earlier = this.variables.get(variable);
    if (earlier) this.shadowed.at(-1)?.push([variable, earlier]);
    this.variables.set(variable, code);
    if (variable.type.is === "thing" && code.slot !== undefined)
      this.noteThing(code.slot, variable.type.kinds);
  }

  /** Names may share a slot, and the first is the one that it was made for. */
  noteThing(slot: number, kinds: Kinds): void {
    if (!this.thingSlots.has(slot)) this.thingSlots.set(slot, kinds);
  }

  /** Gives a variable a new slot, which the caller fills. */
  declare(variable: Variable, present = false): number {
    const slot = this.newSlot();
    const kinds = variable.type.is === "thing" ? variable.type.kinds : undefined;
    this.define(variable, known(this.slotCode(slot, present && !variable.changes), { kinds }));
    return slot;
  }

  /** A variable's value; for a list, its address. */
  variable(variable: Variable): Code {
    const code = this.variables.get(variable)!;
    // One that can change must not be mistaken for a steady slot that others may share.
    return variable.changes ? createCode(code.emit, code.run, code.reads) : code;
  }

  slotOf(variable: Variable): number {
    return this.variables.get(variable)!.slot!;
  }

  compile(term: Term): Code {
    const isList = isSequence(term.type);
    const outer = this.uncounted;
    this.uncounted = 1;
    this.parts++;
    let code = folded(compileTerm(term, this), isList, term.at, this);
    if (code.reads.size === 0) this.uncounted = 0;
    const counting = this.counting(term.at);
    if (counting) {
      const inner = code;
      const { emit, run } = assembled(this, (next) => act(counting, inner.emit(next)));
      code = known(code, { emit, run });
    }
    this.uncounted += outer;
    if (isList || code.reads.size !== 1 || term.op === "variable") return code;
    const slot = code.reads.values().next().value!;
    return this.thingSlots.has(slot) ? remembered(code, slot, this) : code;
  }

  /** If much code has gone uncounted, this counts it against the steps. */
  counting(at: Site): Action | undefined {
    if (this.uncounted <= UNCOUNTED_PARTS) return undefined;
    const n = Math.floor(this.uncounted / PARTS_PER_STEP);
    this.uncounted = 1;
    return { action: Act.Spend, n, at };
  }

  /** `declined` makes the choice that opens the block optional, and is where declining leads. */
  compileBlock(block: Block, exits: Exits, declined?: Step): Step {
    return compileBlock(block, exits, this, declined);
  }

  /** A frame for another call, compiled while the stack is in use up to `scratch`. */
  another(scratch = this.scratch): Frame {
    return new Frame(this.machine, scratch);
  }

  within<Result>(
    context: Partial<Pick<Frame, "eyes" | "trial" | "overridden">>,
    compile: () => Result,
  ): Result {
    const { eyes, trial, overridden } = this;
    Object.assign(this, context);
    const result = compile();
    Object.assign(this, { eyes, trial, overridden });
    return result;
  }

  /** Compiles code that runs while more lies on the stack. */
  holding<Result>(more: readonly Holding[], compile: () => Result): Result {
    const { holdings } = this;
    if (more.length > 0) this.holdings = [...holdings, ...more];
    const result = compile();
    this.holdings = holdings;
    return result;
  }

  get stackMap(): StackMap {
    return { thingSlots: this.thingSlots, holdings: this.holdings };
  }

  /** Numbers the step at which a call from here returns. */
  addResumption(step: Step): number {
    return this.machine.resumptions.push({ step, ...this.stackMap }) - 1;
  }

  /** Compiles a rule in place. An override can lead back into a rule, so its names are restored afterwards. */
  scoped<Result>(at: Site, compile: () => Result): Result {
    if (++this.inlined > MAX_INLINED_RULES || this.shadowed.length >= MAX_INLINED_DEPTH)
      throw this.machine.fault(
        "too-large",
        at,
        "With the automas' own rules written out, this is too large.",
      );
    this.shadowed.push([]);
    const result = compile();
    for (const [variable, code] of this.shadowed.pop()!.reverse()) this.variables.set(variable, code);
    return result;
  }

  /** The thing, or nothing if the present eyes cannot see it. */
  seen(thing: Code, kinds: Kinds): Code {
    if (!this.eyes || thing.seen || !this.table.facts.canHide(kinds)) return thing;
    const { eyes } = this;
    const emit: Emit = (next) =>
      eyes === this.rulesEyes
        ? thing.emit(act({ action: Act.SeenOnTrial }, next))
        : emitBoth(thing, eyes, act({ action: Act.Seen }, next));
    return assembled(this, emit, thing, eyes, LIVE);
  }

  origin(rule: Rule): Site {
    return wholeOf(rule.sources.main!);
  }
}

import { wholeOf, type Site } from "../../../dsl/fault.ts";
import type { Block, Term, Variable } from "../../../dsl/model/program.ts";
import { isSequence, kindsOf, type Kinds } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { ContentError } from "../../pipeline/diagnostic.ts";
import { MAX_INLINED_DEPTH, MAX_INLINED_RULES, PARTS_PER_STEP, UNCOUNTED_PARTS } from "../limits.ts";
import type { Holding, StackMap } from "../redeal/stack-map.ts";
import type { Machine, StepOrigin } from "../run/machine.ts";
import { FRAME_HEADER } from "../state/registers.ts";
import type { Table } from "../state/table.ts";
import { constant, LIVE, made, owning, type Code, type Run, type Step } from "./code.ts";
import { compileBlock } from "./compile-effect.ts";
import { compileTerm } from "./compile-term.ts";
import type { Exits } from "./flow.ts";
import { copyDown } from "./compile-list.ts";
import { Operand } from "./operand.ts";
import { remembered } from "./remember.ts";

/** Work allowed for finding one constant; anything dearer is left to be worked out in play. */
const FOLDING_STEPS = 200_000;

/** The values that must be put in slots before some code runs. */
export interface Binding {
  /** Fills the slots and gives the new top of the stack, since lists are kept on it. */
  readonly fill: Code | undefined;
  readonly slots: readonly number[];
  readonly lists: readonly Holding[];
}

/**
 * Compiles the code of one call frame. Verbs and small named expressions are compiled in place, into the
 * frame of their user. The compilers of single constructs recur through
 * this class rather than import each other, so their tables never depend on the order of loading.
 */
export class Frame {
  readonly machine: Machine;
  readonly table: Table;
  readonly s: Int32Array;
  /** Final only once all is compiled, so closures read it when they run. */
  size = FRAME_HEADER;
  /** Whose sight limits the code being compiled: a face that they cannot see reads as nothing. */
  eyes: Code | undefined;
  /** The eyes of the game's own rules, which are limited only while someone looks ahead. */
  readonly rulesEyes: Code | undefined;
  /** In a criterion: the option of the waiting menu that stands for the candidate being judged. */
  trial: Code | undefined;
  /** The rules whose overrides are being compiled. */
  overridden: ReadonlySet<Rule> = new Set();
  /** How many direct calls deep each step goes before it returns to the run loop. */
  readonly depths = new Map<Step, number>();
  deepest = 0;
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
  private readonly scratch: number;

  constructor(machine: Machine, scratch: number) {
    this.machine = machine;
    this.table = machine.table;
    this.s = machine.s;
    this.scratch = scratch;
    this.eyes = this.rulesEyes = machine.table.looksAhead ? made(() => machine.trying, LIVE) : undefined;
  }

  newSlot(): number {
    return this.size++;
  }

  slotCode(slot: number, present = false): Code {
    const { s } = this;
    return { run: (fp) => s[fp + slot]!, reads: new Set([slot]), slot, present };
  }

  operand(code: Code): Operand {
    return new Operand(code, this.s);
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
    this.define(variable, { ...this.slotCode(slot, present && !variable.changes), kinds });
    return slot;
  }

  /** A variable's value; for a list, its address. */
  variable(variable: Variable): Code {
    const code = this.variables.get(variable)!;
    // One that can change must not be mistaken for a steady slot that others may share.
    return variable.changes ? { run: code.run, reads: code.reads } : code;
  }

  slotOf(variable: Variable): number {
    return this.variables.get(variable)!.slot!;
  }

  compile(term: Term): Code {
    const isList = isSequence(term.type);
    const outer = this.uncounted;
    this.uncounted = 1;
    this.parts++;
    let code = this.folded(compileTerm(term, this), isList, term.at);
    if (code.reads.size === 0) this.uncounted = 0;
    const run = this.counted(code.run, term.at);
    if (run !== code.run) code = { ...code, run };
    this.uncounted += outer;
    if (isList || code.reads.size !== 1 || term.op === "variable") return code;
    const slot = code.reads.values().next().value!;
    return this.thingSlots.has(slot) ? remembered(code, slot, this.table) : code;
  }

  /** If much code has gone uncounted, `run` is what it comes to, and is made to count against the steps. */
  counted(run: Run, at: Site): Run {
    if (this.uncounted <= UNCOUNTED_PARTS) return run;
    const [{ machine }, steps] = [this, Math.floor(this.uncounted / PARTS_PER_STEP)];
    this.uncounted = 1;
    return (fp, sp) => (machine.spend(steps, at), run(fp, sp));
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
  addResumption(origin: StepOrigin | undefined, step: Step): number {
    const number = this.machine.addStep(origin, step);
    this.machine.resumptions.set(number, this.stackMap);
    return number;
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
    const { machine } = this;
    const [which, player] = [this.operand(thing), this.operand(this.eyes)];
    return made((fp, sp) => machine.ifSeen(which.get(fp, sp), player.get(fp, sp)), thing, this.eyes, LIVE);
  }

  origin(rule: Rule): Site {
    return wholeOf(rule.sources.main!);
  }

  /** Names values. Constants and steady slots are shared rather than copied. */
  bind(values: readonly (readonly [Variable | undefined, Code])[], at: Site): Binding {
    const { s, machine } = this;
    const slots: number[] = [];
    const lists: Holding[] = [];
    let fill: Code | undefined;
    for (const [variable, value] of values) {
      if (!variable) continue;
      const isList = isSequence(variable.type);
      const single = isList ? value.stored : value;
      if (single && !variable.changes && (single.constant ?? single.slot) !== undefined) {
        this.define(variable, single);
        continue;
      }
      const slot = this.declare(variable, value.present);
      slots.push(slot);
      const kinds = kindsOf(variable.type);
      if (isList && kinds.size > 0) lists.push({ sort: "list", slot, kinds });
      const { run } = value;
      const operand = single && this.operand(single);
      const store: Run = operand
        ? (fp, sp) => ((s[fp + slot] = operand.get(fp, sp)), sp)
        : (fp, sp) => {
            const end = machine.within(run(fp, sp + 1), at);
            s[sp] = end - sp - 1;
            s[fp + slot] = sp;
            return end;
          };
      const before = fill?.run;
      fill = before ? made((fp, sp) => store(fp, before(fp, sp)), fill!, value) : made(store, value);
    }
    return { fill, slots, lists };
  }

  /** An expression that runs with a binding's slots filled. */
  withBinding({ fill, slots }: Binding, body: Code, isList: boolean): Code {
    if (!fill || !slots.some((slot) => body.reads.has(slot))) return body;
    const { s } = this;
    const [prepare, { run }] = [fill.run, body];
    const single: Run = (fp, sp) => run(fp, prepare(fp, sp));
    const list: Run = (fp, sp) => {
      const start = prepare(fp, sp);
      const end = run(fp, start);
      return start === sp ? end : copyDown(s, start, end, sp);
    };
    return owning(slots, made(isList ? list : single, fill, body));
  }

  /** The list at the address that `address` gives. */
  storedList(address: Code, at: Site): Code {
    const { s, machine } = this;
    const where = address.run;
    const push: Run = (fp, sp) => {
      const list = where(fp, sp);
      const length = s[list]!;
      machine.within(sp + length, at);
      machine.fuel -= length >> 4;
      return copyDown(s, list + 1, list + 1 + length, sp);
    };
    return { ...made(push, address), stored: address };
  }

  /** The code's value as a constant, if it reads nothing. */
  folded(code: Code, isList: boolean, at: Site): Code {
    if (code.reads.size > 0 || (isList ? code.stored : code)?.constant !== undefined) return code;
    const { machine, table } = this;
    const { fuel } = machine;
    machine.fuel = FOLDING_STEPS;
    try {
      const sp = this.scratch + this.size;
      const result = code.run(this.scratch, sp);
      if (!isList) return constant(result);
      if (table.reserveSpare(result - sp))
        return this.constantList(table.storeList(this.s.subarray(sp, result)), at);
    } catch (error) {
      // The fault may be in a branch that never runs.
      if (!(error instanceof ContentError)) throw error;
    } finally {
      machine.fuel = fuel;
    }
    return made(code.run, LIVE);
  }

  private constantList(address: number, at: Site): Code {
    const { s } = this;
    const length = s[address]!;
    const [first, second] = [s[address + 1]!, s[address + 2]!];
    // An amount of one resource is by far the commonest.
    const pair: Run = (_, sp) => ((s[sp] = first), (s[sp + 1] = second), sp + 2);
    const stored = this.storedList(constant(address), at);
    return length === 2 ? { ...stored, run: pair } : stored;
  }
}

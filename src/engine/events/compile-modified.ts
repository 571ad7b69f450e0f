import { fieldsAt } from "../../../dsl/check/check-modifier.ts";
import type { Site } from "../../../dsl/fault.ts";
import type { Block, InstructionOf, TermOf } from "../../../dsl/model/program.ts";
import { valueOf, type Field, type Rule } from "../../../dsl/model/vocabulary.ts";
import { constant, LIVE, made, type Code, type Run, type Step } from "../compile/code.ts";
import { branch, storing } from "../compile/flow.ts";
import type { Frame } from "../compile/frame.ts";
import { Act } from "../run/act.ts";
import { act, FINISH, load, unlessZero } from "../run/operation.ts";
import type { Thing } from "../state/list-things.ts";
import { indexIn } from "../state/lists.ts";
import { ACTOR, CALLER_FRAME, RETURN_STEP, SELF } from "../state/registers.ts";
import { compileController } from "./responders.ts";

/** In a modifier's frame, the thing being read is `SELF` and its value so far is here. */
const VALUE = RETURN_STEP;
/** Likewise, the player whose sight limits the reading, or 0. */
const EYES = CALLER_FRAME;

/** One card's continuous changes to one field. */
export interface Modifier {
  readonly source: Rule;
  /** Where its card's zone is. */
  readonly zone: number;
  readonly worksAnywhere: boolean;
  readonly first: Step;
}

export interface FieldModifiers {
  /** By depth: all of them; then, for those that read the field themselves, the ones that do not; then none. */
  readonly layers: readonly (readonly Modifier[])[];
  readonly size: number;
  /** How many readings of the field are under way. */
  depth: number;
}

/** A field's value through its modifiers: those of the cards in play, then the timed ones. `thing` is in a slot or constant. */
export function compileModified(base: Code, thing: Code, field: Field, at: Site, frame: Frame): Code {
  const { s, machine, table } = frame;
  const [plain, which, { address }] = [frame.operand(base), frame.operand(thing), table.column(field.id)];
  const [min, max, { inPlayOfZone }] = [field.min ?? -Infinity, field.max ?? Infinity, table];
  const timed = table.timedModifiers === 0 ? undefined : machine.timed;
  const eyes = frame.operand(frame.eyes ?? constant(0));
  const isLimited = frame.eyes !== undefined;
  frame.modifiedFields.add(field.id);
  let own: FieldModifiers | undefined;
  const run: Run = (fp, sp) => {
    const subject = which.get(fp, sp);
    if (subject === 0) return 0;
    const printed = plain.get(fp, sp);
    own ??= modifiersOf(field.id, isLimited, frame, sp);
    const top = machine.within(sp + own.size, at);
    const player = eyes.get(fp, sp);
    machine.spend(own.layers[0]!.length >> 4, at);
    s[sp + EYES] = player;
    s[sp + SELF] = subject;
    s[sp + VALUE] = printed;
    if (own.depth < own.layers.length)
      try {
        for (const modifier of own.layers[own.depth++]!) {
          const zone = s[modifier.zone]!;
          if (
            (modifier.worksAnywhere ? zone : s[inPlayOfZone + zone]) === 0 ||
            !machine.zones.isOpenTo(zone, player)
          )
            continue;
          machine.spend(1, at);
          const before = s[sp + VALUE];
          machine.perform(modifier.first, sp, top);
          if (s[sp + VALUE] !== before) machine.noteUse(modifier.source);
        }
      } finally {
        own.depth--;
      }
    const value = timed
      ? machine.checked(timed.apply(address + subject, s[sp + VALUE]!), at)
      : s[sp + VALUE]!;
    return value === printed ? value : Math.min(max, Math.max(min, value));
  };
  return made(run, base, thing, frame.eyes ?? LIVE, LIVE);
}

/** Indexed by field, so that only the cards that could change it are asked. */
function modifiersOf(name: string, isLimited: boolean, caller: Frame, sp: number): FieldModifiers {
  const { machine, table } = caller;
  const key = `${name} ${isLimited}`;
  if (!machine.modifiers.has(key)) {
    const frame = caller.another(sp);
    if (isLimited) frame.eyes = frame.slotCode(EYES);
    const modifiers = table.things.flatMap((thing) =>
      [...thing.entry.kind.fields.values()].flatMap((field) => {
        const rule =
          field.holds === "modifier" ? (valueOf(thing.entry, field) as Rule | undefined) : undefined;
        frame.modifiedFields.clear();
        const first = rule && changes(rule.body, name) && compileModifier(rule, thing, name, frame);
        if (!first) return [];
        const zone = table.zoneOf + (thing.whole ?? thing).index;
        return {
          source: rule,
          zone,
          worksAnywhere: field.worksAnywhere ?? false,
          first,
          isCircular: frame.modifiedFields.has(name),
        };
      }),
    );
    machine.modifiers.set(key, {
      layers: [modifiers, modifiers.filter(({ isCircular }) => !isCircular)],
      size: frame.size,
      depth: 0,
    });
  }
  return machine.modifiers.get(key)!;
}

function changes(block: Block, name: string): boolean {
  return block.some((instruction) =>
    instruction.op === "if"
      ? changes(instruction.body, name) || changes(instruction.otherwise, name)
      : fieldsAt((instruction as InstructionOf<"builtin">).args[0]!)[0]!.id === name,
  );
}

function compileModifier(rule: Rule, source: Thing, name: string, frame: Frame): Step | undefined {
  frame.define(rule.subject, constant(source.index));
  frame.define(rule.me, frame.slotCode(ACTOR));
  const first = compileChanges(rule.body, name, FINISH, frame);
  if (first === FINISH) return undefined;
  return rule.usesMe ? storing(ACTOR, compileController(source, frame), first) : first;
}

/** It is `after` itself where the block comes to no change at all. */
function compileChanges(block: Block, name: string, after: Step, frame: Frame): Step {
  return block.reduceRight((next, instruction) => {
    if (!changes([instruction], name)) return next;
    if (instruction.op !== "if") return compileChange(instruction as InstructionOf<"builtin">, next, frame);
    return branch(
      frame.compile(instruction.condition),
      () => compileChanges(instruction.body, name, next, frame),
      () => compileChanges(instruction.otherwise, name, next, frame),
    );
  }, after);
}

function compileChange({ name, args, at }: InstructionOf<"builtin">, next: Step, frame: Frame): Step {
  const { s } = frame;
  const [place, amount] = [args[0]!, frame.compile(args[1]!)];
  if (name !== "set" && amount.constant === 0) return next;
  const store = act({ action: Act.Store, n: VALUE }, next);
  const sum = act({ action: name === "increase" ? Act.Add : Act.SubtractFrom, at }, store);
  const change = amount.emit(name === "set" ? store : load("slot", VALUE, sum));
  if (place.op === "map") {
    const isAmong = (fp: number, sp: number, end: number): number =>
      +(indexIn(s, sp, end, s[fp + SELF]!) >= 0);
    return frame
      .compile(place.source)
      .emit(act({ action: Act.Call, detail: isAmong }, unlessZero(change, next)));
  }
  const differs = act({ action: Act.Compare }, unlessZero(next, change));
  return frame.compile((place as TermOf<"field">).of).emit(load("slot", SELF, differs));
}

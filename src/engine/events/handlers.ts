import type { Site } from "../../../dsl/fault.ts";
import type { Rule, Timing } from "../../../dsl/model/vocabulary.ts";
import { constant, type Run } from "../compile/code.ts";
import { defineEventNames } from "../compile/compile-routine.ts";
import type { Frame } from "../compile/frame.ts";
import { STEPS_PER_TRIGGER_TEST } from "../limits.ts";
import type { Thing } from "../state/list-things.ts";
import { ACTOR } from "../state/registers.ts";
import { compileAbout, compileController, compileInPlay } from "./responders.ts";

interface Tests {
  readonly size: number;
  readonly respondent: Run;
  readonly isOptional: Run;
}

/** A card or part with a trigger. Its tests run in a frame of their own, compiled when first needed. */
export class Handler {
  readonly thing: Thing;
  /** The number of the effect that resolves it. */
  readonly effect: number;
  private tests: Tests | undefined;

  constructor(thing: Thing, effect: number) {
    this.thing = thing;
    this.effect = effect;
  }

  /** The player for whom it responds to the present event, or 0 if it does not. */
  respondent(caller: Frame, sp: number, at: Site): number {
    const tests = (this.tests ??= this.compile(caller.another(sp)));
    caller.machine.spend(STEPS_PER_TRIGGER_TEST, at);
    return caller.machine.nested(tests.respondent, sp, tests.size, at);
  }

  isOptional(player: number, caller: Frame, sp: number, at: Site): boolean {
    caller.s[sp + ACTOR] = player;
    return caller.machine.nested(this.tests!.isOptional, sp, this.tests!.size, at) !== 0;
  }

  private compile(frame: Frame): Tests {
    const { thing } = this;
    const { s, table } = frame;
    const { active, optional } = thing.entry.kind.response!;
    const { condition } = thing.entry.trigger!;
    const me = frame.slotCode(ACTOR, true);
    const controller = frame.operand(compileController(thing, frame));
    const isActive = frame.operand(
      active ? compileAbout(active, thing, me, frame) : compileInPlay(thing, frame),
    );
    if (condition) defineEventNames(condition, frame);
    const holds = frame.operand(condition ? compileAbout(condition, thing, me, frame) : constant(1));
    const isOptional = frame.operand(optional ? compileAbout(optional, thing, me, frame) : constant(0));
    // A card that works for nobody, such as a shared event, acts as the first player.
    const findPlayer: Run = (fp, sp) => (s[fp + ACTOR] = controller.get(fp, sp) || table.firstPlayer);
    const needsPlayer = active?.usesMe === true;
    const respondent: Run = (fp, sp) => {
      if (needsPlayer) findPlayer(fp, sp);
      if (isActive.get(fp, sp) === 0) return 0;
      if (!needsPlayer) findPlayer(fp, sp);
      return holds.get(fp, sp) !== 0 ? s[fp + ACTOR]! : 0;
    };
    return { size: frame.size, respondent, isOptional: (fp, sp) => isOptional.get(fp, sp) };
  }
}

/** Indexed by verb, so that a verb that no card in the match responds to costs nothing. */
export function handlersOf(verb: Rule, timing: Timing, { machine, table }: Frame): readonly Handler[] {
  machine.handlers ??= table.things.flatMap((thing) =>
    thing.entry.trigger ? new Handler(thing, table.encode(thing.entry.kind.response!.effect)) : [],
  );
  return machine.handlers.filter(
    ({ thing: { entry } }) => entry.trigger!.verb === verb && entry.trigger!.timing === timing,
  );
}

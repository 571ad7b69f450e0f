import { describeOwnText } from "../../../dsl/english/describe-effect.ts";
import { capitalised, spaced } from "../../../dsl/english/words.ts";
import type { Site } from "../../../dsl/fault.ts";
import { thingOf, type Type } from "../../../dsl/model/types.ts";
import type { Rule, Timing } from "../../../dsl/model/vocabulary.ts";
import { variableTerm } from "../../../dsl/terms.ts";
import { withBoundary } from "../automa/look-ahead.ts";
import {
  constant,
  EMPTY_LIST,
  LIVE,
  made,
  type Code,
  type Run,
  type Step,
  type Text,
} from "../compile/code.ts";
import { compileMenu } from "../compile/compile-menu.ts";
import { callRoutine, testRoutine } from "../compile/compile-routine.ts";
import { compileVariableText } from "../compile/compile-text.ts";
import { storing, type Exits } from "../compile/flow.ts";
import type { Frame } from "../compile/frame.ts";
import { wordsFor } from "../present/word-values.ts";
import type { Leap } from "../run/machine.ts";
import { backTo, doing, leaping, load, loop, unlessZero } from "../run/operation.ts";
import { indexIn } from "../state/lists.ts";
import { EVENT } from "../state/registers.ts";
import { handlersOf, type Handler } from "./handlers.ts";

/** A verb being done, as its triggers see it: slots that hold the verb, the actor and the arguments. */
export class VerbEvent {
  private readonly verb: Rule;
  private readonly at: Site;
  private readonly frame: Frame;
  private readonly record: number;
  private readonly outerSlot: number;
  private readonly heardSlot: number;
  /** Makes it the present event. */
  private readonly raise: (fp: number, sp: number) => void;

  /** The verb's parameters must already be bound. */
  constructor(verb: Rule, actor: Code, at: Site, frame: Frame) {
    const { s, table } = frame;
    const values = [
      constant(table.encode(verb)),
      actor,
      ...verb.parameters.map(({ variable }) => frame.variable(variable)),
    ];
    const operands = values.map((value) => frame.operand(value));
    const [record] = values.map(() => frame.newSlot()) as [number];
    for (const [i, { variable }] of verb.parameters.entries())
      if (variable.type.is === "thing") frame.noteThing(record + 2 + i, variable.type.kinds);
    this.verb = verb;
    this.at = at;
    this.frame = frame;
    this.record = record;
    this.outerSlot = frame.newSlot();
    this.heardSlot = frame.newSlot();
    this.reads = values;
    this.raise = (fp, sp) => {
      for (let i = 0; i < operands.length; i++) s[fp + record + i] = operands[i]!.get(fp, sp);
      s[fp + this.outerSlot] = s[EVENT]!;
      s[EVENT] = fp + record;
    };
  }

  private readonly reads: readonly Code[];

  /** Goes on to `next`, whose windows open only if the condition holds now. */
  heardIf(condition: Code, next: Step): Step {
    return storing(this.heardSlot, condition, next);
  }

  hasResponders(timing: Timing): boolean {
    return handlersOf(this.verb, timing, this.frame).length > 0;
  }

  /** Whether no card in play says "never" to it. */
  compileAllowed(): Code {
    const { frame, raise, outerSlot, at } = this;
    const { s } = frame;
    const handlers = handlersOf(this.verb, "never", frame);
    if (handlers.length === 0) return constant(1);
    const isAllowed: Run = (fp, sp) => {
      raise(fp, sp);
      const objector = handlers.find((handler) => handler.respondent(frame, sp, at) !== 0);
      if (objector) frame.machine.noteUse(objector.thing.entry.trigger!);
      s[EVENT] = s[fp + outerSlot]!;
      return +!objector;
    };
    return made(isAllowed, ...this.reads, LIVE);
  }

  /**
   * Resolves the triggers of one timing: the mandatory ones player by player, then each player's choice of
   * reactions. Each responds at most once. The first "instead" closes the window, and leads to `replaced`.
   */
  compileWindow(timing: Exclude<Timing, "never">, next: Step, replaced: Step): Step {
    const { frame, raise, outerSlot, heardSlot, record, at, verb } = this;
    const { s, machine, table } = frame;
    const handlers = handlersOf(verb, timing, frame);
    if (handlers.length === 0) return next;
    // On the stack: the players in turn order, then a mark for each handler that has responded.
    const [baseSlot, topSlot, turnSlot, playerSlot, pickSlot] = [
      frame.newSlot(),
      frame.newSlot(),
      frame.newSlot(),
      frame.newSlot(),
      frame.newSlot(),
    ];
    const seats = table.players.length;
    const close = (after: Step): Step =>
      doing((fp) => (s[EVENT] = s[fp + outerSlot]!), backTo(baseSlot, after));
    const isDue = (fp: number, sp: number, index: number, optional: boolean): boolean => {
      const handler = handlers[index]!;
      const player = s[fp + playerSlot]!;
      if (s[s[fp + baseSlot]! + seats + index] !== 0 || handler.respondent(frame, sp, at) !== player)
        return false;
      return (
        handler.isOptional(player, frame, sp, at) === optional &&
        testRoutine(handler.effect, player, handler.thing.index, frame, sp, at) !== 0
      );
    };
    const offer: Run = (fp, sp) => {
      for (let i = 0; i < handlers.length; i++)
        if (isDue(fp, sp, i, true)) s[sp++] = handlers[i]!.thing.index;
      return sp;
    };
    const picked = (fp: number): number =>
      handlers.findIndex(({ thing }) => thing.index === s[fp + pickSlot]);
    const closed = close(next);
    const rounds = loop(`${timing} ${verb.id}`, at, topSlot, (again) => {
      const { next: resolved, boundary } = withBoundary<Exits>(
        { next: timing === "instead" ? close(replaced) : again, stop: again, rule: verb.id },
        frame,
      );
      const resume = frame.addResumption(resolved);
      const respond = (fp: number, index: number): Leap => {
        const { thing, effect } = handlers[index]!;
        const card = thing.whole ?? thing;
        const player = s[fp + playerSlot]!;
        s[s[fp + baseSlot]! + seats + index] = 1;
        machine.recorder?.say(
          () => `${capitalised(wordsFor(card.index, thingOf(card.entry.kind), machine))} responds.`,
        );
        return callRoutine(effect, player, thing.index, resume, frame, fp, s[fp + topSlot]!, at);
      };
      const ask = this.compileReactions(
        timing,
        handlers,
        { offer: made(offer), slot: pickSlot, enter: leaping((fp) => respond(fp, picked(fp))) },
        playerSlot,
        doing((fp) => s[fp + turnSlot]!++, again),
        boundary,
      );
      return leaping((fp, sp) => {
        const order = s[fp + baseSlot]!;
        // Any response may have made a mandatory trigger due.
        for (let seat = 0; seat < seats; seat++) {
          s[fp + playerSlot] = s[order + seat]!;
          for (let i = 0; i < handlers.length; i++) if (isDue(fp, sp, i, false)) return respond(fp, i);
        }
        if (s[fp + turnSlot] === seats) return machine.goTo(closed, fp, sp);
        s[fp + playerSlot] = s[order + s[fp + turnSlot]!]!;
        return machine.goTo(ask, fp, sp);
      });
    });
    const pushOrder = this.compileTurnOrder();
    const open: Run = (fp, sp) => {
      raise(fp, sp);
      s[fp + baseSlot] = sp;
      if (!handlers.some((handler) => handler.respondent(frame, sp, at) !== 0)) return 0;
      const top = (s[fp + topSlot] = machine.within(sp + seats + handlers.length, at));
      s.fill(0, pushOrder(fp, sp, s[fp + record + 1]!), top);
      s[fp + turnSlot] = 0;
      return 1;
    };
    return load("slot", heardSlot, unlessZero(made(open).emit(unlessZero(rounds, closed)), next));
  }

  private compileReactions(
    timing: Timing,
    handlers: readonly Handler[],
    branch: { offer: Code; slot: number; enter: Step },
    playerSlot: number,
    pass: Step,
    boundary: number | undefined,
  ): Step {
    const { frame, at } = this;
    const { s, machine, table } = frame;
    const type: Type = { is: "thing", kinds: new Set(handlers.map(({ thing }) => thing.entry.kind)) };
    const variable = { name: "me", type: thingOf(table.rules.vocabulary.player) };
    frame.define(variable, frame.slotCode(playerSlot, true));
    const me = variableTerm(variable, at);
    const label = (fp: number): string => {
      const { entry, whole } = table.things[s[fp + branch.slot]!]!;
      const card = whole?.index ?? s[fp + branch.slot]!;
      const name = wordsFor(card, thingOf((whole?.entry ?? entry).kind), machine);
      return machine.zones.isSeenBy(card, machine.viewer) ? `${name}: ${describeOwnText(entry)}` : name;
    };
    const branches = [{ ...branch, id: "react", type, label, isAction: false }];
    return compileMenu(
      {
        question: { me, purpose: "react" },
        at,
        branches,
        defaultPrompt: this.compilePrompt(timing),
        empty: pass,
        declined: pass,
        exits: { boundary },
      },
      frame,
    );
  }

  private compilePrompt(timing: Timing): Text {
    const { verb, at, frame } = this;
    const things = verb.parameters
      .filter(({ variable }) => variable.type.is === "thing")
      .map(({ variable }) => compileVariableText(variable, at, frame));
    const event = `${timing === "instead" ? "instead of" : timing} "${spaced(verb.id)}"`;
    return (fp, sp) => {
      const named = things.map((thing) => thing(fp, sp)).join(", ");
      return `React ${event}${named && ` (${named})`}?`;
    };
  }

  /** Pushes the players in the game's turn order, and any that it leaves out clockwise from the actor. */
  private compileTurnOrder(): (fp: number, sp: number, actor: number) => number {
    const { frame } = this;
    const { s, table } = frame;
    const { turnOrder } = table.rules;
    const [first, seats] = [table.firstPlayer, table.players.length];
    const pushGiven = (turnOrder ? frame.compile(turnOrder.value!) : EMPTY_LIST).run;
    return (fp, sp, actor) => {
      let end = pushGiven(fp, sp);
      for (let i = 0; i < seats; i++) {
        const player = first + ((Math.max(0, actor - first) + i) % seats);
        if (indexIn(s, sp, end, player) < 0) s[end++] = player;
      }
      return end;
    };
  }
}

import type {
  Block,
  Branch,
  Instruction,
  InstructionOf,
  Question,
  TermOf,
} from "../../../dsl/model/program.ts";
import { kindsOf } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { Act } from "../run/act.ts";
import { act } from "../run/operation.ts";
import { allWithBindings, bind, type Binding } from "./binding.ts";
import { assembled, constant, EMPTY_LIST, LIVE, made, type Code, type Emit, type Run } from "./code.ts";
import { compileCallPossible } from "./compile-call.ts";
import { compileConvertible } from "./compile-exchange.ts";
import { readStored } from "./compile-field.ts";
import { compileFilter } from "./compile-filter.ts";
import { compileOptions } from "./compile-list.ts";
import { anyOf, conjunction, hasMembers, isAtMostZero, isZero } from "./compile-logic.ts";
import { testRoutine } from "./compile-routine.ts";
import type { Frame } from "./frame.ts";
import { emitBoth, type Operand } from "./operand.ts";
import { compilePurse, compileShortfall, either, knownLength } from "./values.ts";

const ALWAYS = constant(1);

/**
 * Whether an effect can be begun: the requirements that open it hold, and so does its first other step.
 * Nothing is searched; the rest of an effect is done as far as possible.
 */
export function compilePossible(block: Block, frame: Frame): Code {
  const opening: (Code | Binding)[] = [];
  for (const instruction of block) {
    if (instruction.op === "require") opening.push(frame.compile(instruction.condition));
    else if (instruction.op === "let")
      opening.push(bind([[instruction.variable, frame.compile(instruction.value)]], instruction.at, frame));
    else if (instruction.op !== "builtin" || instruction.name !== "say") {
      opening.push(compileFirstStep(instruction, frame));
      break;
    }
  }
  return allWithBindings(opening, frame);
}

function compileFirstStep(instruction: Instruction, frame: Frame): Code {
  switch (instruction.op) {
    case "group":
      return compilePossible(instruction.body, frame);
    case "if":
      return either(
        frame.compile(instruction.condition),
        () => compilePossible(instruction.body, frame),
        () => compilePossible(instruction.otherwise, frame),
        frame,
      );
    case "repeat":
      return instruction.times && !instruction.question
        ? either(
            isAtMostZero(frame.compile(instruction.times), frame),
            () => ALWAYS,
            () => compilePossible(instruction.body, frame),
            frame,
          )
        : ALWAYS;
    case "choose":
      return hasMembers(frame.compile(instruction.offered ?? instruction.list), frame);
    case "roll":
      return hasMembers(frame.compile(instruction.list), frame);
    case "menu":
      return anyOf(
        instruction.branches,
        (branch) =>
          isOffered(
            frame.scoped(instruction.at, () => compileOffer(branch, instruction.question, frame)),
            frame,
          ),
        frame,
      );
    case "call":
      return compileCallPossible(instruction, frame);
    case "builtin":
      return compileBuiltinPossible(instruction, frame);
    default:
      return ALWAYS;
  }
}

function compileBuiltinPossible(instruction: InstructionOf<"builtin">, frame: Frame): Code {
  const { name, args, me, at } = instruction;
  if (name === "convert") return compileConvertible(instruction, frame);
  if (name === "pay") {
    const [price, purse] = [frame.compile(args[0]!), compilePurse(me!, frame)];
    const isShort = compileIsShort(price, purse, frame);
    const length = knownLength(price, frame);
    return anyOf(length ? [length, isShort] : [isShort], (amount) => isZero(amount, frame), frame);
  }
  if (name === "create") {
    const token = frame.compile(args[0]!);
    return made((fp, sp) => +(frame.table.spareCopyOf(token.run(fp, sp)) !== 0), token, LIVE);
  }
  if (name !== "do") return ALWAYS;
  const { s } = frame;
  const { card, effect, slot } = compileEffectField(args[0] as TermOf<"field">, frame);
  const player = frame.compile(me!);
  const [which, actor] = [frame.operand(card), frame.operand(player)];
  const isPossible: Run = (fp, sp) => {
    s[fp + slot] = which.get(fp, sp);
    const number = effect.get(fp, sp);
    return number === 0 ? 0 : testRoutine(number, actor.get(fp, sp), s[fp + slot]!, frame, sp, at);
  };
  return made(isPossible, card, player, LIVE);
}

function compileIsShort(price: Code, purse: Code, frame: Frame): Code {
  const { stored } = price;
  if (stored) {
    const emit: Emit = (next) => emitBoth(purse, stored, act({ action: Act.Shortfall }, next));
    return assembled(frame, emit, price, purse, LIVE);
  }
  const missing = compileShortfall(price, purse, frame);
  return made((fp, sp) => +(missing(fp, sp) > 0), price, purse, LIVE);
}

/** For `do FIELD of CARD`: the card, and the number of its effect once the card is in `slot`. */
export function compileEffectField(
  { of, fields }: TermOf<"field">,
  frame: Frame,
): { card: Code; slot: number; effect: Operand } {
  const slot = frame.newSlot();
  return {
    card: frame.compile(of),
    slot,
    effect: frame.operand(readStored(fields[0]!.id, frame.slotCode(slot), kindsOf(of.type), frame)),
  };
}

/** What a branch of a menu offers: the members of a list, or one option under a condition. */
export type Offer = { readonly list: Code; readonly slot: number } | { readonly condition: Code };

export function compileOffer(branch: Branch, { me }: Question, frame: Frame): Offer {
  if (branch.sort === "effect") return { condition: compilePossible(branch.body, frame) };
  frame.define(branch.rule.me, frame.compile(me));
  return frame.within({ eyes: frame.rulesEyes }, () => compileActionOffer(branch.rule, frame));
}

function compileActionOffer(rule: Rule, frame: Frame): Offer {
  const { when, each } = rule.action!;
  const allowed = when ? frame.compile(when) : ALWAYS;
  if (!each) return { condition: conjunction(allowed, () => compilePossible(rule.body, frame), frame) };
  const candidates = compileOptions(each.list, frame);
  const slot = frame.declare(each.variable, true);
  const possible = compileFilter(candidates, slot, compilePossible(rule.body, frame), each.list.at, frame);
  return {
    list: either(
      allowed,
      () => possible,
      () => EMPTY_LIST,
      frame,
    ),
    slot,
  };
}

function isOffered(offer: Offer, frame: Frame): Code {
  return "list" in offer ? hasMembers(offer.list, frame) : offer.condition;
}

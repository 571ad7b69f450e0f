import type { Site } from "../../../dsl/fault.ts";
import type { Arguments, Term, TermOf, Variable } from "../../../dsl/model/program.ts";
import { isSequence, kindsOf, type Kinds } from "../../../dsl/model/types.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { FIRST } from "../state/registers.ts";
import { constant, LIVE, made, type Code } from "./code.ts";
import { compileField, readColumn } from "./compile-field.ts";
import { compileChain, compileFilter } from "./compile-filter.ts";
import { FUNCTION_CODE } from "./compile-function.ts";
import { compileListLiteral, compileMap } from "./compile-list.ts";
import { OPERATOR_CODE } from "./compile-operator.ts";
import { compilePossible } from "./compile-possible.ts";
import type { Binding, Frame } from "./frame.ts";

/** Use `frame.compile`, which also works out constants. */
export function compileTerm(term: Term, frame: Frame): Code {
  const { table, s, machine } = frame;
  const { at } = term;
  switch (term.op) {
    case "constant":
      return constant(term.value);
    case "text":
      return constant(table.textId(term.value));
    case "game":
      return constant(table.game.index);
    case "entry":
      return constant(table.thingOf(term.entry).index);
    case "option":
      return constant(table.encode(table.seating.settings.get(term.option) ?? term.option.default));
    case "variable": {
      const value = frame.variable(term.variable);
      return isSequence(term.type) ? frame.storedList(value, at) : value;
    }
    case "field":
      return compileField(term, frame);
    case "holding":
      return readColumn(compilePurse(term.player, frame), frame.compile(term.resource), true, frame);
    case "every": {
      const members = table.things
        .filter(({ entry }) => term.kinds.has(entry.kind))
        .map(({ index }) => index);
      return made((_, sp) => (s.set(members, sp), machine.within(sp + members.length, at)));
    }
    case "is_a":
      return compileKindTest(frame.compile(term.value), term.kinds, frame, frame.guarded);
    case "narrow":
      return compileNarrow(term, frame);
    case "contents": {
      const zone = frame.compile(term.zone);
      const first = readColumn(constant(FIRST), zone, true, frame);
      return { ...compileChain(first, constant(table.nextOf), at, frame), zone };
    }
    case "list":
      return compileListLiteral(term, frame);
    case "filter": {
      const source = frame.compile(term.source);
      const slot = frame.declare(term.subject, true);
      return compileFilter(source, slot, frame.compile(term.condition), at, frame);
    }
    case "map":
      return compileMap(term, frame);
    case "conditional":
      return either(
        frame.compile(term.condition),
        () => frame.compile(term.whenTrue),
        () => frame.compile(term.whenFalse),
      );
    case "operator":
      return OPERATOR_CODE[term.name](term, frame);
    case "function":
      return FUNCTION_CODE[term.name](term, frame);
    case "apply": {
      const binding = bindArguments(term.rule, term, at, frame);
      return frame.withBinding(binding, frame.compile(term.rule.value!), isSequence(term.type));
    }
    case "can":
      return compilePossible(term.effect, frame);
    case "template":
    case "test":
      throw new Error(`A ${term.op} is compiled by the built-in that takes it.`);
  }
}

export function bindArguments(rule: Rule, { args, me }: Arguments, at: Site, frame: Frame): Binding {
  const values = rule.parameters.map(({ variable }, i): [Variable, Code] => [
    variable,
    frame.compile(args[i]!),
  ]);
  return frame.bind([...values, [me && rule.me, me ? frame.compile(me) : constant(0)]], at);
}

/** Compiles only the side that a constant condition leaves. */
export function either(condition: Code, whenTrue: () => Code, whenFalse: () => Code): Code {
  if (condition.constant !== undefined) return condition.constant ? whenTrue() : whenFalse();
  const [a, b] = [whenTrue(), whenFalse()];
  const [test, yes, no] = [condition.run, a.run, b.run];
  return made((fp, sp) => (test(fp, sp) !== 0 ? yes(fp, sp) : no(fp, sp)), condition, a, b);
}

/** The address from which a player's holdings lie, by resource. */
export function compilePurse(player: Term, frame: Frame): Code {
  return readColumn(constant(frame.table.purseOf), frame.compile(player), false, frame);
}

export function compileKindTest(thing: Code, kinds: Kinds, frame: Frame, guarded = false): Code {
  const { s, table, machine } = frame;
  const matches = Uint8Array.from([0, ...table.kinds.map((kind) => +kinds.has(kind))]);
  const [which, column] = [thing.run, table.kindOf];
  if (guarded) return made((fp, sp) => matches[s[column + machine.ifSeen(which(fp, sp))]!]!, thing, LIVE);
  return made((fp, sp) => matches[s[column + which(fp, sp)]!]!, thing);
}

function compileNarrow({ value, type, at }: TermOf<"narrow">, frame: Frame): Code {
  const { s } = frame;
  const source = frame.compile(value);
  const slot = frame.newSlot();
  const test = compileKindTest(frame.slotCode(slot), kindsOf(type), frame);
  if (type.is === "list") return compileFilter(source, slot, test, at, frame);
  const [thing, passes] = [source.run, test.run];
  return made((fp, sp) => ((s[fp + slot] = thing(fp, sp)), passes(fp, sp) * s[fp + slot]!), source);
}

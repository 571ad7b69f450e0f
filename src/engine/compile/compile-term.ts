import type { Term, TermOf } from "../../../dsl/model/program.ts";
import { isSequence, kindsOf } from "../../../dsl/model/types.ts";
import { byVersion } from "../automa/compile-override.ts";
import { compileSupposing } from "../events/compile-supposing.ts";
import { load, unlessZero } from "../run/operation.ts";
import { FIRST } from "../state/registers.ts";
import { bindArguments, withBinding } from "./binding.ts";
import { assembled, constant, known, made, owning, type Code, type Emit } from "./code.ts";
import { compileField } from "./compile-field.ts";
import { compileChain, compileFilter } from "./compile-filter.ts";
import { FUNCTION_CODE } from "./compile-function.ts";
import { compileListLiteral, compileMap } from "./compile-list.ts";
import { OPERATOR_CODE } from "./compile-operator.ts";
import { compilePossible } from "./compile-possible.ts";
import { compileValueOf } from "./compile-shared.ts";
import { storing } from "./flow.ts";
import type { Frame } from "./frame.ts";
import { compileKindTest, compilePurse, compileSeen, either, readColumn, storedList } from "./values.ts";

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
      return isSequence(term.type) ? storedList(value, at, frame) : value;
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
      return compileKindTest(compileSeen(term.value, frame), term.kinds, frame);
    case "narrow":
      return compileNarrow(term, frame);
    case "contents": {
      const zone = frame.compile(term.zone);
      const first = readColumn(constant(FIRST), zone, true, frame);
      return known(compileChain(first, constant(table.nextOf), at, frame), { zone });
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
        frame,
      );
    case "operator":
      return OPERATOR_CODE[term.name](term, frame);
    case "function":
      return FUNCTION_CODE[term.name](term, frame);
    case "apply":
      return frame.scoped(at, () => {
        const binding = bindArguments(term.rule, term, at, frame);
        const value = byVersion(term.rule, frame, (version) => compileValueOf(version, at, frame), either);
        return withBinding(binding, value, isSequence(term.type), frame);
      });
    case "priority":
      return constant(table.encode(term.rule));
    case "supposing":
      return compileSupposing(term, frame);
    case "can":
      return compilePossible(term.effect, frame);
    case "template":
    case "test":
      throw new Error(`A ${term.op} is compiled by the built-in that takes it.`);
  }
}

function compileNarrow({ value, type, at }: TermOf<"narrow">, frame: Frame): Code {
  const source = frame.compile(value);
  const slot = frame.newSlot();
  const test = compileKindTest(frame.seen(frame.slotCode(slot), kindsOf(value.type)), kindsOf(type), frame);
  if (type.is === "list") return compileFilter(source, slot, test, at, frame);
  const emit: Emit = (next) =>
    storing(slot, source, test.emit(unlessZero(load("slot", slot, next), load("constant", 0, next))));
  return owning([slot], assembled(frame, emit, source, test));
}

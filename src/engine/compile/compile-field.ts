import type { TermOf, Variable } from "../../../dsl/model/program.ts";
import { isSequence, isWithin, kindsOf, type Kinds } from "../../../dsl/model/types.ts";
import type { Field } from "../../../dsl/model/vocabulary.ts";
import { compileModified } from "../events/compile-modified.ts";
import { bind, withBinding } from "./binding.ts";
import { constant, EMPTY_LIST, known, made, type Code } from "./code.ts";
import { compileValueOf } from "./compile-shared.ts";
import type { Frame } from "./frame.ts";
import { compileKindTest, either, readColumn, storedList } from "./values.ts";

export function compileField(term: TermOf<"field">, frame: Frame): Code {
  const { fields, at } = term;
  const isList = isSequence(term.type);
  const kinds = kindsOf(term.of.type);
  const name = fields[0]!.id;
  const stored = (thing: Code): Code => {
    const modified = fields.find((field) => field.modified);
    if (modified) {
      const bound: Variable = { name: "it", type: term.of.type };
      const held = bind([[bound, frame.seen(thing, kinds)]], at, frame);
      const subject = known(frame.variable(bound), { seen: true });
      return withBinding(
        held,
        compileModified(readStored(name, subject, kinds, frame), subject, modified, at, frame),
        false,
        frame,
      );
    }
    const value = readStored(name, thing, kinds, frame);
    return isList ? storedList(value, at, frame) : value;
  };
  if (!fields.some(({ derived }) => derived)) return stored(frame.compile(term.of));

  const subject: Variable = { name: "it", type: term.of.type };
  const me = term.me && frame.compile(term.me);
  const binding = bind([[subject, frame.compile(term.of)]], at, frame);
  const thing = frame.variable(subject);
  const derive = (remaining: readonly Field[]): Code => {
    const [field, ...others] = remaining;
    if (!field)
      return fields.every(({ derived }) => derived) ? (isList ? EMPTY_LIST : constant(0)) : stored(thing);
    const rule = field.derived;
    if (!rule) return derive(others);
    const own = kindsOf(rule.subject!.type);
    const applies = thing.present && isWithin(kinds, own) ? constant(1) : compileKindTest(thing, own, frame);
    return either(
      applies,
      () => {
        frame.define(rule.subject, known(thing, { present: true }));
        if (me) frame.define(rule.me, me);
        return compileValueOf(rule, at, frame);
      },
      () => derive(others),
      frame,
    );
  };
  const given = frame.table.seating.standIns
    ? readColumn(constant(frame.table.givenColumn(name)), thing, true, frame)
    : constant(0);
  return withBinding(
    binding,
    either(
      given,
      () => stored(thing),
      () => derive(fields),
      frame,
    ),
    isList,
    frame,
  );
}

/** A field's stored value, which is 0 for a thing that has no such field. */
export function readStored(name: string, thing: Code, kinds: Kinds, frame: Frame): Code {
  const { table } = frame;
  const { address, span, live } = table.column(name);
  let index = frame.seen(thing, kinds);
  const shared = live || index !== thing ? undefined : table.facts.sharedValue(address, thing.kinds ?? kinds);
  if (shared === 0 || (shared !== undefined && thing.present)) return constant(shared);
  if (table.spanOf(kinds) > span) {
    const which = index.run;
    index = made((fp, sp) => {
      const found = which(fp, sp);
      return found < span ? found : 0;
    }, index);
  }
  return readColumn(constant(address), index, live, frame);
}

import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { constant, type Code } from "../compile/code.ts";
import type { Frame } from "../compile/frame.ts";
import { readColumn } from "../compile/values.ts";

/**
 * Compiles the version of a rule that applies to whoever acts: an automa's own, or the game's. Within an
 * automa's version, the rule's name means the game's. Its parameters must already be bound.
 */
export function byVersion<Compiled>(
  rule: Rule,
  frame: Frame,
  compile: (version: Rule) => Compiled,
  choose: (condition: Code, whenTrue: () => Compiled, whenFalse: () => Compiled, frame: Frame) => Compiled,
): Compiled {
  const { table, overridden } = frame;
  const versions = overridden.has(rule)
    ? []
    : table.seating.automas.map((automa) => automa?.overrides.get(rule));
  const from = ([version, ...others]: readonly Rule[]): Compiled => {
    if (!version) return compile(rule);
    const applies = table.seatColumn(versions.map((each) => each === version));
    const own = (): Compiled =>
      frame.within({ overridden: new Set([...overridden, rule]) }, () => compile(version));
    return choose(
      readColumn(constant(applies), frame.variable(rule.me!), false, frame),
      own,
      () => from(others),
      frame,
    );
  };
  return from([...new Set(versions)].filter((version) => version !== undefined));
}

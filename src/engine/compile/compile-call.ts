import type { InstructionOf } from "../../../dsl/model/program.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { byVersion } from "../automa/compile-override.ts";
import { VerbEvent } from "../events/compile-event.ts";
import { bindArguments, withBinding } from "./binding.ts";
import { constant, type Code, type Step } from "./code.ts";
import { allOf, conjunction, isSomething } from "./compile-logic.ts";
import { compilePossible } from "./compile-possible.ts";
import { branch, type Flow } from "./flow.ts";
import type { Frame } from "./frame.ts";
import { either } from "./values.ts";

type Call = InstructionOf<"call">;

/** A game's own verb, compiled in place, between the windows in which cards may respond to it. */
export function compileCall(call: Call, { next, abort }: Flow, frame: Frame): Step {
  const { rule, at } = call;
  return frame.scoped(at, () => {
    const binding = bindArguments(rule, call, at, frame);
    const event = eventOf(call, frame);
    const whole = (): Step => {
      const done = event?.compileWindow("after", next, next) ?? next;
      const body = (version: Rule): Step =>
        frame.compileBlock(version.body, { next: done, stop: done, abort, rule: rule.id });
      const doing = byVersion(rule, frame, body, branch);
      if (!event) return doing;
      // A verb that cannot be begun is no event, and what happens before it can leave it so.
      const judged = (step: Step): Step => event.heardIf(compileOpening(rule, frame), step);
      const begun = event.hasResponders("before") ? judged(doing) : doing;
      return judged(event.compileWindow("instead", event.compileWindow("before", begun, next), next));
    };
    return frame.within({ eyes: frame.rulesEyes }, () => {
      const happens = conjunction(
        compileHasArguments(rule, frame),
        () => event?.compileAllowed() ?? constant(1),
        frame,
      );
      return binding.fill(
        branch(
          happens,
          () => frame.holding(binding.lists, whole),
          () => abort ?? next,
        ),
      );
    });
  });
}

export function compileCallPossible(call: Call, frame: Frame): Code {
  const { rule, at } = call;
  return frame.scoped(at, () => {
    const binding = bindArguments(rule, call, at, frame);
    const possible = frame.within({ eyes: frame.rulesEyes }, () =>
      compileBeginnable(rule, eventOf(call, frame), frame),
    );
    return withBinding(binding, possible, false, frame);
  });
}

function eventOf({ rule, me, at }: Call, frame: Frame): VerbEvent | undefined {
  // An automa's version of a verb and the original that it calls are one event.
  return rule.isEvent && !frame.overridden.has(rule)
    ? new VerbEvent(rule, me ? frame.variable(rule.me!) : constant(0), at, frame)
    : undefined;
}

function compileBeginnable(rule: Rule, event: VerbEvent | undefined, frame: Frame): Code {
  return conjunction(
    conjunction(compileHasArguments(rule, frame), () => compileOpening(rule, frame), frame),
    () => event?.compileAllowed() ?? constant(1),
    frame,
  );
}

function compileOpening(rule: Rule, frame: Frame): Code {
  return byVersion(rule, frame, (version) => compilePossible(version.body, frame), either);
}

/** A verb that is given `nothing` for a thing is not done, unless `nothing` is that parameter's default. */
function compileHasArguments({ parameters }: Rule, frame: Frame): Code {
  const needed = parameters.filter(
    (parameter) => parameter.variable.type.is === "thing" && parameter.default?.op !== "constant",
  );
  return allOf(needed, ({ variable }) => isSomething(frame.variable(variable), frame), frame);
}

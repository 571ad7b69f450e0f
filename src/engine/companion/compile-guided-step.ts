import { findTouches, touchesTable } from "../../../dsl/check/find-touches.ts";
import { capitalised } from "../../../dsl/english/words.ts";
import type { ProcedureStep } from "../../../dsl/model/automa.ts";
import type { Term } from "../../../dsl/model/program.ts";
import { kindsOf } from "../../../dsl/model/types.ts";
import { compileAll, type StepExits } from "../automa/compile-procedure.ts";
import { constant, made, type Step } from "../compile/code.ts";
import { attempt } from "../compile/compile-attempt.ts";
import { compileMenu, singleOption } from "../compile/compile-menu.ts";
import { compileTemplate } from "../compile/compile-text.ts";
import { branch } from "../compile/flow.ts";
import type { Frame } from "../compile/frame.ts";
import { wordsFor } from "../present/word-values.ts";
import type { MenuBranch } from "../run/menu.ts";
import { setSlot, telling } from "../run/operation.ts";

/**
 * A step beside a real table. The app does what touches only the things that it tracks; the rest it tells
 * a person to do, and asks what came of it.
 */
export function compileGuidedStep(
  step: ProcedureStep,
  me: Term,
  answerSlot: number,
  exits: StepExits,
  frame: Frame,
): Step {
  const { conditions, body, instruction, question } = step;
  const known = conditions.filter((condition) => !touchesTable(findTouches(condition)));
  const isForApp = !touchesTable(findTouches(body));
  const guided = attempt(exits, exits.abort, step.at, frame, (inner) => {
    const act = (next: Step): Step => (isForApp ? frame.compileBlock(body, { ...inner, next }) : next);
    const consult = (next: Step): Step => {
      if (question || (instruction && (body.length === 0 || !isForApp)))
        return compileQuestion(step, me, answerSlot, next, inner.abort, frame);
      const note = instruction && compileTemplate(instruction, frame);
      return note ? telling((fp, sp) => frame.machine.recorder!.say(() => note(fp, sp)), next) : next;
    };
    // What the app does comes first, so that the instruction can speak of the card just drawn.
    return known.length === conditions.length ? act(consult(inner.next)) : consult(act(inner.next));
  });
  return branch(
    compileAll(known, frame),
    () => guided,
    () => exits.abort,
  );
}

function compileQuestion(
  step: ProcedureStep,
  me: Term,
  slot: number,
  next: Step,
  impossible: Step,
  frame: Frame,
): Step {
  const { s, machine, table } = frame;
  const { instruction, question, variable, range, lists, at } = step;
  const { type } = variable;
  const agreed = setSlot(slot, 1, next);
  const option = (id: string, enter: Step): MenuBranch =>
    singleOption(id, constant(1), () => capitalised(id), enter, frame);
  const values =
    type.is === "number"
      ? Array.from({ length: range.max - range.min + 1 }, (_, i) => range.min + i)
      : [...kindsOf(type)].flatMap(({ entries }) => entries.map((entry) => table.thingOf(entry).index));
  const typed: MenuBranch = {
    id: "answer",
    offer: made((_, sp) => (s.set(values, sp), sp + values.length)),
    type,
    slot,
    label: (fp) => capitalised(wordsFor(s[fp + slot]!, type, machine)),
    isAction: false,
    enter: next,
  };
  const sort = !question
    ? "done"
    : type.is === "flag"
      ? "yes or no"
      : type.is === "number"
        ? "number"
        : "one of";
  const branches =
    sort === "done"
      ? [option("done", agreed)]
      : sort === "yes or no"
        ? [option("yes", agreed), option("no", impossible)]
        : [typed];
  const guidance = { sort, lists, instruction: instruction && compileTemplate(instruction, frame) } as const;
  return compileMenu(
    {
      question: { me, prompt: question },
      at,
      branches,
      defaultPrompt: () => "",
      empty: impossible,
      guidance,
    },
    frame,
  );
}

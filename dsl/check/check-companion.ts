import type { Report, Site } from "../fault.ts";
import type { Procedure, ProcedureStep } from "../model/automa.ts";
import type { Rule } from "../model/vocabulary.ts";
import { findTouches, touchesTable } from "./find-touches.ts";

const TRACKED =
  'The app tracks the fields and zones of the kind "automa", and what an automa lists under "tracks".';

/**
 * Makes sure that each procedure works in both modes: beside a real table, where the app knows only what
 * it tracks, and in a full game, where nobody answers questions. It needs every rule checked first.
 */
export function checkBothModes(rules: readonly Rule[], hasFullPlay: boolean, report: Report): void {
  for (const rule of rules) {
    const [only] = rule.body;
    if (only?.op === "procedure") checkProcedureModes(only.procedure, hasFullPlay, report);
    for (const { test, at } of hasFullPlay ? (rule.ranking?.criteria ?? []) : [])
      if (test.sort === "words")
        report({
          code: "needs-person",
          at,
          message:
            "Only a person can apply a criterion in plain words, and this game is also played in full.",
          hint: 'Add a "rule" beside the "words".',
        });
  }
}

export function refuseTable(code: unknown, what: string, report: Report): void {
  const at = touchesTable(findTouches(code));
  if (at)
    report({
      code: "needs-question",
      at,
      message: `${what} is worked out by the app, which cannot see this on a real table.`,
      hint: TRACKED,
    });
}

function checkProcedureModes(
  { start, steps, fallback }: Procedure,
  hasFullPlay: boolean,
  report: Report,
): void {
  refuseTable(start, '"start"', report);
  for (const step of fallback ? [...steps, fallback] : steps) checkStepModes(step, hasFullPlay, report);
}

function checkStepModes(step: ProcedureStep, hasFullPlay: boolean, report: Report): void {
  const { conditions, body, instruction, question, answer, variable, at } = step;
  refuseTable([instruction, question], "This text", report);
  refuseTable(step.afterwards, '"then"', report);
  const inBody = findTouches(body);
  const reads = findTouches([conditions, answer]).readsTable ?? (step.isSure ? undefined : inBody.readsTable);
  const complain = (message: string, hint: string, cause?: Site): void =>
    report({
      code: "needs-question",
      at,
      message,
      hint,
      related: cause && [{ at: cause, message: "It does so here." }],
    });
  if (reads && !question)
    complain(
      "This step reads the table, so a companion must ask what happened.",
      `Add "ask", or "expects: done" if it cannot fail. ${TRACKED}`,
      reads,
    );
  else if (inBody.changesTable && !instruction && !question)
    complain(
      "This step changes the table, so a companion must tell a person to.",
      'Add "say".',
      inBody.changesTable,
    );
  if (touchesTable(inBody) && inBody.changesTracked)
    complain(
      'A companion leaves this "does" to a person, so the app would miss a change that it tracks.',
      'Move that change to "then".',
      inBody.changesTracked,
    );
  const isWorkedOut =
    answer !== undefined || (variable.type.is === "flag" && conditions.length + body.length > 0);
  if (question && hasFullPlay && !isWorkedOut)
    report({
      code: "needs-person",
      at,
      message: "In a full game nobody answers this step's question.",
      hint: 'Add "answer", an expression that works it out.',
    });
}

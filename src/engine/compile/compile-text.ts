import type { Site } from "../../../dsl/fault.ts";
import type { Template, Term, Variable } from "../../../dsl/model/program.ts";
import { variableTerm } from "../../../dsl/terms.ts";
import { MAX_WORDED_LENGTH } from "../limits.ts";
import { HIDDEN, shortened, wordsFor } from "../present/word-values.ts";
import { LIVE, made, type Text } from "./code.ts";
import type { Frame } from "./frame.ts";
import { compileValue } from "./values.ts";

/** A value as the machine's viewer may know it: undefined if working it out read a hidden face. */
export type Reading = (fp: number, sp: number) => number | number[] | undefined;

export function compileReading(term: Term, frame: Frame): Reading {
  const { machine } = frame;
  const read = frame.within({ eyes: made(() => machine.viewer, LIVE) }, () => compileValue(term, frame));
  return (fp, sp) => {
    machine.peeked = false;
    const result = read(fp, sp);
    return machine.peeked ? undefined : result;
  };
}

export function compileTemplate(template: Template, frame: Frame): Text {
  const pieces = template.map((piece): Text => {
    if (typeof piece === "string") return () => piece;
    const { value, plural } = piece;
    const read = compileReading(value, frame);
    return (fp, sp) => {
      const found = read(fp, sp);
      return plural
        ? plural[found === 1 ? 0 : 1]
        : found === undefined
          ? HIDDEN
          : wordsFor(found, value.type, frame.machine);
    };
  });
  return (fp, sp) => {
    let text = "";
    for (const piece of pieces) if (text.length <= MAX_WORDED_LENGTH) text += piece(fp, sp);
    return shortened(text);
  };
}

export function compileVariableText(variable: Variable, at: Site, frame: Frame): Text {
  return compileTemplate([{ value: variableTerm(variable, at) }], frame);
}

// What the app can work out of a criterion, once a person has told it the candidates' fields.
import { findTouches, touchesTable } from "../../../dsl/check/find-touches.ts";
import type { Term, TermOf } from "../../../dsl/model/program.ts";
import type { Field, Rule } from "../../../dsl/model/vocabulary.ts";
import type { Stage } from "../run/stage.ts";
import { isPlain } from "./describe-field.ts";

/** Copies a term or a criterion's test, with each term for which `swap` gives another replaced. */
export function swapTerms<Code>(code: Code, swap: (term: Term) => Term | undefined): Code {
  if (Array.isArray(code)) return code.map((part) => swapTerms(part, swap)) as Code;
  // Rules have a sort too, but they are declarations, which must stay the very same objects.
  if (typeof code !== "object" || !code || "sources" in code || !("op" in code || "sort" in code))
    return code;
  const parts = (): unknown =>
    Object.fromEntries(Object.entries(code).map(([key, part]) => [key, swapTerms(part, swap)]));
  return (("op" in code && swap(code as unknown as Term)) || parts()) as Code;
}

/** Whether a term reads a field of the candidate that a person could enter. */
export function isAskable(term: Term, { subject }: Rule): term is TermOf<"field"> {
  const isOwn = term.op === "field" && term.of.op === "variable" && term.of.variable === subject;
  return isOwn && (isPlain(term.type) || term.type.is === "text");
}

/** The candidate's fields that some code reads; undefined if it also needs what the app cannot know. */
export function fieldsRead(code: unknown, list: Rule): Field[] | undefined {
  const fields = new Map<string, Field>();
  let isKnown = true;
  const rest = swapTerms(code, (term) => {
    // Texts with placeholders keep their terms out of reach.
    if (term.op === "template" || (term.op === "variable" && term.variable !== list.me)) isKnown = false;
    if (!isAskable(term, list)) return undefined;
    fields.set(term.fields[0]!.id, term.fields[0]!);
    return { op: "constant", value: 0, type: term.type, at: term.at };
  });
  return isKnown && !touchesTable(findTouches(rest)) ? [...fields.values()] : undefined;
}

/** Whether the condition of a criterion's `if` holds; undefined if only a person can tell. */
export function settleCondition(condition: Term, list: Rule, stage: Stage): boolean | undefined {
  if (!fieldsRead(condition, list)) return undefined;
  const query = stage.compileQuery(list.me, undefined, (frame) => frame.compile(condition).run);
  return query(stage.table.firstPlayer, 0) !== 0;
}

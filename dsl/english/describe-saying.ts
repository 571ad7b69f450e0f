import type { Template, Term } from "../model/program.ts";
import { describeTemplate, describeTerm, type Known } from "./describe-term.ts";

/** A step's words for a printed card, where a value that only the game in hand can give stands in brackets. */
export function describeSaying(template: Template, known: Known): string {
  const pieces = template.map((piece) => {
    if (typeof piece === "string") return piece;
    const value = fixedValue(piece.value) ?? piece.value;
    if (piece.plural || value.op === "constant") return describeTemplate([{ ...piece, value }], known);
    const words = describeBlank(value, known);
    return value.op === "conditional" && value.type.is === "text" ? ` [${words}] ` : `[${words}]`;
  });
  return pieces
    .join("")
    .replaceAll(/ +(?=[ .,;])/g, "")
    .replaceAll(".[", ". [")
    .trim();
}

function describeBlank(term: Term, known: Known): string {
  if (term.op === "text") return term.value.replace(/^[\s,.]+/, "");
  if (term.op !== "conditional") return describeTerm(term, known).replace(/^the /, "");
  const [yes, no] = [describeBlank(term.whenTrue, known), describeBlank(term.whenFalse, known)];
  return `if ${describeTerm(term.condition, known)}: ${yes || "nothing"}${no && `; otherwise ${no}`}`;
}

/** The number that a name stands for, where it is always the same. */
function fixedValue(term: Term): Term | undefined {
  const isPlainName = term.op === "apply" && term.rule.overrides.length === 0;
  return isPlainName && term.rule.value?.op === "constant" ? term.rule.value : undefined;
}

import { DECLARATIONS } from "../../../../dsl/check/find-touches.ts";
import type { Term, Variable } from "../../../../dsl/model/program.ts";

/** The terms written in any part of the checked form, without those of the rules that it uses. */
export function termsIn(code: unknown, found: Term[] = []): Term[] {
  if (typeof code !== "object" || code === null || "sources" in code) return found;
  if ("op" in code && "type" in code) found.push(code as Term);
  for (const [key, part] of Object.entries(code)) if (!DECLARATIONS.has(key)) termsIn(part, found);
  return found;
}

export function isReadOf(variable: Variable | undefined, term: Term | undefined): boolean {
  return term?.op === "variable" && term.variable === variable;
}

import { DECLARATIONS } from "../../../../dsl/check/find-touches.ts";
import type { Instruction, Term, Variable } from "../../../../dsl/model/program.ts";

export type Part = Term | Instruction;

/** The terms and instructions written in any part of the checked form, without those of the rules that it uses. */
export function partsIn(code: unknown, found: Part[] = []): Part[] {
  if (typeof code !== "object" || code === null || "sources" in code) return found;
  if ("op" in code) found.push(code as Part);
  for (const [key, part] of Object.entries(code)) if (!DECLARATIONS.has(key)) partsIn(part, found);
  return found;
}

export function isReadOf(variable: Variable | undefined, term: Part | undefined): boolean {
  return term?.op === "variable" && term.variable === variable;
}

import type { Block, Term } from "../model/program.ts";
import type { Field } from "../model/vocabulary.ts";
import { eachOf } from "../terms.ts";
import type { Scope } from "./scope.ts";

const CHANGES: readonly string[] = ["set", "increase", "decrease"];

export function fieldsAt(place: Term): readonly Field[] {
  const each = eachOf(place);
  return each.op === "field" ? each.fields : [];
}

/** Notes how a change reaches its place: for good, or as a modifier that the field is then read through. */
export function noteChange([place, , until]: readonly Term[], scope: Scope): void {
  const isModifier = until !== undefined || scope.rule.sort === "modifier";
  for (const field of fieldsAt(place!)) field[isModifier ? "modified" : "changes"] = true;
  if (until) scope.vocabulary.hasTimedModifiers = true;
  if (isModifier && fieldsAt(place!)[0]?.id === "owner")
    scope.fail(
      "read-only",
      place!.at.span,
      "An owner can only be set for good.",
      'For passing control, modify a field of your own, and name it in the kind\'s "works_for".',
    );
  if (place!.op !== "variable") return;
  if (isModifier) scope.fail("read-only", place!.at.span, "Only a field can be modified for a while.");
  else place!.variable.changes = true;
}

/** A modifier is worked out whenever a field is read, so it can only describe changes, under conditions. */
export function checkModifier(block: Block, scope: Scope): void {
  for (const instruction of block) {
    if (instruction.op === "if")
      for (const side of [instruction.body, instruction.otherwise]) checkModifier(side, scope);
    else if (
      instruction.op !== "builtin" ||
      !CHANGES.includes(instruction.name) ||
      instruction.args.length > 2
    )
      scope.fail(
        "wrong-type",
        instruction.at.span,
        'A modifier holds only "if", "set", "increase" and "decrease", with no "until".',
      );
  }
}

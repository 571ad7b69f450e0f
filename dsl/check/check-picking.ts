import type { Instruction } from "../model/program.ts";
import type { Expression, Statement } from "../syntax/tree.ts";
import { checkVerbCall } from "./check-call.ts";
import { checkChoice } from "./check-choice.ts";
import type { Scope } from "./scope.ts";

/** The list in `one of LIST`. A `where`, `+` or `-` after it belongs to the list. */
function listPickedFrom(value: Expression): Expression | undefined {
  if (value.form === "of") return value.name.text === "one" ? value.target : undefined;
  if (value.form === "group") return listPickedFrom(value.inner);
  if (value.form === "operation" && ["+", "-"].includes(value.operator)) {
    const first = listPickedFrom(value.operands[0]!);
    return first && { ...value, operands: [first, value.operands[1]!] };
  }
  const source = value.form === "where" && listPickedFrom(value.source);
  return source ? { ...value, source } : undefined;
}

/** Whether it is a verb that has a choice among its arguments: `discard one of my hand`. */
export function isPicking(statement: Statement): boolean {
  const verb = statement.form === "asked" ? statement.choice : statement;
  return verb.form === "verb" && verb.args.some(({ value }) => listPickedFrom(value));
}

/** Each `one of` is a `choose target` before the verb, except that nothing else can read the name. */
export function checkPicking(statement: Statement, scope: Scope): Instruction[] {
  const asked = statement.form === "asked" ? statement : undefined;
  const { verb, args, span } = (asked?.choice ?? statement) as Extract<Statement, { form: "verb" }>;
  const block: Instruction[] = [];
  const passed = args.map(({ preposition, value }) => {
    const from = listPickedFrom(value);
    if (!from) return { preposition, value };
    const name = { text: "target", span: { start: value.span.start, end: value.span.start + "one".length } };
    const choice: Statement = { form: "choose", name, from, atRandom: false, span: value.span };
    const chosen = checkChoice(asked ? { ...asked, choice } : choice, scope) as Extract<
      Instruction,
      { op: "choose" }
    >;
    block.push({ ...chosen, at: scope.site(value.span) });
    return { preposition, value: scope.read(chosen.variable, value.span) };
  });
  const call = checkVerbCall(verb, passed, scope);
  return call ? [...block, { ...call, at: scope.site(span) }] : block;
}

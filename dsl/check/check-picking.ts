import { MAX_EXPANDED_SIZE } from "../limits.ts";
import type { Instruction, InstructionOf } from "../model/program.ts";
import { FLAG } from "../model/types.ts";
import type { Expression, Statement } from "../syntax/tree.ts";
import { checkVerbCall } from "./check-call.ts";
import { checkChoice } from "./check-choice.ts";
import { coerce } from "./coerce.ts";
import { subjectOf, type Scope } from "./scope.ts";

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

/**
 * Each `one of` is a `choose target` before the verb, except that nothing else can read the name, and that the
 * last offers only those with which the verb is possible.
 */
export function checkPicking(statement: Statement, scope: Scope): Instruction[] {
  const asked = statement.form === "asked" ? statement : undefined;
  const { verb, args, span } = (asked?.choice ?? statement) as Extract<Statement, { form: "verb" }>;
  const picks = args.map(({ value }) => {
    const from = listPickedFrom(value);
    if (!from) return undefined;
    const name = { text: "target", span: { start: value.span.start, end: value.span.start + "one".length } };
    const choice: Statement = { form: "choose", name, from, atRandom: false, span: value.span };
    return {
      ...checkChoice(asked ? { ...asked, choice } : choice, scope),
      at: scope.site(value.span),
    } as InstructionOf<"choose">;
  });
  const block = picks.filter((pick) => pick !== undefined);
  const last = block.at(-1)!;
  const passed = args.map(({ preposition, value }, i) => ({
    preposition,
    value: picks[i] ? scope.read(picks[i].variable, value.span) : value,
  }));
  const sizeBefore = scope.rule.size;
  const checked = checkVerbCall(verb, passed, scope);
  // The call stands twice, so picks within its arguments double at each level.
  scope.rule.size += scope.rule.size - sizeBefore;
  if (!checked || scope.rule.size > MAX_EXPANDED_SIZE) return block;
  const call = { ...checked, at: scope.site(span) };
  const subject = subjectOf(last.variable.type);
  const member = scope.read(subject, last.at.span);
  const trial = {
    ...call,
    args: call.args.map((arg) => (arg.at.span === last.at.span ? coerce(member, arg.type, scope) : arg)),
  };
  const condition = scope.term(span, FLAG, { op: "can", effect: [trial] });
  const offered = scope.term(span, last.list.type, { op: "filter", source: last.list, subject, condition });
  return [...block.slice(0, -1), { ...last, offered }, call];
}

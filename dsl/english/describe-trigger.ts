import type { Template, Term, Variable } from "../model/program.ts";
import { withArticle } from "../model/types.ts";
import type { Trigger } from "../model/vocabulary.ts";
import { KEYWORDS } from "../syntax/tokens.ts";
import { conjunctsOf } from "../terms.ts";
import { describeConjuncts } from "./describe-condition.ts";
import { describeTemplate, describeTerm } from "./describe-term.ts";
import { capitalised, spaced } from "./words.ts";

/** "After you discard this card if …:". Who acts, and on what, move from the condition into the event's words. */
export function describeTrigger({ timing, verb, condition }: Trigger): string {
  const bound = new Map<string, string>();
  const rest: Term[] = [];
  const saidName = (term: Term): string | undefined => {
    const name = term.op === "variable" && term.type.is === "thing" ? term.variable.name : "";
    const isSaid = name === "actor" || verb.wording?.some((piece) => isNamed(piece, name));
    return isSaid && name !== "me" && !bound.has(name) ? name : undefined;
  };
  for (const term of condition?.value ? conjunctsOf(condition.value) : []) {
    const sides = term.op === "operator" && term.name === "=" ? term.args : [];
    const side = sides.findIndex(saidName);
    if (side < 0) rest.push(term);
    else
      bound.set(
        saidName(sides[side]!)!,
        describeTerm(sides[1 - side]!, () => undefined),
      );
  }
  const known = ({ name, type }: Variable): string | undefined =>
    bound.get(name) ?? (type.is === "thing" && name !== "me" ? withArticle(spaced(name)) : undefined);
  const doing = verb.wording ? describeTemplate(withAnyAmounts(verb.wording), known) : spaced(verb.id);
  const who = bound.get("actor") ?? "players";
  const does = who === "you" || who === "players" ? doing : doing.replace(/^\w+/, thirdPerson);
  const event = {
    before: `Before ${who} ${does}`,
    after: `After ${who} ${does}`,
    instead: `When ${who} would ${doing}`,
    never: `${capitalised(who)} cannot ${doing}`,
  }[timing];
  const provided = rest.length > 0 ? ` if ${describeConjuncts(rest, ({ name }) => bound.get(name))}` : "";
  return `${event}${provided}${timing === "never" ? "." : timing === "instead" ? ", instead:" : ":"}`;
}

/** A trigger answers to every amount: "gain any wood", "lower the price by any amount". */
function withAnyAmounts(wording: Template): Template {
  return wording.map((piece, i) => {
    if (typeof piece === "string" || piece.value.op !== "variable" || piece.value.type.is !== "number")
      return piece;
    if (piece.plural) return piece.plural[1];
    const next = wording[i + 1];
    const word = typeof next === "string" ? /^ (\w*)/.exec(next)?.[1] : undefined;
    return word === undefined || KEYWORDS.includes(word) ? "any amount" : "any";
  });
}

function isNamed(piece: string | { readonly value: Term }, name: string): boolean {
  return typeof piece !== "string" && piece.value.op === "variable" && piece.value.variable.name === name;
}

function thirdPerson(verb: string): string {
  if (verb === "have" || verb === "be") return verb === "be" ? "is" : "has";
  return /[^aeiou]y$/.test(verb)
    ? `${verb.slice(0, -1)}ies`
    : /(s|sh|ch|x|o)$/.test(verb)
      ? `${verb}es`
      : `${verb}s`;
}

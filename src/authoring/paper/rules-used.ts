import { DECLARATIONS, findTouches, touchesTable } from "../../../dsl/check/find-touches.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";

/** The rules that a part of the checked form names, in the order met, and those named by each that it `enters`. */
export function rulesUsed(code: unknown, enters: (rule: Rule) => boolean): Rule[] {
  const found = new Set<Rule>();
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null || found.has(node as Rule)) return;
    if ("sources" in node) {
      const rule = node as Rule;
      found.add(rule);
      if (enters(rule)) visit([rule.body, rule.value, rule.action, rule.ranking]);
    } else for (const [key, value] of Object.entries(node)) if (!DECLARATIONS.has(key)) visit(value);
  };
  visit(code);
  return [...found];
}

/** A companion sees to this by itself, so an author's words leave it out, and a card must say it. */
export function isForApp(code: unknown): boolean {
  return !touchesTable(findTouches(code));
}

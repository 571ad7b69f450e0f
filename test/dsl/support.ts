import { expect } from "vitest";
import { looseSource } from "../../dsl/fault.ts";
import { parseCriterion, parseEffect, parseExpression } from "../../dsl/syntax/parse.ts";
import type { Grammar } from "../../dsl/syntax/watch-parsing.ts";

const PARSERS = { effect: parseEffect, expression: parseExpression, criterion: parseCriterion };

/** A text's syntax tree without its positions. */
export function treeOf(text: string, grammar: Grammar) {
  const tree = PARSERS[grammar](looseSource("", text), ({ message }) => expect.fail(`${message}\n${text}`));
  return JSON.stringify(tree, (key, value) => (key === "span" ? undefined : value));
}

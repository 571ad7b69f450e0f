import { Lexer } from "chevrotain";
import { expect, test } from "vitest";
import { CriterionGrammar } from "../../dsl/syntax/criterion-grammar.ts";
import { EXPECTATIONS } from "../../dsl/syntax/explain-syntax-error.ts";
import { ALL_TOKENS } from "../../dsl/syntax/tokens.ts";

test("the grammar passes Chevrotain's own validation", () => {
  expect(() => new CriterionGrammar(EXPECTATIONS, false)).not.toThrow();
  expect(
    () => new Lexer(ALL_TOKENS, { positionTracking: "onlyOffset", ensureOptimizations: true }),
  ).not.toThrow();
});

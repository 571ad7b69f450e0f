import { expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { codesOf, faultsOf, withBase } from "./support.ts";

const card = (line: string) => `cards:\n  sentry:\n    kind: robot\n    name: Sentry\n    ${line}\n`;

test.each([
  "!!pairs [a: 1]",
  "!!omap [a: 1]",
  "!!set { a }",
  "!!binary aGk=",
  "!!merge <<",
  "!!timestamp 2001-01-01",
])("%s is refused at its tag", (value) => {
  expect(faultsOf(withBase(card(`text: ${value}`)))).toMatchObject([
    { code: "yaml-syntax", line: 5, column: 11 },
  ]);
});

test("a lone ! is not dropped from a condition", () => {
  expect(faultsOf(withBase("expressions:\n  never: ! true\n"))).toMatchObject([
    { code: "yaml-syntax", line: 2, hint: expect.stringContaining('"not"') },
  ]);
});

test("a merge key is named, and not the keys that it would have given", () => {
  expect(faultsOf(withBase("cards:\n  a: &a { kind: robot, name: A }\n  b:\n    <<: *a\n"))).toMatchObject([
    { line: 4, column: 5, message: expect.stringContaining('"<<"') },
  ]);
});

test("a version directive changes no value", () => {
  expect(compileGame(withBase(`%YAML 1.1\n---\n${card("strength: 010")}`)).cards).toMatchObject([
    { strength: 10 },
  ]);
});

test("a file with no document may be empty, but not faulty", () => {
  expect(["", "# To do\n", "% To do\n"].map((text) => codesOf(withBase(text))[0])).toEqual([
    undefined,
    undefined,
    "yaml-syntax",
  ]);
});

test.each(["$ref", "propertyNames"])("a field called %s is not taken for the schema's keyword", (id) => {
  const text = `kinds: { tool: { fields: { ${id}: number } } }\ncards: { saw: { kind: tool, name: Saw, ${id}: x } }`;
  expect(codesOf(withBase(text))).toEqual(["bad-id", "wrong-value"]);
});

test("a misspelt look in its short form gets the nearest", () => {
  expect(faultsOf(withBase("looks: { deck: pyle }"))).toMatchObject([{ hint: 'Did you mean "pile"?' }]);
});

import { expect, test } from "vitest";
import { expectFaultsAtMarks, faultsOf, report, withAbility, withBase } from "./support.ts";

test("the span of `my X` covers both words", () => expectFaultsAtMarks(withAbility("set «my seat» to 2")));
test("a number times a resource", () => expect(report(withAbility("gain round * scrap"))).toBe(""));
test("a score may count a resource", () => expect(report(withBase("game: { score: scrap }"))).toBe(""));
test("a parameter may default to me", () =>
  expect(report(withBase("verbs: { gift: { takes: { friend: player = me }, does: stop } }"))).toBe(""));
test("a grid may show a built-in field", () =>
  expect(
    report(withBase("kinds: { cell: {} }\ngrids: { g: { cells: cell, columns: 1, rows: 1, shows: row } }")),
  ).not.toMatch(/no field/));
test("an unclosed quote", () => expect(report(withBase('verbs:\n  a: "gain scrap'))).not.toMatch(/line up/));
test.each([
  ["if round > 1, gain scrap else gain gear", /otherwise/],
  ["move this to your hand", /"my/],
  ["move this to the deck", /Leave it out/],
  ["gain two scrap", /digit|"2"/],
  ["say “Hello”", /straight/],
  ['say "Card #1"', /comment/],
  ["If round > 1, gain scrap", /"if"/],
  ["you may gain 1 scrap", /Leave it out/],
  ["round = 2", /set round to/],
  ["gain 1.5 scrap", /whole/],
  ["gain 2 scrap or 1 gear", /verb/],
  ["if round == 1, stop", /single|one "="/],
  ["[gain scrap, gain gear]", /then|\|/],
  ["set round to max(1, 2, 3)", /two|2 |too many/],
  ["set cost of this to 2 scrap", /^(?!.*zones)/],
])("%s gets one fault, which leads to the fix", (effect, advice) => {
  expect(faultsOf(withAbility(effect)).map(({ message, hint }) => `${message} ${hint}`)).toEqual([
    expect.stringMatching(advice),
  ]);
});

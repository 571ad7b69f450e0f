import { describe, test } from "vitest";
import { expectFaultsAtMarks, withAbility, withBase } from "./support.ts";

const ABILITIES = {
  plain: "gain 2 «scarp»",
  "plain, after extra spaces": "   gain   2   «scarp»   # scarp",
  "plain, on the next line": "\n      gain 2 «scarp»",
  "plain, over several lines": "gain 1 scrap   \n      then gain 1 gear\n         then gain 2 «scarp»",
  "plain, with a blank line": "gain 1 scrap\n\n      gain 2 «scarp»",
  "plain, with an anchor and a tag": "&gain !!str gain 2 «scarp»",
  "plain, after the same word in a text": 'say "scarp" then gain 2 «scarp»',
  "plain, after letters outside ASCII": 'say "déjà vu" then gain 2 «scarp»',
  "plain, in a placeholder": 'say "It has {«strenght» of this}"',
  "plain, in a placeholder with plurals": 'say "{round} {«rund»|turn|turns}"',
  "single-quoted": "'gain 2 «scarp»'",
  "single-quoted, after doubled quotes": `'say "it''s Bo''s" then gain 2 «scarp»'`,
  "single-quoted, over several lines": "'gain 1 scrap\n      then gain 2 «scarp»'",
  "double-quoted": '"gain 2 «scarp»"',
  "double-quoted, after escaped quotes": String.raw`"say \"a\\b\" then gain 2 «scarp»"`,
  "double-quoted, after an escaped new line and tab": String.raw`"gain 1 scrap\ngain\t2 «scarp»"`,
  "double-quoted, after character codes": String.raw`"say \"\x41\u00e9\U0001F600\" then gain 2 «scarp»"`,
  "double-quoted, with an escape in the word": String.raw`"gain 2 «sc\x61rp»"`,
  "double-quoted, after an escaped line break": '"gain 1 scrap \\\n      then gain 2 «scarp»"',
  "double-quoted, over several lines": '"gain 1 scrap\n\n      gain 2 «scarp»"',
  folded: ">\n      gain 1 scrap\n      then gain 2 «scarp»",
  "folded, with a deeper line": ">-\n      if used of this\n        gain 1 scrap\n\n      gain 2 «scarp»",
  block: "|\n      gain 1 scrap\n      if used of this\n        gain 2 «scarp»",
  "block, at its first word": "|\n      «gian» 2 scrap",
  "block, after comments and blank lines": "| # gain 2 scarp\n\n      # scarp\n\n      gain 2 «scarp»",
  "block, with indicators": "|2+\n      gain 2 «scarp»\n\n",
  "block, with a fault on each line": "|\n      gain 2 «scarp»\n      gain 2 «scarp»\n      «gian» 1 gear",
};

describe.each([
  ["LF", (text: string) => text],
  ["CRLF", (text: string) => text.replaceAll("\n", "\r\n")],
  ["CRLF and a byte-order mark", (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
])("with %s", (_, encode) => {
  test.each(Object.entries(ABILITIES))("%s", (_, ability) => {
    expectFaultsAtMarks(withBase(encode(withAbility(ability)["cards.yaml"]!)));
  });

  test("in a flow map on the first line", () => {
    expectFaultsAtMarks(withBase(encode("cards: { a: { kind: robot, name: A, cost: 2 «scarp» } }\n")));
  });

  test("in a second document", () => {
    expectFaultsAtMarks(withBase(encode("verbs:\n  a: gain scrap\n---\nverbs:\n  b: gain 2 «scarp»\n")));
  });

  test("at the very end of a file", () => {
    expectFaultsAtMarks(withBase(encode("verbs:\n  a: gain 2 «scarp»")));
  });

  test("in an action's list and label", () => {
    const action =
      'actions:\n  a:\n    for: bot in my «hnad»\n    label: "Use {«bto»}"\n    does: gain scrap\n';
    expectFaultsAtMarks(withBase(encode(action)));
  });

  test("in a parameter's type and default", () => {
    const verb =
      "verbs:\n  a:\n    takes: { b: list of «robto», to c: number = «rund» }\n    does: gain scrap\n";
    expectFaultsAtMarks(withBase(encode(verb)));
  });
});

test("the span of `my X` covers both words", () => expectFaultsAtMarks(withAbility("set «my seat» to 2")));

test("far along a long line", () => {
  expectFaultsAtMarks(withAbility(`gain ${"1 scrap + ".repeat(40)}2 «scarp»${" + 1 gear".repeat(40)}`));
});

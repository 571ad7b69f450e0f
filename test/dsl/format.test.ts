import fc from "fast-check";
import { expect, test } from "vitest";
import { formatText } from "../../dsl/format/format-text.ts";
import { watchParsing, type Grammar } from "../../dsl/syntax/watch-parsing.ts";
import { bundledGames, loadSources } from "../../src/node.ts";
import { buildRules } from "../../src/pipeline/build-rules.ts";
import { treeOf } from "./support.ts";

test.each<[Grammar, string, string]>([
  ["effect", "gain   2  wood+1 stone", "gain 2 wood + 1 stone"],
  ["effect", "gain(n+1)wood", "gain (n + 1) wood"],
  ["effect", "gain max ( 1 ,n ) wood", "gain max(1, n) wood"],
  ["effect", "shift - 1 then set x to - y -1", "shift -1 then set x to -y - 1"],
  ["effect", "choose x from[ a,b ]at   random", "choose x from [a, b] at random"],
  ["effect", 'say   "two  spaces , # kept"', 'say "two  spaces , # kept"'],
  ["effect", "if a\n     b\n     if c\n      d\notherwise\n\te", "if a\n  b\n  if c\n    d\notherwise\n  e"],
  ["effect", "\n\na   \n\n\n\nb\n\n", "a\n\nb"],
  ["effect", 'choose x from y\nasking "Which?"', 'choose x from y\n  asking "Which?"'],
  ["effect", "if a\nand b\n c", "if a\n    and b\n  c"],
  ["effect", "let x be [\n      1,\n 2\n     ]", "let x be [\n  1,\n  2\n]"],
  [
    "effect",
    "  # why\na#  so\nif b\n# inside\n    c\n    # last\n# next\nd",
    "# why\na #  so\nif b\n  # inside\n  c\n  # last\n# next\nd",
  ],
  ["expression", "a>=1\n      and(b\nor c)", "a >= 1\nand (b\n  or c)"],
  ["expression", "can pay(2)wood", "can pay (2) wood"],
  ["criterion", "prefer(a or b) ,c", "prefer (a or b), c"],
  ["criterion", "second  highest-size", "second highest -size"],
])("%s: %j", (grammar, text, formatted) => {
  expect(formatText(text, grammar)).toBe(formatted);
  expect(formatText(formatted, grammar)).toBe(formatted);
});

test.each(["gain  (2 wood", "gain  2 wood.", "a\n    b"])("%j does not parse, so it has no layout", (text) =>
  expect(formatText(text, "effect")).toBeUndefined(),
);

test("a sum of 20,000 terms is not too deep", () =>
  expect(formatText(Array(20_000).fill("1").join("+"), "expression")).toBe(
    Array(20_000).fill("1").join(" + "),
  ));

/** Other spacing that means the same: wider indents, and any spaces between tokens. */
function disturbed(text: string, random: () => number) {
  const spaces = (least: number) => " ".repeat(least + (random() % 3));
  const scale = 1 + (random() % 3);
  return text
    .replaceAll(/"[^"\n]*"|#.*|^ +| *([<>!]?=|[-+*/%<>,()[\]]) *| +/gm, (match, symbol) => {
      if (/^["#]/.test(match)) return match;
      return symbol ? spaces(0) + symbol + spaces(0) : spaces(1);
    })
    .split("\n")
    .map((line, i) => /^ */.exec(text.split("\n")[i]!)![0].repeat(scale) + line.trimStart())
    .join("\n");
}

test.for(bundledGames())(
  "every text of %s keeps its tree, and has one layout however it is spaced",
  async (game) => {
    const sources = await loadSources(game, {}, true);
    const passages = watchParsing(() => void buildRules(sources, true));
    const texts = new Map(
      passages.map(({ grammar, source, span }) => [source.text.slice(span.start, span.end).trim(), grammar]),
    );
    expect(texts.size).toBeGreaterThan(5);
    const numbers = fc.sample(fc.nat(), { seed: 7, numRuns: 10_007 });
    let drawn = 0;
    for (const [text, grammar] of texts) {
      const formatted = formatText(
        disturbed(text, () => numbers[drawn++ % numbers.length]!),
        grammar,
      )!;
      expect(treeOf(formatted, grammar)).toBe(treeOf(text, grammar));
      expect(formatted).toBe(formatText(text, grammar));
      expect(formatText(formatted, grammar)).toBe(formatted);
    }
  },
);

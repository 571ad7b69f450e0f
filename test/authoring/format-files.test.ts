import fc from "fast-check";
import { check } from "prettier";
import { expect, test } from "vitest";
import { watchParsing } from "../../dsl/syntax/watch-parsing.ts";
import { formatFiles } from "../../src/authoring.ts";
import { bundledGames, loadSources } from "../../src/node.ts";
import { buildRules } from "../../src/pipeline/build-rules.ts";

const GAME = `game: { name: Mill }
resources: { wood: {} }
kinds:
  tool: { fields: { cost: bundle, size: number, use: effect, note: text, trigger: trigger } }
`;

async function format(text: string, mod?: string) {
  const sources = {
    files: { "game.yaml": GAME, "a.yaml": text },
    mods: mod ? [{ "mod.yaml": mod }] : [],
    options: {},
  };
  return (await formatFiles(sources, { paths: [mod ? "mod.yaml" : "a.yaml"] }))[0]!;
}

const card = (lines: string) => `cards:\n  axe:\n    kind: tool\n    name: An   Axe\n    ${lines}\n`;

test.each([
  ["a plain effect", card("use: gain  2 wood+wood   # kept"), card("use: gain 2 wood + wood # kept")],
  [
    "a bundle, but no text",
    card("cost: 1  wood+wood\n    note: 1  wood+wood"),
    card("cost: 1 wood + wood\n    note: 1  wood+wood"),
  ],
  [
    "a block",
    card("use: | # why\n\n        if 1>0\n            gain wood  \n"),
    card("use: | # why\n      if 1 > 0\n        gain wood"),
  ],
  [
    "folded lines",
    card("use: >-\n      gain wood+wood\n      then lose(1)wood"),
    card("use: >-\n      gain wood + wood\n      then lose (1) wood"),
  ],
  ["single quotes", card(`use: 'say  "It''s: {1+1}"'`), card(`use: 'say "It''s: {1 + 1}"'`)],
  [
    "escapes",
    card(String.raw`use: "say  \"a\u00e9\"\ngain  wood+wood"`),
    card(String.raw`use: "say \"a\u00e9\"\ngain wood + wood"`),
  ],
  [
    "an alias",
    card("use: &a gain  wood") + "verbs:\n  chop: *a\n",
    card("use: &a gain wood") + "verbs:\n  chop: *a\n",
  ],
  [
    "a trigger",
    `verbs: { chop: gain wood }\n${card("trigger: after   chop where(1>0)")}`,
    `verbs: { chop: gain wood }\n${card("trigger: after chop where (1 > 0)")}`,
  ],
  [
    "a wording and a default",
    "verbs:\n  chop:\n    takes: {n: number=1+1}\n    text: chop  { n*2 } {n+0|log | logs}\n    does: gain n wood\n",
    "verbs:\n  chop:\n    takes: { n: number = 1 + 1 }\n    text: chop  {n * 2} {n + 0|log | logs}\n    does: gain n wood\n",
  ],
  [
    "criteria, but not their words",
    "priorities:\n  p:\n    among: tool\n    by:\n    - prefer size>1\n    - words: size>1\n",
    "priorities:\n  p:\n    among: tool\n    by:\n      - prefer size > 1\n      - words: size>1\n",
  ],
  ["a text with an unknown name", card("use: gain  2 wod"), card("use: gain 2 wod")],
  [
    "Windows line ends",
    card("use: |\n      gain  wood").replaceAll("\n", "\r\n"),
    card("use: |\n      gain wood"),
  ],
])("%s", async (_, text, formatted) => {
  expect(await format(text)).toMatchObject({ text: formatted, changed: true, diagnostics: [] });
  expect(await format(formatted)).toMatchObject({ text: formatted, changed: false });
  expect(await check(formatted, { parser: "yaml" })).toBe(true);
});

test("a text that does not parse is left and reported, and the rest is laid out", async () => {
  const { text, diagnostics } = await format(card("use: gain  (2 wood\n    cost: wood+wood"));
  expect(text).toBe(card("use: gain  (2 wood\n    cost: wood + wood"));
  expect(diagnostics).toMatchObject([{ code: "syntax", line: 5 }]);
});

test("a file that is not YAML is left whole", async () => {
  const text = card("cost: wood+wood\n   size: [1");
  expect(await format(text)).toMatchObject({
    text,
    changed: false,
    diagnostics: expect.arrayContaining([expect.objectContaining({ code: "yaml-syntax" })]),
  });
});

test("a mod's texts are known by its game's kinds", async () => {
  const mod = (cost: string) => `mod: { name: M, for: mill }\ncards:\n  axe: { cost: ${cost} }\n`;
  expect((await format(card("size: 1"), mod("wood+wood"))).text).toBe(mod("wood + wood"));
});

test.for(bundledGames())("%s comes out the same after spaces are added to its texts", async (game) => {
  const sources = await loadSources(game, {}, true);
  const files = Object.fromEntries(
    Object.entries(sources.files).map(([path, text]) => [path, text.split("")]),
  );
  const coins = fc.sample(fc.boolean(), { seed: 7, numRuns: 1009 });
  for (const { source, span } of watchParsing(() => void buildRules(sources, true))) {
    const { start, end } = source.spanInFile(span);
    for (const { 0: match, index } of source.file.text
      .slice(start, end)
      .matchAll(/"[^"]*"|#.*|(?<=\w) (?=\w)/g))
      if (match === " " && coins[(start + index) % coins.length] && !source.text.includes('"'))
        files[source.file.path]![start + index] = "   ";
  }
  const spaced = Object.fromEntries(
    Object.entries(files).map(([path, characters]) => [path, characters.join("")]),
  );
  expect(spaced).not.toEqual(sources.files);
  const textsOf = async (each: Record<string, string>) =>
    Object.fromEntries(
      (await formatFiles({ ...sources, files: each }, { prettier: () => false })).map(({ path, text }) => [
        path,
        text,
      ]),
    );
  const formatted = await textsOf(spaced);
  expect(await textsOf(formatted)).toEqual(formatted);
  expect(await textsOf(sources.files)).toEqual(formatted);
});

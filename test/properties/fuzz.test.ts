import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KEYWORDS } from "../../dsl/syntax/tokens.ts";
import { writeSave } from "../../src/engine/save.ts";
import { compileGame, ContentError, InputError } from "../../src/index.ts";
import { observe, playRandomly } from "../support/play.ts";
import { programs } from "./programs.ts";
import { runs } from "./runs.ts";

const SCRAPS = [
  ...KEYWORDS,
  ..."()[]{},:-+*/<=|&!#\"'\t\n".split(""),
  "one of",
  "this",
  "it",
  "me",
  "nothing",
  "0",
  "2147483648",
  "\n  ",
  "\ud800",
  "__proto__",
];
const anywhere = fc.noBias(fc.nat());
const edits = fc.array(
  fc.tuple(anywhere, anywhere, fc.option(fc.constantFrom(...SCRAPS), { freq: 2 }), fc.boolean()),
  { minLength: 1, maxLength: 2 },
);

/** Replaces or precedes some words with a scrap, or with another word of the same text. */
function mangled(text: string, changes: readonly [number, number, string | null, boolean][]): string {
  const pieces = text.match(/\w+|\s+|[^]/g)!;
  const words = pieces.flatMap((piece, i) => (piece.trim() ? i : []));
  for (const [at, from, scrap, keeps] of changes) {
    const i = words[at % words.length]!;
    pieces[i] = `${scrap ?? pieces[words[from % words.length]!]}${keeps ? ` ${pieces[i]}` : ""}`;
  }
  return pieces.join("");
}

/** Any error but one of our own refusals fails the test. */
function isRefused(action: () => unknown): boolean {
  try {
    action();
    return false;
  } catch (error) {
    if (error instanceof ContentError || error instanceof InputError) return true;
    throw error;
  }
}

test("mangled content is refused with diagnostics, or plays", () => {
  const samples = [
    "procedures",
    "criteria",
    "modifiers",
    "hexes",
    "payments",
    "look-ahead",
    "reactions",
    "tables",
    "decks",
  ].map((name) => readFileSync(`test/language/${name}.yaml`, "utf8").replace(/^scenarios:[^]*/m, ""));
  const refusals = new Set<boolean>();
  fc.assert(
    fc.property(fc.oneof(programs, fc.constantFrom(...samples)), edits, (text, changes) => {
      const start = () => compileGame({ "game.yaml": mangled(text, changes) }).start({ seed: 1 });
      refusals.add(isRefused(() => observe(playRandomly(start(), 1, 20))));
    }),
    runs(300),
  );
  expect(refusals).toEqual(new Set([true, false]));
});

const game = compileGame({ "game.yaml": readFileSync("content/connect-four/game.yaml", "utf8") });
const save = playRandomly(game.start({ seed: 1 }), 1, 5).save();

test("a mangled or truncated save is refused, or is the same match", () => {
  const texts = fc.oneof(
    edits.map((changes) => mangled(save, changes)),
    fc.nat(save.length - 1).map((end) => save.slice(0, end)),
  );
  fc.assert(
    fc.property(texts, (text) => void isRefused(() => expect(game.restore(text).save()).toBe(save))),
    runs(500),
  );
});

test("a save with a sound checksum over any values is refused, or plays", () => {
  const keys = fc.constantFrom("seats", "decks", "seed", "choices", "companion", "options");
  const names = fc.array(fc.constantFrom("human", "automa", "search", "__proto__", ""), { maxLength: 3 });
  const values = fc.oneof(fc.jsonValue(), names).filter((value) => value !== null);
  const refusals = new Set<boolean>();
  fc.assert(
    fc.property(keys, values, (key, value) => {
      const data = JSON.parse(save);
      (key === "options" ? data.rules : data)[key] = value;
      refusals.add(isRefused(() => observe(game.restore(writeSave(data)))));
      expect(isRefused(() => game.restoreCompanion(writeSave(data)))).toBe(true);
    }),
    runs(300),
  );
  expect(refusals).toEqual(new Set([true, false]));
});

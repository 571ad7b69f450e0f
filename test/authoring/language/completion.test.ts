import { describe, expect, test } from "vitest";
import { CARD, MOD, open } from "./support.ts";

function offered(marked: string) {
  const { service, at } = open(marked);
  return service.complete(...at).items.map(({ label }) => label);
}

describe("completion in the language", () => {
  test.each([
    ["‸", ["tune", "gain", "if", "may"], ["scrap", "then", "kind"]],
    ["tu‸", ["tune"], ["strength"]],
    ["gain 2 ‸", ["scrap", "gear", "then"], ["tune", "into"]],
    ["gain 2 scrap ‸", ["then", "or"], ["gear", "to", "let"]],
    ["move this ‸", ["to"], ["into", "from"]],
    ["tune this ‸", ["by"], ["to"]],
    ["move ‸", ["this", "deck", "my"], ["tune"]],
    ["move this to my ‸", ["hand", "scrap"], ["deck", "strength"]],
    ["set ‸ of this", ["strength", "used"], ["hand", "round"]],
    ["if ‸", ["round", "might", "count", "not"], ["tune"]],
    ["if (count of every ‸", ["robot"], ["round"]],
    ["choose mark from deck then tune ‸", ["mark"], []],
    ["choose mark from deck by ‸", ["strongest"], ["mark"]],
    ["for each bot in deck, if ‸", ["bot"], []],
    ["for each bot in deck ‸", ["where"], ["bot"]],
    ['say "Now {‸}"', ["round"], ["tune"]],
    ['say "Now {ro‸"', ["round"], ["tune"]],
    ["|\n      let price be 2\n      gian scarp (\n      if ‸", ["price"], []],
    ["|\n      if round > 1\n        let price be 2\n      if ‸", ["round"], ["price"]],
    ['"gain 2 ‸"', ["scrap"], []],
  ])("%j", (effect, present, absent) => {
    const labels = offered(`${CARD}ability: ${effect}\n`);
    expect(labels).toEqual(expect.arrayContaining(present));
    expect(labels.filter((label) => absent.includes(label))).toEqual([]);
  });

  test("the fields of what is being filtered come before the game's names", () => {
    const labels = offered(`${CARD}ability: if any deck where ‸\n`);
    expect(labels.indexOf("strength")).toBeGreaterThanOrEqual(0);
    expect(labels.indexOf("strength")).toBeLessThan(labels.indexOf("round"));
  });

  test("criteria", () => {
    const list = "priorities:\n  weakest:\n    among: robot\n    by:\n      - ";
    expect(offered(`${list}‸`)).toEqual(expect.arrayContaining(["prefer", "lowest", "at random", "words"]));
    expect(offered(`${list}lowest ‸`)).toContain("strength");
    expect(offered(`${list}use ‸`)).toContain("strongest");
  });

  test("a placeholder knows its verb's parameters", () => {
    expect(
      offered("verbs:\n  wave:\n    takes: { flag_count: number }\n    does: stop\n    text: wave {‸}"),
    ).toContain("flag_count");
  });

  test("a purpose is one that is in use, and what is being typed is no suggestion", () => {
    const { service, at } = open("verbs:\n  a: choose x from deck as reward\n  b: choose x from deck as ‸");
    expect(service.complete(...at).items.map(({ label }) => label)).toEqual(["pay", "reward"]);
  });

  test("replaces what has been typed of the word, and says what each name is", () => {
    const { service, text, at } = open(`${CARD}ability: tu‸`);
    const { start, end, items } = service.complete(...at);
    expect(text.slice(start, end)).toBe("tu");
    expect(items.find(({ label }) => label === "tune")).toMatchObject({
      sort: "verb",
      detail: "tune ROBOT [by AMOUNT]",
      doc: expect.stringContaining("Makes a robot stronger."),
    });
  });
});

describe("completion in YAML", () => {
  test.each([
    ["‸", ["cards", "zones"], ["kind"]],
    [`${CARD}‸`, ["strength", "ability", "copies"], ["kind", "name", "gain"]],
    [`${CARD}str‸\n    used: true\n`, ["strength"], ["used"]],
    [`${CARD}str‸: 2\n`, ["strength"], []],
    ["cards:\n  sentry: { kind: robot, ‸ }", ["name", "strength"], ["kind"]],
    ["zones:\n  bin:\n    ‸", ["holds", "seen_by"], ["strength"]],
    ["decks:\n  mine:\n    name: Mine\n    cards:\n      hand:\n        ‸", ["guard"], []],
    [`${MOD}cards:\n  ‸`, ["guard"], []],
    [`${MOD}cards:\n  guard:\n    ‸`, ["strength", "name", "remove"], []],
    [`${MOD}priorities:\n  strongest:\n    by:\n      edit:\n        - ‸`, ["insert", "drop"], []],
    [
      `${MOD}priorities:\n  strongest:\n    by:\n      edit:\n        - { insert: "lowest ‸" }`,
      ["strength"],
      [],
    ],
  ])("%j", (text, present, absent) => {
    const labels = offered(text);
    expect(labels).toEqual(expect.arrayContaining(present));
    expect(labels.filter((label) => absent.includes(label))).toEqual([]);
  });

  test.each([
    ["cards:\n  sentry:\n    name: Sentry\n    kind: ‸", ["robot"]],
    [`${CARD}paint: ‸`, ["red", "green"]],
    [`${CARD}used: ‸`, ["true", "false"]],
    [`${CARD}cost: 1 scrap + 2 ‸`, ["scrap", "gear"]],
    [`${CARD}starts_in: ‸`, ["deck", "hand"]],
    ["zones:\n  bin: { holds: robot, seen_by: ‸ }", ["everyone", "owner", "nobody"]],
    [`${CARD}text: Plain ‸`, []],
    [`${CARD}strength: 2 # a ‸`, []],
  ])("%j offers exactly %j", (text, labels) => {
    expect(
      offered(text).filter(
        (label) => !["where", "is", "in", "not", "and", "or", "if", "supposing"].includes(label),
      ),
    ).toEqual(labels);
  });

  test("a key brings its colon unless it has one", () => {
    const inserted = (marked: string) => {
      const { service, at } = open(marked);
      return service.complete(...at).items.find(({ label }) => label === "strength")?.insert;
    };
    expect([inserted(`${CARD}str‸`), inserted(`${CARD}str‸: 2`)]).toEqual(["strength: ", "strength"]);
  });
});

import { describe, expect, test } from "vitest";
import { compileGame } from "../../src/index.ts";
import { BASE, codesOf, faultsFrom, faultsOf, withAbility, withBase } from "./support.ts";

const MEGABYTE = 1024 * 1024;

function lines(count: number, line: (i: number) => string): string {
  return Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");
}

function comment(bytes: number): string {
  return "#".repeat(bytes);
}

function refusal(code: string, limit: RegExp): object[] {
  return [{ code, message: expect.stringMatching(limit) }];
}

test("a file may hold 16 MB", () => {
  expect(faultsOf(withBase(comment(16 * MEGABYTE)))).toEqual([]);
  expect(faultsOf(withBase(comment(16 * MEGABYTE + 1)))).toMatchObject(refusal("too-large", /16 MB/));
});

test("size is counted in bytes", () => {
  expect(codesOf(withBase(`#${"é".repeat(8 * MEGABYTE)}`))).toEqual(["too-large"]);
});

test("a game with its mods may hold 64 MB", () => {
  const header = "mod: { name: M, for: workshop }\n";
  const mod = header + comment(16 * MEGABYTE - header.length);
  const faultsAt = (extra: number) =>
    faultsOf(withBase(comment(16 * MEGABYTE - BASE.length + extra)), { mods: [mod, mod, mod] });
  expect(faultsAt(0)).toEqual([]);
  expect(faultsAt(1)).toMatchObject(refusal("too-large", /64 MB/));
});

test("a save past 128 MB is refused", () => {
  const game = compileGame(withBase(""));
  const save = game.start({ seed: 1 }).save();
  expect(() => game.restore(save.padEnd(128 * MEGABYTE + 1))).toThrow(/128 MB/);
});

describe("nesting", () => {
  // The file's own map is the first level. The key is unknown, which is found only if the file is read.
  const flow = (levels: number) => `deep: ${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}`;
  const block = (levels: number) => `${lines(levels, (i) => `${" ".repeat(i)}deep:`)}`;

  test.each([
    ["flow", flow],
    ["block", block],
  ])("%s YAML may go 100 levels deep", (_, text) => {
    expect(codesOf(withBase(text(100)))).toEqual(["unknown-key"]);
    expect(faultsOf(withBase(text(101)))).toMatchObject(refusal("too-deep", /100/));
  });

  const expression = (text: string) => withBase(`expressions:\n  deep: ${text}`);
  test.each([
    ["parentheses", (n: number) => expression(`${"(".repeat(n)}round${")".repeat(n)}`)],
    ["not", (n: number) => expression(`${"not ".repeat(n)}true`)],
    ["calls", (n: number) => expression(`${"max(1, ".repeat(n)}round${")".repeat(n)}`)],
    ["of", (n: number) => expression(`${"next of ".repeat(n)}me`)],
    ["may", (n: number) => withAbility(`${"may ".repeat(n)}stop`)],
    [
      "indentation",
      (n: number) =>
        withAbility(`|\n${lines(n + 1, (i) => `${" ".repeat(6 + i)}${i < n ? "if true" : "stop"}`)}`),
    ],
  ])("%s may go 100 levels deep", (_, files) => {
    expect(faultsOf(files(100))).toEqual([]);
    expect(faultsOf(files(101))).toMatchObject(refusal("too-deep", /100/));
  });

  test.each([
    ["brackets in YAML", withBase(flow(50_000))],
    ["parentheses", withAbility(`gain ${"(".repeat(50_000)}`)],
    ["a sum", expression(`round${" + round".repeat(20_000)}`)],
  ])("far past the limit, %s cannot overflow the stack", (_, files) => {
    expect(new Set(codesOf(files))).toEqual(new Set(["too-deep"]));
  });
});

test("a game may have 50,000 cards, copies included", () => {
  const cards = (copies: number) =>
    withBase(`cards:\n  a: { kind: robot, name: A }\n  b: { kind: robot, name: B, copies: ${copies} }`);
  expect(compileGame(cards(49_999)).start({ seed: 1 }).result).not.toBeNull();
  expect(faultsOf(cards(50_000))).toMatchObject(refusal("too-large", /50,?000/));
});

test("aliases may add a million values", () => {
  // Each alias adds a list and its 999 items.
  const text = (extra: string) =>
    `a: [&one 1, &many [${"1,".repeat(999)}], ${"*many,".repeat(1000)}${extra}]`;
  expect(codesOf(withBase(text("")))).toEqual(["unknown-key"]);
  expect(faultsOf(withBase(text("*one")))).toMatchObject(refusal("too-large", /1,?000,?000|million/));
});

test("documents and files share the limit on aliases", () => {
  const text = (key: string) => `${key}: [&many [${"1,".repeat(999)}], ${"*many,".repeat(400)}]\n`;
  const files = { ...withBase(`${text("a")}---\n${text("b")}`), "more.yaml": text("c") };
  expect(faultsOf(files).filter(({ code }) => code === "too-large")).toMatchObject([{ file: "more.yaml" }]);
});

test("an alias inside its own anchor is refused", () => {
  expect(codesOf(withBase("a: &loop [*loop]"))).toEqual(["too-deep"]);
});

describe("a rule with those that it uses written out", () => {
  const chain = (count: number, uses: (name: string) => string) =>
    withBase(`expressions:\n  e0: round\n${lines(count, (i) => `  e${i + 1}: ${uses(`e${i}`)}`)}`);

  test("may have 200,000 parts", () => {
    const doubled = (name: string) => `${name} + ${name}`;
    expect(faultsOf(chain(14, doubled))).toEqual([]);
    expect(faultsOf(chain(18, doubled))).toMatchObject(refusal("too-large", /200,?000/));
  });

  test("may be 500 levels deep", () => {
    const next = (name: string) => `${name} + 1`;
    expect(compileGame(chain(240, next)).evaluate("e240")).toBe(240);
    expect(faultsOf(chain(260, next))).toMatchObject(refusal("too-deep", /500/));
  });
});

describe("steps between two choices", () => {
  const start = (play: string) => compileGame(withBase(`game:\n  play: ${play}`)).start({ seed: 1 });

  test("may number 10 million", () => {
    expect(start("repeat 10000000 times, increase round").result).not.toBeNull();
    expect(faultsFrom(() => start("repeat 10000001 times, increase round"))).toMatchObject(
      refusal("endless-loop", /10,?000,?000|10 million/),
    );
  });

  test("leave the match as it was when they run out", () => {
    const match = start("as first of players, may repeat 1 times, gain scrap then repeat, increase round");
    const before = [match.view(0), match.log(0), match.pending];
    expect(faultsFrom(() => match.choose("yes"))).toMatchObject([{ code: "endless-loop" }]);
    expect([match.view(0), match.log(0), match.pending]).toEqual(before);
    match.choose("no");
    expect(match.result).not.toBeNull();
  });
});

test("one run reports 1,000 faults", () => {
  const faults = (count: number) => faultsOf(withBase(`verbs:\n${lines(count, (i) => `  v${i}: gain 1 x`)}`));
  expect(faults(1000).map(({ code }) => code)).toEqual(Array(1000).fill("unknown-name"));
  expect(faults(1001).slice(1000)).toMatchObject(refusal("too-large", /1,?000/));
});

test("numbers are 32-bit integers", () => {
  const game = compileGame(withBase(""));
  const codesFor = (text: string) => faultsFrom(() => game.evaluate(text)).map(({ code }) => code);
  expect(game.evaluate("2147483647 + round")).toBe(2147483647);
  expect(game.evaluate("round - 2147483647 - 1")).toBe(-2147483648);
  expect(codesFor("2147483648")).toEqual(["wrong-value"]);
  for (const text of [
    "2147483647 + (round + 1)",
    "round - 2147483647 - 2",
    "(round + 65536) * 32768",
    "-(round - 2147483647 - 1)",
    "(round - 2147483647 - 1) / -1",
    "total [2147483647, round + 1]",
    "1 % round",
  ])
    expect(codesFor(text), text).toEqual(["arithmetic"]);
});

test.each([
  // The base has 2 kinds and an enum, 6 fields and 2 zones, and 2 resources.
  ["kinds and enums", 500, 3, "enums:", (i: number) => `  e${i}: [m${i}]`],
  ["fields and zones", 2000, 8, "zones:", (i: number) => `  z${i}: { holds: robot }`],
  ["resources", 500, 2, "resources:", (i: number) => `  r${i}:`],
])("a game may have only so many %s", (nouns, most, inBase, section, line) => {
  const faults = (count: number) => faultsOf(withBase(`${section}\n${lines(count - inBase, line)}`));
  expect(faults(most)).toEqual([]);
  expect(faults(most + 1)).toMatchObject(refusal("too-large", new RegExp(`${most} ${nouns}`)));
});

test("a game may have 50,000 cells", () => {
  const grids = (last: string) =>
    withBase(
      `kinds: { square: }\ngrids:\n  a: { cells: square, columns: 200, rows: 200 }\n  b: { cells: square, ${last} }`,
    );
  expect(faultsOf(grids("columns: 100, rows: 100"))).toEqual([]);
  expect(faultsOf(grids("columns: 73, rows: 137"))).toMatchObject(refusal("too-large", /50000 cells/));
});

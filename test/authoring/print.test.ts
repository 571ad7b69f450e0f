import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { drawCard, printGame, type PrintOptions } from "../../src/authoring.ts";
import { bundledGames, compileGame, loadGame } from "../../src/node.ts";
import { workshop } from "../support/cli.ts";
import { browserTest, openPage } from "../web/support.ts";

const GAME = `
game: { name: Mill, players: { min: 1, max: 3 } }
resources: { wood: {} }
zones:
  pile: { holds: tool }
  bench: { per: player, holds: board }
kinds:
  tool:
    starts_in: pile
    fields:
      cost: number
      yields: bundle
      size: { type: number, default: 1, show: false }
      code: { type: text, print: false }
      sharp: flag
      use: effect
  board: { starts_in: bench, fields: { rows: parts of row } }
  row: { fields: { use: effect, fee: number } }
cards:
  axe: { kind: tool, name: Axe, copies: 4, cost: 3, yields: 2 wood, size: 7, code: X9, sharp: true, use: gain wood }
  saw: { kind: tool, name: Saw }
  mat: { kind: board, name: Mat, rows: [gain wood, { use: lose wood, fee: 2 }] }
`;

const mill = (mod?: object) =>
  compileGame(
    { "game.yaml": GAME },
    { mods: mod ? [JSON.stringify({ mod: { name: "M", for: "mill" }, ...mod })] : [] },
  );
const linesOf = (markup: string) =>
  Array.from(markup.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) =>
    text!.replaceAll(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
  );
const namesOf = (options: PrintOptions, game = mill()) =>
  Array.from(printGame(game, options).html.matchAll(/aria-label="(.*?)"/g), ([, name]) => name).join(" ");

test.each([
  ["axe", "Axe TOOL 3 Yields: 2 wood Sharp Gain 1 wood. 7 size Mill"],
  ["saw", "Saw TOOL Mill"],
  ["mat", "Mat BOARD 1 Gain 1 wood. 2 Fee 2: Lose 1 wood. Mill"],
])("the face of %s", (id, words) => expect(linesOf(drawCard(mill(), id).join("")).join(" ")).toBe(words));

test.each<[PrintOptions, string]>([
  [{}, "Axe Axe Axe Axe Saw Mat Mat Mat"],
  [{ players: 1, kinds: ["Board"] }, "Mat"],
  [{ once: true }, "Axe Saw Mat"],
  [{ cards: ["saw"] }, "Saw"],
])("copies with %j", (options, names) => expect(namesOf(options)).toBe(names));

test("a deck is printed with its own counts", () => {
  const game = mill({
    zones: { kit: { per: "player", holds: "tool" } },
    decks: { light: { name: "Light", cards: { kit: { saw: 2 } } } },
  });
  expect(namesOf({ decks: ["light"] }, game)).toBe("Saw Saw");
});

test("a mod needs only its new cards, its changed ones and its further copies", () => {
  const game = mill({ cards: { axe: { copies: 5 }, saw: { cost: 1 }, awl: { kind: "tool", name: "Awl" } } });
  expect(namesOf({ changed: true }, game)).toBe("Axe Saw Awl");
});

test("a misspelt kind and too many cards are refused", () => {
  expect(() => printGame(mill(), { kinds: ["tols"] })).toThrow('no kind of card called "tols"');
  expect(() => printGame(mill(), { players: 50_000 })).toThrow("at most 50000 cards");
});

describe("reference cards", async () => {
  const wordsOf = async (game: string, automa: string) =>
    linesOf(printGame(await loadGame(game), { automas: [automa] }).html).join(" ");
  const [magpie, foreman] = [
    await wordsOf("board-free-automa", "magpie"),
    await wordsOf("automatown", "The Foreman"),
  ];

  test.each([
    "1 Put one of its workers on a free space. Break ties to the [leaning].",
    "1 A space that you used last round 2 The space that gives the most",
    "If the current is tired",
    "Turns before passing, by its level Easy: 2 Normal: 3 Hard: 4",
    "Shuffle its deck",
  ])("say %j", (words) => expect(magpie).toContain(words));

  test("give the level that a criterion's words leave out, and word one that has none", () => {
    expect(foreman).toContain("1 If the automa's level is easy: The smallest gap");
    expect(foreman).toContain("2 The highest strength 3 Alphabetically by name");
  });
});

test("the command replaces its own page, and no other", () => {
  const { run, pathOf } = workshop({ "game.yaml": GAME, "index.html": "mine" });
  expect(run("print game.yaml --out a.html").status).toBe(0);
  expect(run("print game.yaml --out a.html --paper Letter --size half --json").json()).toEqual({
    file: "a.html",
    cards: 8,
    sheets: 1,
  });
  expect([
    run("print game.yaml --out index.html").status,
    run("print game.yaml --out game.yaml").status,
  ]).toEqual([1, 2]);
  expect(readFileSync(pathOf("index.html"), "utf8")).toBe("mine");
});

const AWKWARD = {
  long: Array.from({ length: 600 }, (_, i) => `word${i}`).join(" "),
  unbroken: "W".repeat(900),
  scripts: "漢字かな😀ÅßЖ﷽".repeat(40),
  markup: '</text></svg><script>document.title="ran"</script><img src=x> & "more"',
};
const awkward = () =>
  mill({
    kinds: {
      tool: {
        fields: Object.fromEntries(
          Array.from({ length: 40 }, (_, i) => [
            `n${i}`,
            { type: "number", name: "wide label ".repeat(i % 7) + i },
          ]),
        ),
      },
    },
    cards: {
      ...Object.fromEntries(
        Object.entries(AWKWARD).map(([id, text]) => [
          id,
          { kind: "tool", name: text, text, cost: -2147483647 },
        ]),
      ),
      saw: Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`n${i}`, 7 ** (i % 11)])),
    },
  });

test.each(Object.entries(AWKWARD))("a %s text is printed in full", (id, text) => {
  const game = mill({ cards: { saw: { text } } });
  const printed = drawCard(game, "saw", "half").flatMap((card) => {
    const lines = linesOf(card);
    return lines.slice(2, lines.lastIndexOf("Mill"));
  });
  expect(printed.join("").replaceAll(" ", ""), id).toBe(text.replaceAll(" ", ""));
});

/** Text that leaves its card's frame or lies on other text, and cards that leave their sheet. */
const FAULTS = `[...document.querySelectorAll(".card")].flatMap((card) => {
  const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
  const frame = card.querySelector("rect").getBoundingClientRect();
  const texts = [...card.querySelectorAll("text")].map((text) => [text.textContent, text.getBoundingClientRect()]);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.4 * Math.min(a.height, b.height);
  return [
    ...(within(card.getBoundingClientRect(), card.parentNode.getBoundingClientRect()) ? [] : ["off the sheet"]),
    ...texts.filter(([, box], i) => !within(box, frame) || texts.slice(0, i).some(([, other]) => overlap(box, other))).map(([text]) => text),
  ];
})`;

browserTest("no text overflows, in any game, size or font, and users' text stays text", async () => {
  const page = await openPage("about:blank");
  const games = [awkward(), ...(await Promise.all(bundledGames().map((game) => loadGame(game))))];
  for (const game of games.filter(({ cards }) => cards.length > 0))
    for (const size of ["poker", "half"] as const) {
      const { html } = printGame(game, { size, once: true, paper: "letter" });
      await page.setContent(
        size === "half"
          ? html.replaceAll("Helvetica, Arial, 'Liberation Sans', sans-serif", "monospace")
          : html,
      );
      expect(await page.evaluate(FAULTS), `${game.name}, ${size}`).toEqual([]);
      expect(await page.locator("script, img").count()).toBe(0);
    }
});

browserTest("cards have their true size, and each sheet is one page of its paper", async () => {
  const page = await openPage("about:blank");
  for (const [paper, size, inches, points, sheets] of [
    ["a4", "poker", [2.5, 3.5], [595, 842], 3],
    ["letter", "poker", [2.5, 3.5], [612, 792], 3],
    ["a4", "half", [1.75, 2.5], [595, 842], 2],
  ] as const) {
    await page.setContent(printGame(mill({ cards: { axe: { copies: 15 } } }), { paper, size }).html);
    const { width, height } = await page
      .locator(".card")
      .first()
      .evaluate((card) => card.getBoundingClientRect().toJSON());
    expect([width / 96, height / 96]).toEqual(inches);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    const pages = Array.from(pdf.matchAll(/MediaBox \[0 0 (\S+) (\S+)\]/g), (box) =>
      box.slice(1).map((side) => Math.round(+side)),
    );
    expect(pages).toEqual(Array(sheets).fill(points));
  }
});

test("a reference card defines a verb as the automa plays it", () => {
  const game = mill({
    kinds: { automa: { fields: { points: "number" } } },
    verbs: { rest: "increase my points" },
    automas: {
      owl: { name: "Owl", rules: { rest: "increase my points by 5" }, guide: { turn: "Its turn" } },
    },
    procedures: { turn: { steps: [{ does: "rest" }] } },
  });
  expect(linesOf(printGame(game, { automas: ["owl"] }).html).join(" ")).toContain(
    "Rest. Terms Rest: Increase its points by 5.",
  );
});

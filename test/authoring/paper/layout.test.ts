import { expect, test } from "vitest";
import { drawCard, printGame } from "../../../src/authoring.ts";
import { bundledGames, loadGame } from "../../../src/node.ts";
import { browserTest, openPage } from "../../web/support.ts";
import { linesOf, mill } from "./support.ts";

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

test.each(Object.entries(AWKWARD))("a %s text is printed in full", (id, text) => {
  const game = mill({ cards: { saw: { text } } });
  const printed = drawCard(game, "saw", "half").flatMap((card) => {
    const lines = linesOf(card);
    return lines.slice(2, lines.lastIndexOf("Mill"));
  });
  expect(printed.join("").replaceAll(" ", ""), id).toBe(text.replaceAll(" ", ""));
});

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

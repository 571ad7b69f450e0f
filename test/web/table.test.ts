import { expect } from "vitest";
import { loadGame, RandomBot } from "../../src/node.ts";
import { downloadSave, load, openTable, playAlong, press, reach, saved, start } from "./support-table.ts";
import { MARKUP, openTrial } from "./support-trial.ts";
import { browserTest, DESKTOP, expectAccessible, PHONE } from "./support.ts";

browserTest("a whole game of Automatown ends as the same game does in the library", async () => {
  const page = await openTable("automatown");
  await page.getByRole("heading", { name: "New game" }).waitFor();
  await expectAccessible(page);
  const seats = ["human", "automa:foreman:hard"];
  await start(page, seats, 5);
  const twin = (await loadGame("automatown")).start({ seats, seed: 5 });
  expect(await playAlong(page, twin, Infinity)).toBeGreaterThan(10);
  expect(await page.locator(".prompt").textContent()).toBe(twin.log(0).at(-1));
  expect(await page.locator(".standings b").allTextContents()).toEqual(
    twin.result!.scores.toSorted((a, b) => b - a).map(String),
  );
  await expectAccessible(page);

  // The automa's first move of all can still be explained.
  const earlier = page.getByRole("button", { name: "Show earlier lines" });
  while (await earlier.isVisible()) await earlier.click();
  await page
    .getByRole("button", { name: /^Why\?/ })
    .first()
    .click();
  const { reasons } = twin.story(0).find((line) => line.reasons.length > 0)!;
  await page.getByRole("dialog").getByText(reasons.at(-1)!.lists[0]!.name).waitFor();
  await expectAccessible(page);
});

for (const [game, seat, colorScheme] of [
  ["manhattan-project", "automa:director:normal", "dark"],
  ["brazil-imperial", "automa:automato:easy", "light"],
  ["doomtown", "automa:gunfighter", "dark"],
] as const)
  browserTest(`several turns of ${game} fit a phone`, async () => {
    const page = await openTable(game, { ...PHONE, colorScheme });
    await start(page, ["human", seat], 3);
    const twin = (await loadGame(game)).start({ seats: ["human", seat], seed: 3 });
    expect(await playAlong(page, twin, 30)).toBeGreaterThan(3);
    await expectAccessible(page);
    await press(page, /^Log/);
    expect(await page.getByRole("dialog").getByRole("listitem").allTextContents()).toContain(
      twin.story(0).findLast(({ reasons }) => reasons.length === 0)!.text,
    );
  });

/** Plays at random, with a person in each seat, until the first is asked something. */
async function openAt(game: string, prompt: RegExp, options: object) {
  const twin = (await loadGame(game)).start({ players: 2, seed: 3 });
  const bot = new RandomBot(1);
  while (twin.pending!.player !== 0 || !prompt.test(twin.pending!.prompt)) twin.choose(bot.choose(twin));
  const page = await openTable(game, options);
  await load(page, twin.save());
  await press(page, "Show Player 1's table");
  return { page, twin };
}

browserTest("a choice among pieces that are alike is made on any of them", async () => {
  const { page, twin } = await openAt("manhattan-project", /^Who goes to/, DESKTOP);
  const laborers = page.locator(".own").getByRole("button", { name: "Permanent laborer", exact: true });
  await laborers.last().click();
  twin.choose("worker:permanent_laborer");
  await reach(page, twin.history.length);
  expect(await downloadSave(page)).toBe(twin.save());
});

browserTest("a hand stays in sight under a tall table, and a card that is cut short opens", async () => {
  const { page, twin } = await openAt("doomtown", /^High Noon/, { viewport: { width: 1280, height: 660 } });
  const zone = (id: string) => twin.view(0).players[0]!.zones.find((each) => each.id === id)!.cards;
  const hand = page
    .locator(".own")
    .getByRole("group", { name: zone("hand")[0]!.name })
    .first();
  const [card, felt] = [await hand.boundingBox(), await page.locator(".felt").boundingBox()];
  expect(card!.y).toBeLessThan(felt!.y + felt!.height);
  expect(card!.y + card!.height / 2).toBeLessThan(660);

  const rival = twin.view(0).players[1]!.zones.find(({ id }) => id === "gang")!.cards[0]!;
  expect(await page.locator(".felt .is-figures").first().textContent()).not.toContain("cost");
  expect(await page.locator('.card [data-as="bare"] .name').count()).toBe(0);
  expect(await page.locator('.card [data-as="bare"] b').allTextContents()).toContain("noon");
  await page.locator(".felt").getByRole("button", { name: rival.name, exact: true }).first().click();
  await page
    .getByRole("dialog")
    .getByText(`cost ${rival.fields.cost as number}`)
    .waitFor();
  await press(page, "Close");
  await expectAccessible(page);
});

browserTest("two people share Connect Four, by mouse and by keyboard, with no curtain", async () => {
  const page = await openTable("connect-four");
  await start(page, ["human", "human"], 1);
  for (let turn = 0; turn < 3; turn++) {
    await page.locator(".board").getByRole("button", { name: "Column 1" }).click();
    await reach(page, 2 * turn + 1);
    await page.locator(".prompt").focus();
    await page.keyboard.press("2");
    await reach(page, 2 * turn + 2);
  }
  await expectAccessible(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "four in a line. Player 1 wins." }).waitFor();
  expect(await page.getByRole("img", { name: /^a\d, disc Player 1$/ }).count()).toBe(4);
});

browserTest("in hot-seat play a hand is in the page only for its owner", async () => {
  const page = await openTable("automatown", PHONE);
  await start(page, ["human", "human"], 4);
  const twin = (await loadGame("automatown")).start({ players: 2, seed: 4 });
  const hands = [0, 1].map(
    (seat) => twin.view(seat).players[seat]!.zones.find(({ id }) => id === "hand")!.cards[0]!.name,
  );
  const shown = async () => {
    const html = await page.content();
    return hands.map((name) => html.includes(name));
  };
  for (let turn = 0; turn < 2; turn++) {
    const { player } = twin.pending!;
    await page.getByRole("heading", { name: `Pass the screen to Player ${player + 1}` }).waitFor();
    expect(await shown()).toEqual([false, false]);
    await press(page, `Show Player ${player + 1}'s table`);
    await page.locator(".board").waitFor();
    expect(await shown()).toEqual([player === 0, player === 1]);
    for (const id of ["use_basic_action", "gain"]) {
      if (twin.pending!.player !== player) break;
      await page.locator(`[data-choice="${id}"]`).click();
      twin.choose(id);
      await reach(page, twin.history.length);
    }
  }
  // Whoever holds the screen now must not get the last player's hand by undoing.
  await press(page, "Undo");
  await reach(page, twin.history.length - 1);
  expect(await shown()).toEqual([false, false]);
  await press(page, /^Show Player/);
  await saved(page);
  await page.reload();
  await page.getByRole("heading", { name: "Pass the screen" }).waitFor();
  expect(await shown()).toEqual([false, false]);
  await expectAccessible(page);
});

browserTest("markup in names stays text", async () => {
  const { page } = await openTrial();
  await page
    .locator(".board")
    .getByRole("button", { name: `Sell ${MARKUP} vase` })
    .click();
  await reach(page, 1);
  expect(await page.locator(".prompt").textContent()).toBe(`${MARKUP}?`);
  expect(await page.locator(".card-head").textContent()).toBe(`${MARKUP} vase`);
  expect(await page.locator(".log li").last().textContent()).toBe(`Player 1 gains 2 ${MARKUP} (coin.`);
  expect(await page.locator("main img").count()).toBe(0);
});

browserTest("a fault in the rules or in a view is shown, and the game stands", async () => {
  const { page } = await openTrial();
  for (const [choice, excerpt] of [
    ["split", "1 / (luck - 1)"],
    ["jinx", "6 / luck"],
  ]) {
    await page.locator(`[data-choice="${choice}"]`).click();
    expect(await page.getByRole("dialog").getByRole("alert").textContent()).toContain(excerpt);
    await press(page, "Close");
  }
  await page.locator('[data-choice="sell:vase"]').click();
  await reach(page, 1);
  expect(await page.locator(".holdings b").textContent()).toBe("2");
});

import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { loadGame, RandomBot, type Match } from "../../src/node.ts";
import { workshop } from "../support/cli.ts";
import { playRandomly } from "../support/play.ts";
import { browserTest, DESKTOP, expectAccessible, openPage, PHONE, serve } from "./support.ts";

const openTable = async (game: string, options: object = DESKTOP, ...served: string[]) =>
  openPage(`${(await serve(...(served.length > 0 ? served : [game]))).url}#/${game}/table`, options);

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const reach = (page: Page, position: number) => page.locator(`.table[data-position="${position}"]`).waitFor();
const saved = (page: Page) => page.locator('.table[data-saved="true"]').waitFor();
const listed = (page: Page) =>
  page
    .locator(".turn [data-choice]")
    .evaluateAll((all) => all.map((one) => one.getAttribute("data-choice")!));

async function start(page: Page, seats: string[], seed: number) {
  for (const [i, seat] of seats.entries())
    await page.getByRole("combobox", { name: `Seat ${i + 1}` }).selectOption(seat);
  await page.getByLabel("Seed").fill(`${seed}`);
  await press(page, "Start the game");
  await page.locator(".table").waitFor();
}

const load = (page: Page, text: string) =>
  page
    .locator(".table-set-up input[type=file]")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function downloadSave(page: Page) {
  await page.getByRole("button", { name: "Game", exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the save")]);
  await press(page, "Close");
  return readFileSync(await download.path(), "utf8");
}

/** Makes the same random choices in the page and in `twin`: on the table where a thing is lit, or else in the list. */
async function playAlong(page: Page, twin: Match, most: number) {
  const bot = new RandomBot(1);
  let onTable = 0;
  for (let made = 0; twin.pending && made < most; made++) {
    const { choices } = twin.pending;
    expect((await listed(page)).sort()).toEqual(choices.map(({ id }) => id).sort());
    const { id, about } = choices[bot.pick(choices.length)]!;
    const lit = page.locator(`.board [data-about="${about?.id}"]`);
    if (about && ["card", "part", "cell"].includes(about.role)) {
      await lit.press("Enter");
      onTable++;
      if (choices.filter((other) => other.about?.id === about.id).length > 1)
        await page.locator(`dialog [data-choice="${id}"]`).click();
    } else await page.locator(`[data-choice="${id}"]`).press("Enter");
    twin.choose(id);
    await reach(page, twin.history.length);
  }
  return onTable;
}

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

browserTest("undo goes back past the bot's reply, and a reload carries on", async () => {
  const page = await openTable("connect-four");
  await start(page, ["human", "search"], 1);
  const undo = page.getByRole("button", { name: "Undo" });
  expect(await undo.isDisabled()).toBe(true);
  for (const position of [2, 4]) {
    await page.locator(".turn").getByRole("button", { name: "Column 4" }).click();
    await reach(page, position);
  }
  await undo.click();
  await reach(page, 2);
  await saved(page);
  await page.reload();
  await reach(page, 2);
  expect(await page.locator(".disc").count()).toBe(2);
  await undo.click();
  await reach(page, 0);
  expect([await page.locator(".disc").count(), await undo.isDisabled()]).toEqual([0, true]);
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

browserTest("a save goes to the command line and comes back", async () => {
  const page = await openTable("automatown");
  const seats = ["human", "automa:foreman:normal"];
  await start(page, seats, 8);
  const game = await loadGame("automatown");
  const twin = game.start({ seats, seed: 8 });
  await playAlong(page, twin, 3);
  const { run, pathOf } = workshop({ "web.json": await downloadSave(page) });
  const { status, stdout } = run("play automatown --load web.json --save cli.json", ["1", "quit"]);
  expect([status, stdout.includes("other rules")]).toEqual([0, false]);
  twin.choose(twin.pending!.choices[0]!.id);

  await page.getByRole("button", { name: "Game", exact: true }).click();
  await press(page, "New game, or load a save");
  for (const [text, complaint] of [
    ["{", "mine.json: This is not a Cogwright save"],
    [playRandomly((await loadGame("connect-four")).start(), 1, 2).save(), "This is a save of Connect Four."],
  ] as const) {
    await load(page, text);
    await page.getByRole("alert").getByText(complaint).waitFor();
  }
  await load(page, readFileSync(pathOf("cli.json"), "utf8"));
  await reach(page, 4);
  expect(await page.getByText("carries on under").count()).toBe(0);
  await playAlong(page, twin, 2);
});

const MARKUP = "<img src=x onerror=alert(1)><b>&amp;";
const trial = (prize: number) => `
game:
  id: trial
  name: "${MARKUP} game"
  description: "${MARKUP}"
  players: 1
  play: repeat, as each of players, move_menu asking "${MARKUP}?"
kinds:
  game: { fields: { luck: { type: number, default: 1 } }, derived: { odds: { is: 6 / luck, show: true } } }
  trinket: { name: "${MARKUP}", starts_in: shelf }
resources:
  coin: { name: "${MARKUP} (coin" }
zones:
  shelf: { holds: trinket, name: "${MARKUP}" }
cards:
  vase: { kind: trinket, name: "${MARKUP} vase", text: "${MARKUP}" }
looks:
  coin: { sign: "${MARKUP}" }
actions:
  sell: { menu: move_menu, for: item in shelf, label: "Sell {item}", does: gain ${prize} coin }
  split: { menu: move_menu, does: gain 1 coin then set luck to 1 / (luck - 1) }
  jinx: { menu: move_menu, does: set luck to 0 }
`;

async function openTrial() {
  const { pathOf, write } = workshop({ "trial/game.yaml": trial(2) });
  const page = await openTable("trial", DESKTOP, pathOf("trial"));
  await start(page, ["human"], 1);
  return { page, write };
}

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

browserTest("a running game keeps its rules when the files change, and says so", async () => {
  const { page, write } = await openTrial();
  const sell = async () => {
    await page.locator('[data-choice="sell:vase"]').click();
    await reach(page, 1);
    return page.locator(".holdings b").textContent();
  };
  write("trial/game.yaml", trial(7));
  await page.getByText("carries on under the rules in its save").waitFor();
  expect(await sell()).toBe("2");
  await press(page, "New game with the present rules");
  await press(page, "Start the game");
  await reach(page, 0);
  expect(await sell()).toBe("7");
});

browserTest("a second tab never overwrites the game that the first has played on", async () => {
  const page = await openTable("connect-four");
  await start(page, ["human", "human"], 1);
  await saved(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await reach(other, 0);
  await page.locator('[data-choice="drop:a6"]').click();
  await reach(page, 1);
  await saved(page);
  await other.locator('[data-choice="drop:g6"]').click();
  await other.getByText("Another tab has played on").waitFor();
  await other.reload();
  await other.getByRole("img", { name: "a1, disc Player 1" }).waitFor();
  expect(await other.locator(".disc").count()).toBe(1);
});

import type { Page } from "playwright-core";
import { expect } from "vitest";
import { RandomBot, type Match } from "../../src/node.ts";
import { workshop } from "../support/cli.ts";
import { button, DESKTOP, download, file, openPage, serve } from "./support.ts";

export const openTable = async (game: string, options: object = DESKTOP, ...served: string[]) =>
  openPage(`${(await serve(...(served.length > 0 ? served : [game]))).url}#/${game}/table`, options);

export const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
export const reach = (page: Page, position: number) =>
  page.locator(`.table[data-position="${position}"]`).waitFor();
export const saved = (page: Page) => page.locator('.table[data-saved="true"]').waitFor();
const listed = (page: Page) =>
  page
    .locator(".turn [data-choice]")
    .evaluateAll((all) => all.map((one) => one.getAttribute("data-choice")!));

export async function start(page: Page, seats: string[], seed: number) {
  for (const [i, seat] of seats.entries())
    await page.getByRole("combobox", { name: `Seat ${i + 1}` }).selectOption(seat);
  await page.getByLabel("Seed").fill(`${seed}`);
  await press(page, "Start the game");
  await page.locator(".table").waitFor();
}

export const load = (page: Page, text: string) =>
  page.locator(".table-set-up input[type=file]").setInputFiles(file("mine.json", text));

export async function downloadSave(page: Page) {
  await button(page, "Game").click();
  const { bytes } = await download(page, "Download the save");
  await press(page, "Close");
  return bytes.toString();
}

/** Makes the same random choices in the page and in `twin`: on the table where a thing is lit, or else in the list. */
export async function playAlong(page: Page, twin: Match, most: number) {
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

export const MARKUP = "<img src=x onerror=alert(1)><b>&amp;";
export const trial = (prize: number) => `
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

export async function openTrial() {
  const { pathOf, write } = workshop({ "trial/game.yaml": trial(2) });
  const page = await openTable("trial", DESKTOP, pathOf("trial"));
  await start(page, ["human"], 1);
  return { page, write };
}

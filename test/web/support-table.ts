import type { Page } from "playwright-core";
import { expect } from "vitest";
import { RandomBot, type Match } from "../../src/node.ts";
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

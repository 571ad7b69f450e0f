import type { Page } from "playwright-core";
import { workshop } from "../support/cli.ts";
import { button, DESKTOP, download, openPage, serve } from "./support.ts";

/** Each criterion picks another scout, and the automa wins only by hiring the fastest. */
export const SCOUTS = `
game:
  name: Scouts
  players: 2
  play: |
    as last of players, hire
    as first of players, rest or wave
    as each of players, if my pace = 9, win "the fastest scout"
    as first of players, win "a slow rival"
kinds:
  player: { fields: { pace: number } }
  scout: { starts_in: camp, fields: { strength: number, speed: number, price: number } }
zones:
  camp: { holds: scout }
cards:
  ada: { kind: scout, name: Ada, strength: 9, speed: 1, price: 5 }
  ben: { kind: scout, name: Ben, strength: 1, speed: 9, price: 5 }
  cal: { kind: scout, name: Cal, strength: 2, speed: 2, price: 1 }
actions:
  hire: { for: scout in camp, label: "Hire {scout}", does: set my pace to speed of scout }
  rest: { label: Rest, does: set my pace to 0 }
  wave: { label: Wave, does: set my pace to 1 }
automas:
  rival: { name: Rival, answers: { hire: recruit } }
priorities:
  recruit:
    among: scout
    by: [highest strength, lowest price, highest speed]
`;

export async function open(game: string, options: object = DESKTOP) {
  const { url } = await serve(
    game === "scouts" ? workshop({ "scouts.yaml": SCOUTS }).pathOf("scouts.yaml") : game,
  );
  const page = await openPage(`${url}#/${game}/workshop`, options);
  await settled(page);
  return page;
}

export const settled = (page: Page) => page.locator('.workshop[data-settled="true"]').waitFor();
export const tab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
export const editor = (page: Page) => page.getByRole("textbox", { name: "The mod’s text" });
export const downloadMod = (page: Page) => download(page, "Download the mod");
export const modText = async (page: Page) => (await downloadMod(page)).bytes.toString();

/** Plays the mod at the table, and comes back with the scout that the automa hired. */
export async function hired(page: Page, isUnderWay: boolean) {
  await button(page, "Play it at the table").click();
  if (isUnderWay) await page.getByRole("button", { name: /present rules/ }).click();
  await button(page, "Start the game").click();
  const line = await page
    .getByText(/Hire \w+/)
    .first()
    .textContent();
  await page.locator('.table[data-saved="true"]').waitFor();
  await page.getByRole("link", { name: "Workshop" }).click();
  return /Hire (\w+)/.exec(line!)![1];
}

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { loadGame } from "../../src/node.ts";
import { workshop } from "../support/cli.ts";
import { installed, sees, stepOf, stored, tap } from "./support-companion.ts";
import { CROW } from "./support-game.ts";
import {
  browserTest,
  download,
  expectAccessible,
  file,
  INSTALLING,
  openPage,
  PHONE,
  serve,
} from "./support.ts";

async function openCrow(text = CROW) {
  const folder = workshop({ "crow.yaml": text });
  const { url } = await serve(folder.pathOf("crow.yaml"));
  const page = await openPage(`${url}#/crow/companion`, PHONE);
  await tap(page, "Start");
  return { ...folder, page };
}

browserTest("a turn of Doomtown, offline and across a reload", async () => {
  const { url, stop } = await serve();
  const page = await openPage(url, INSTALLING);
  await installed(page, "doomtown");
  await expectAccessible(page);
  await stop();
  await page.context().setOffline(true);
  await page.reload();

  await page.getByRole("region", { name: "Doomtown" }).getByRole("link", { name: "Companion" }).tap();
  await tap(page, "Start", "Noon: its turn", "A club");
  const callOut = await stepOf(page);
  expect(callOut).toMatch(/calls out an opposing dude[^]*Most control points[^]*Most influence/);
  await expectAccessible(page);
  await page.reload();
  expect(await stepOf(page)).toBe(callOut);

  // Two of three marks have a control point, and the last of them has more influence.
  await tap(page, "Tie? Opposing mark", "3", "Control of A: one more", "Control of C: one more");
  await expectAccessible(page);
  await tap(page, "Next");
  expect(await page.getByRole("button", { name: /^[ABC]$/ }).allInnerTexts()).toEqual(["A", "C"]);
  await tap(page, "C", "Next");
  await sees(page, "It picks C");
  await tap(page, "Done");

  await tap(page, "No");
  await sees(page, "Did a dude move?");
  await tap(page, "Back");
  expect(await stepOf(page)).toBe(callOut);
  await tap(page, "No", "No", "No");
  await sees(page, "Step 2, clubs");
  await tap(page, "No", "No");
  await sees(page, /gains 1 ghost rock/);
  await tap(page, "Done", "Done");
  await sees(page, "What now?");
});

browserTest("a turn of Brazil with real cards, offline and across a killed tab", async () => {
  const { url, stop } = await serve("brazil-imperial");
  let page = await openPage(`${url}#/brazil-imperial/companion`, { ...INSTALLING, colorScheme: "dark" });
  await installed(page, "brazil-imperial");
  await stop();
  await page.context().setOffline(true);
  await page.reload();
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByRole("switch", { name: "Real cards" }).check();
  await expectAccessible(page);
  await tap(page, "Start", "Done", "Its turn", "Action 3");
  await sees(page, "It deploys its leftmost unit");
  await tap(page, "Yes", "Done", "No", "Yes", "Movement 5");
  await sees(page, "Which way does the compass point now?");
  await expectAccessible(page);
  await tap(page, "Up left");
  const march = await stepOf(page);
  // It has one movement for the Combat card that came with its unit.
  expect(march).toContain("It has 1 movement,");

  const [context, address] = [page.context(), page.url()];
  await stored(page, "brazil-imperial/companion");
  await page.close();
  page = await context.newPage();
  await page.goto(address);
  expect(await stepOf(page)).toBe(march);
  await page.getByRole("button", { name: /Easy Compass: Up left/i }).tap();
  expect(await page.getByRole("spinbutton", { name: "Combat cards" }).inputValue()).toBe("1");
  await tap(page, "Combat cards: one more", "Combat cards: one more");
  await sees(page, "Action 3");
  await expectAccessible(page);
  await tap(page, "Close");
  await sees(page, "It has 3 movements");
  await tap(page, "Done", "Combat", "Done", "0");
  // A combat costs it two of its three cards.
  await page.getByRole("button", { name: /Combat cards 1/ }).waitFor();
  await sees(page, "What now?");
});

browserTest("the companion loads at most 200 KB of gzipped script, with its service worker", async () => {
  const { url } = await serve("doomtown");
  const page = await openPage("about:blank", INSTALLING);
  const scripts = new Set(["/sw.js"]);
  page.context().on("request", (request) => {
    if (request.url().endsWith(".js")) scripts.add(new URL(request.url()).pathname);
  });
  await page.goto(`${url}#/doomtown/companion`);
  await installed(page, "doomtown");
  await tap(page, "Start", "Noon: its turn", "A club", "Tie? Opposing mark", "2");
  const sizes = [...scripts].map((script) => gzipSync(readFileSync(`dist/web${script}`)).length);
  expect([...scripts].join()).toContain("companion");
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(200_000);
});

browserTest("it keeps the screen awake only while it guides", async () => {
  const { page } = await openCrow();
  await sees(page, "What now?");
  await page.addInitScript(() => {
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: async () => locks-- });
  });
  await page.reload();
  await expect.poll(() => page.evaluate("locks")).toBe(1);
  await page.getByRole("link", { name: "All games" }).tap();
  await expect.poll(() => page.evaluate("locks")).toBe(0);
});

browserTest("a draw can be redone by hand, and the keyboard alone is enough", async () => {
  const { page } = await openCrow();
  await tap(page, "Draw", "Game", "Redo its last draw by hand", "Bee");
  await sees(page, "It plays Bee.");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page, "What now?");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page, "It takes a card worth 2.");
});

browserTest("saves go to the library and come back, and bad ones change nothing", async () => {
  const { page, pathOf } = await openCrow();
  await tap(page, "Its turn", "Game");
  const save = (await download(page, "Download a save")).bytes.toString();
  const companion = (await loadGame(pathOf("crow.yaml"))).restoreCompanion(save);
  companion.answer(true);

  await tap(page, "New game, or load a save");
  page.on("dialog", (dialog) => void dialog.accept());
  const load = (text: string) => page.locator("[type=file]").setInputFiles(file("a.json", text));
  await load(save.slice(0, -9));
  await sees(page, "cut short");
  await load((await loadGame("board-free-automa")).companion().save());
  await sees(page, "a.json is a save of Board-free Automa.");
  expect(JSON.parse((await stored(page, "crow/companion")).json)).toBe(save);
  await load(`\ufeff${companion.save()}`);
  await page.getByRole("button", { name: /Points 2/ }).waitFor();
});

browserTest("a stored game that is cut short, altered or newer is refused and left as it is", async () => {
  const { page } = await openCrow();
  await tap(page, "Its turn");
  const sound = await stored(page, "crow/companion");
  const damaged = [
    [{ ...sound, json: sound.json.slice(0, -9) }, "cut short"],
    [{ ...sound, json: sound.json.replace("worth", "worse") }, "altered"],
    [{ ...sound, version: 2 }, "format version 2"],
  ];
  for (const [record, reason] of damaged) {
    await stored(page, "crow/companion", record);
    await page.reload();
    await sees(page, reason);
    expect(await stored(page, "crow/companion")).toEqual(record);
  }
  page.on("dialog", (dialog) => void dialog.accept());
  await tap(page, "Discard it", "Start");
  await sees(page, "What now?");
});

browserTest("two tabs keep in step", async () => {
  const { page } = await openCrow();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await tap(other, "Its turn");
  await tap(page, "Yes");
  await other.getByRole("button", { name: /Points 2/ }).waitFor();
});

browserTest("text from content stays text, and long words do not widen the page", async () => {
  const markup = `<img src=x onerror=alert(1)>${"W".repeat(80)}`;
  const texts = /(?<=name: )(The Crow|Ant|Bee)|Its turn|The most points|Was there one\?|Points for a card\./g;
  const { page } = await openCrow(CROW.replaceAll(texts, markup).replace("It takes", markup));
  await sees(page, "What now?");
  await expectAccessible(page);
  await tap(page, "Draw", "Done");
  await page.getByRole("group", { name: "What now?" }).getByText(markup).tap();
  expect((await stepOf(page)).split("<img src=x")).toHaveLength(4);
  await expectAccessible(page);
  for (const sheet of ["Automa", "Lists", "Log", "Tie? Card", "Mods and options"]) {
    await tap(page, sheet);
    await expectAccessible(page);
    expect(await page.locator("img").count()).toBe(0);
    await tap(page, "Close");
  }
});

browserTest("a wide range of numbers is typed, and one outside it is not taken", async () => {
  const { page } = await openCrow(
    CROW.replace("Was there one?", "How many?\n        expects: number\n        max: 99").replace(
      "by bounty",
      "by answer",
    ),
  );
  await tap(page, "Its turn");
  for (const typed of ["100", "42"]) {
    await page.getByRole("spinbutton", { name: "How many?" }).fill(typed);
    await tap(page, "Enter");
  }
  await page.getByRole("button", { name: /Points 42/ }).waitFor();
});

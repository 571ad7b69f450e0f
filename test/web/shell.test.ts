import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { workshop } from "../support/cli.ts";
import { installed, sees, tap } from "./support-companion.ts";
import { CROW, LOUD_MOD } from "./support-game.ts";
import { browserTest, expectAccessible, host, INSTALLING, openPage, PHONE, poll, serve } from "./support.ts";

const FILES = { "crow/game.yaml": CROW, "crow/mods/loud.yaml": LOUD_MOD };

const SITE = "host/some/path";

async function hostExport() {
  const folder = workshop(FILES);
  expect(folder.run(`serve crow --export ${SITE}`).status).toBe(0);
  const { server, url } = await host(folder.pathOf("host"));
  return { ...folder, server, url: `${url}some/path/` };
}

browserTest("mods and options are kept, and apply to the next game", async () => {
  const { url } = await serve(workshop(FILES).pathOf("crow"));
  const page = await openPage(url, PHONE);
  await page.getByRole("link", { name: "Companion" }).tap();
  await tap(page, "Mods and options");
  await page.getByRole("switch", { name: "Loud" }).tap();
  await page.getByRole("spinbutton", { name: "Bounty" }).fill("7");
  await page.keyboard.press("Enter");
  await sees(page, "Reset the options");
  await expectAccessible(page);
  await page.reload();
  await sees(page, /THE CROW/);
  await tap(page, "Start", "Its turn");
  await sees(page, "It takes a card worth 7.");
  expect(await page.title()).toBe("Crow · Companion");
});

browserTest("edits arrive past the service worker, and a broken one loses nothing", async () => {
  const { pathOf, write } = workshop(FILES);
  const page = await openPage(`${(await serve(pathOf("crow"))).url}#/crow/companion`, INSTALLING);
  await installed(page, "crow");
  await tap(page, "Start", "Its turn");

  write("crow/game.yaml", CROW.replace("my points", "my pionts"));
  await sees(page, 'Did you mean "points"?');
  await expectAccessible(page);
  await page.reload();
  await sees(page, /^crow\/game.yaml:\d+:\d+$/);
  await sees(page, "It takes a card worth 2.");

  write("crow/game.yaml", CROW.replace("It takes", "It steals"));
  await tap(page, "Apply");
  await sees(page, "It steals a card worth 2.");
});

browserTest("an export installs and runs under any path of a static host", async () => {
  const { url, server } = await hostExport();
  const page = await openPage(url, INSTALLING);
  await installed(page, "crow");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  // The first visit to the workshop installs it too.
  await page.getByRole("link", { name: "Workshop" }).tap();
  await poll(() =>
    page.evaluate(async () => {
      const extras = await (await fetch("extras.json")).json();
      return (await Promise.all(extras.map((file) => caches.match(file)))).every(Boolean);
    }),
  ).toBe(true);
  server.close().closeAllConnections();
  await page.reload();
  await page.getByRole("link", { name: "Companion" }).tap();
  await tap(page, "Start", "Its turn");
  await sees(page, "It takes a card worth 2.");
});

browserTest("an installed app reopens where it was closed", async () => {
  const { url } = await serve(workshop(FILES).pathOf("crow"));
  const page = await openPage("about:blank", PHONE);
  await page.addInitScript(
    () => (globalThis.matchMedia = (query) => ({ matches: query.includes("standalone") })),
  );
  await page.goto(url);
  await page.getByRole("link", { name: "Companion" }).tap();
  await tap(page, "Start", "Its turn");
  await page.goto(url);
  await sees(page, "It takes a card worth 2.");
});

browserTest("a new version of the app replaces the installed one, and the game goes on", async () => {
  const { url, pathOf, write } = await hostExport();
  const page = await openPage(`${url}#/crow/companion`, INSTALLING);
  await installed(page, "crow");
  await tap(page, "Start", "Its turn");
  const edit = (file: string, old: string | RegExp, text: string) =>
    write(`${SITE}/${file}`, readFileSync(pathOf(`${SITE}/${file}`), "utf8").replace(old, text));
  edit("index.html", "<body>", "<body><p>Second edition</p>");
  edit("sw.js", /(?<="revision":")/g, "2");
  await page.reload();
  await page.evaluate(async () => void (await navigator.serviceWorker.ready).update()).catch(() => undefined);
  await sees(page, "Second edition");
  await sees(page, "It takes a card worth 2.");
  expect((await page.evaluate(() => caches.keys())).filter((name) => name.includes(" app "))).toHaveLength(1);
});

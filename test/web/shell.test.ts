import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, onTestFinished } from "vitest";
import { workshop } from "../support/cli.ts";
import { installed, sees, tap } from "./support-companion.ts";
import { CROW, LOUD_MOD } from "./support-game.ts";
import { browserTest, expectAccessible, INSTALLING, openPage, PHONE, serve } from "./support.ts";

const FILES = { "crow/game.yaml": CROW, "crow/mods/loud.yaml": LOUD_MOD };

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
  const { run, pathOf } = workshop(FILES);
  expect(run("serve crow --export host/some/path").status).toBe(0);
  const server = createServer(sirv(pathOf("host"))).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const page = await openPage(`http://127.0.0.1:${server.address().port}/some/path/`, INSTALLING);
  await installed(page, "crow");
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  // The first visit to the workshop installs it too.
  await page.getByRole("link", { name: "Workshop" }).tap();
  await expect
    .poll(
      () =>
        page.evaluate(async () => {
          const extras = await (await fetch("extras.json")).json();
          return (await Promise.all(extras.map((file) => caches.match(file)))).every(Boolean);
        }),
      { timeout: 30_000 },
    )
    .toBe(true);
  server.close().closeAllConnections();
  await page.reload();
  await page.getByRole("link", { name: "Companion" }).tap();
  await tap(page, "Start", "Its turn");
  await sees(page, "It takes a card worth 2.");
});

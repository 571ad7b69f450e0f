import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import axe from "axe-core";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import sirv from "sirv";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CHROMIUM, CHROMIUM_FLAGS, startServer } from "./support-launch.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const INSTALLING = { ...PHONE, serviceWorkers: "allow" } as const;
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const NO_BROWSER = "No Chromium was found on PATH or in CHROMIUM_PATH";

/** A test that needs Chromium. Without one it is skipped, unless REQUIRE_BROWSER=1. A busy browser gets a second try. */
export function browserTest(name: string, body: () => Promise<void>, timeout = 120_000) {
  test(name, { timeout, retry: 1 }, async ({ skip }) => {
    if (!CHROMIUM && process.env.REQUIRE_BROWSER === "1") throw new Error(`${NO_BROWSER}.`);
    skip(!CHROMIUM, NO_BROWSER);
    await body();
  });
}
if (!CHROMIUM) process.stderr.write(`${NO_BROWSER}, so the web app is not tested in a browser.\n`);

/** Runs `cogwright serve ARGS` for one test. */
export async function serve(...args: string[]): Promise<{ url: string; stop: () => Promise<void> }> {
  const server = await startServer(args);
  onTestFinished(server.stop);
  return server;
}

/** A plain static host of a folder, for one test. */
export async function host(folder: string) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close(), 60_000);

/** A page with empty storage, for one test, which fails if the page throws or breaks its security policy. */
export async function openPage(url: string, options: BrowserContextOptions = DESKTOP): Promise<Page> {
  browser ??= chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
  const context = await (
    await browser
  ).newContext({
    serviceWorkers: "block",
    reducedMotion: "reduce",
    ...options,
  });
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(error.error().stack ?? error.error().message));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const poll = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 30_000 });

/** A file for a picker. */
export const file = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(content),
});

/** The file that a button gives. */
export async function download(page: Page, name: string) {
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: saved.suggestedFilename(), bytes: readFileSync(await saved.path()) };
}

/** What is on screen passes axe-core's rules and does not scroll sideways. */
export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const faults = await page.evaluate(`axe.run({ resultTypes: ["violations"] }).then(({ violations }) => [
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + ": " + html)),
    ...[document.documentElement, ...document.querySelectorAll("dialog[open]")]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.tagName + " scrolls sideways"),
  ])`);
  expect(faults).toEqual([]);
}

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { projectFrom } from "../support/installed.ts";
import { browserTest, openPage } from "../web/support.ts";

const PAGE = "docs/embedding.md";

test("the Node script plays a game to its end", () => {
  expect(projectFrom(PAGE).run("host.mjs")).toMatch(/\nThe game is over.*\n$/);
});

test("two clients play a game over boardgame.io", () => {
  // Both fill the columns from the left, so the first player makes a line along the bottom.
  expect(projectFrom(PAGE).run("network.mjs")).toMatch(/The game is over.*Player 1 wins/);
});

browserTest("the plain page plays a game to its end", async () => {
  const { pathOf } = projectFrom(PAGE);
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url!.endsWith(".js") ? "text/javascript" : "text/html");
    readFile(pathOf(url!)).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close());
  const page = await openPage(`http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`);
  const first = page.getByRole("button").first();
  for (await first.waitFor(); await first.isVisible();) await first.click();
  expect(await page.locator("#status").textContent()).toMatch(/^The game is over/);
});

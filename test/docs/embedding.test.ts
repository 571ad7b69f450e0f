import { expect, test } from "vitest";
import { projectFrom } from "../support/installed.ts";
import { browserTest, host, openPage } from "../web/support.ts";

const PAGE = "docs/embedding.md";

test("the Node script plays a game to its end", () => {
  expect(projectFrom(PAGE).run("host.mjs")).toMatch(/\nThe game is over.*\n$/);
});

test("two clients play a game over boardgame.io", () => {
  // Both fill the columns from the left, so the first player makes a line along the bottom.
  expect(projectFrom(PAGE).run("network.mjs")).toMatch(/The game is over.*Player 1 wins/);
});

browserTest("the plain page plays a game to its end", async () => {
  const page = await openPage((await host(projectFrom(PAGE).pathOf("."))).url);
  const first = page.getByRole("button").first();
  for (await first.waitFor(); await first.isVisible();) await first.click();
  expect(await page.locator("#status").textContent()).toMatch(/^The game is over/);
});

import { expect } from "vitest";
import { browserTest, host, openPage } from "../web/support.ts";
import { blocksOf, project } from "./support.ts";

browserTest("the plain page plays a game to its end", async () => {
  const { write, pathOf } = project();
  write("index.html", blocksOf("docs/embedding.md").find(({ language }) => language === "html")!.text);
  const page = await openPage((await host(pathOf("."))).url);
  const first = page.getByRole("button").first();
  for (await first.waitFor(); await first.isVisible();) await first.click();
  expect(await page.locator("#status").textContent()).toMatch(/^The game is over/);
});

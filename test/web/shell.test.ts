import { expect } from "vitest";
import { browserTest, expectAccessible, openPage, PHONE, serve } from "./support.ts";

browserTest("home leads to a game's screens", async () => {
  const page = await openPage((await serve("connect-four")).url, PHONE);
  await page.getByRole("link", { name: "Workshop" }).click();
  await page.getByRole("button", { name: "Mods and options" }).click();
  await expectAccessible(page);
  expect(await page.title()).toBe("Connect Four · Workshop");
});

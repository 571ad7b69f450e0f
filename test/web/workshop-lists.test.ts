import type { Page } from "playwright-core";
import { expect } from "vitest";
import { parse } from "yaml";
import { workshop } from "../support/cli.ts";
import { CROW } from "./support-game.ts";
import { hired, modText, open, tab } from "./support-workshop.ts";
import { browserTest, button, expectAccessible, openPage, PHONE, poll, serve } from "./support.ts";

const criteria = (page: Page) => poll(() => page.locator(".ws-criterion strong").allTextContents());

async function middleOf(page: Page, name: string) {
  const { x, y, width, height } = (await button(page, name).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

browserTest("a list reordered by mouse or by keyboard changes the automa's decision", async () => {
  const page = await open("scouts");
  expect(await hired(page, false)).toBe("Ada");

  const [from, to] = [
    await middleOf(page, "Move Highest speed"),
    await middleOf(page, "Move Highest strength"),
  ];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y - 5, { steps: 4 });
  await page.mouse.up();
  expect(parse(await modText(page)).priorities).toEqual({
    recruit: { by: { edit: [{ move: "highest speed", before: "highest strength" }] } },
  });
  expect(await hired(page, true)).toBe("Ben");

  await button(page, "Move Lowest price").focus();
  await page.keyboard.press("ArrowUp");
  await page.getByText("Lowest price is now 2 of 3.").waitFor({ state: "attached" });
  await page.keyboard.press("ArrowUp");
  await criteria(page).toEqual(["Lowest price", "Highest speed", "Highest strength"]);
  await expectAccessible(page);
  expect(await hired(page, true)).toBe("Cal");
});

browserTest("on a phone, criteria are dragged by a finger, switched off, added and undone", async () => {
  const page = await open("scouts", PHONE);
  await button(page, "Recruit").click();
  const [from, to] = [
    await middleOf(page, "Move Highest strength"),
    await middleOf(page, "Move Lowest price"),
  ];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const y of [from.y + 20, to.y])
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...to, y }] });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await criteria(page).toEqual(["Lowest price", "Highest strength", "Highest speed"]);
  await button(page, "Undo").click();

  await page.getByRole("switch", { name: "Lowest price" }).click();
  await button(page, "Add a criterion").click();
  const rule = page.getByRole("textbox", { name: "Rule" });
  await rule.fill("lowest sped");
  await page.getByText('Did you mean "speed"?').waitFor();
  await rule.fill("lowest ");
  await rule.pressSequentially("sp");
  await page.getByRole("option", { name: /^speed/ }).click();
  await page.getByLabel("In words").fill("<b>Slowest</b>");
  await expectAccessible(page);
  await button(page, "Add").click();
  await criteria(page).toEqual(["Highest strength", "Lowest price", "Highest speed", "<b>Slowest</b>"]);
  await expectAccessible(page);
  expect(parse(await modText(page)).priorities.recruit.by.edit).toEqual([
    { drop: "lowest price" },
    { insert: { rule: "lowest speed", words: "<b>Slowest</b>" } },
  ]);
});

browserTest("a criterion in words alone reaches the companion", async () => {
  const { url } = await serve(workshop({ "crow.yaml": CROW }).pathOf("crow.yaml"));
  const page = await openPage(`${url}#/crow/workshop`);
  await button(page, "Add a criterion").click();
  await page.keyboard.type("The shiniest");
  await page.getByLabel("Place in the list").selectOption({ label: "1" });
  await button(page, "Add").click();
  await button(page, "Guide it in the companion").click();
  await button(page, "Start").click();
  await button(page, "Its turn").click();
  await poll(() => page.getByRole("region", { name: "This step" }).innerText()).toMatch(
    /The shiniest[^]*The most points/,
  );
});

browserTest("a comparison finds a change, and can be stopped", async () => {
  const page = await open("scouts", PHONE);
  await button(page, "Recruit").click();
  await button(page, "Move Highest speed").press("Home");
  await tab(page, "Compare");
  await button(page, "Run the comparison").click();
  const cells = page.locator("tr", { hasText: "Win rate of automa" }).locator("td");
  await cells.first().waitFor();
  // Seated last, in half of the games, it now wins them all. Seated first, nothing changes.
  const [without, withMod] = (await cells.allTextContents()).map(Number.parseFloat);
  expect(withMod! - without!).toBeCloseTo(50);
  await expectAccessible(page);

  const slow = await open("doomtown");
  await tab(slow, "Compare");
  await slow.getByLabel("Pairs of games").selectOption("20000");
  await button(slow, "Run the comparison").click();
  await slow.getByText(/played, .* left/).waitFor();
  await button(slow, "Stop").click();
  const verdict = await slow.getByRole("region", { name: "Verdict" }).textContent();
  expect(verdict).toMatch(/\d pairs of games between/);
  expect(verdict).not.toContain("20,000 pairs");
});

import { expect } from "vitest";
import { editor, hired, modText, open, settled, tab } from "./support-workshop.ts";
import { browserTest, button, expectAccessible, poll } from "./support.ts";

browserTest("the text has colours, completion, diagnostics, hover and definitions", async () => {
  const page = await open("automatown");
  await tab(page, "Text");
  await editor(page).fill(
    "mod: { name: Typed, for: automatown }\ncards:\n  rust_bucket:\n    ability: gain 2 scarp then ",
  );
  await editor(page).pressSequentially("upg");
  await page
    .getByRole("option", { name: /^upgrade/ })
    .first()
    .click();
  await editor(page).pressSequentially(" 1");
  await poll(() => page.locator(".cm-lintRange-error").allTextContents()).toEqual(["scarp"]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "mod.yaml:4:21" }).click();
  await page.keyboard.type("scrap");
  await button(page, "No faults").waitFor();
  await page.keyboard.press("Escape");
  const verb = editor(page).locator(".word-verb", { hasText: "upgrade" });
  await verb.hover();
  await page.locator(".ws-hover").getByText("upgrade").first().waitFor();
  await verb.click({ modifiers: ["ControlOrMeta"] });
  await poll(() => page.getByLabel("The game, to read: file").inputValue()).toMatch(/verbs\.yaml$/);

  await tab(page, "Cards");
  await poll(() => page.getByRole("textbox", { name: "Ability" }).textContent()).toBe(
    "gain 2 scrap then upgrade 1",
  );
});

browserTest("a broken edit survives a reload, and leaves the running match alone", async () => {
  const page = await open("scouts");
  await hired(page, false);
  await tab(page, "Text");
  const broken = "mod: { name: Half done, for: scouts }\n# Keep me\ncards: [ada: {\n";
  await editor(page).fill(broken);
  await settled(page);
  await page.reload();
  await button(page, "Mods: Half done").waitFor();
  await tab(page, "Lists");
  await button(page, "Mend it in the text").waitFor();
  await button(page, "Play it at the table").click();
  await editor(page).waitFor();
  expect(await modText(page)).toBe(broken);

  await page.getByRole("link", { name: "Table" }).click();
  await button(page, "Rest").click();
  await page.getByText("a slow rival").first().waitFor();
});

browserTest("two tabs follow each other, and when both write at once neither text is lost", async () => {
  const header = "mod: { name: Shared, for: scouts }\n";
  const page = await open("scouts");
  await tab(page, "Text");
  await editor(page).fill(`${header}# one`);
  await settled(page);
  const openAgain = async (hears: boolean) => {
    const other = await page.context().newPage();
    // As if its edit came before the news of the first tab's.
    if (!hears)
      await other.addInitScript(
        "BroadcastChannel = class extends EventTarget { postMessage() {} close() {} }",
      );
    await other.goto(page.url());
    await tab(other, "Text");
    return other;
  };
  const [follower, late] = [await openAgain(true), await openAgain(false)];
  await editor(page).fill(`${header}# two`);
  await follower.getByText("# two").waitFor();
  await editor(late).fill(`${header}# three`);
  await late.getByRole("alert").getByText("Shared (from another tab)").waitFor();
  await settled(late);
  expect(await modText(late)).toBe(`${header}# three`);
  await button(late, "Mods: Shared").click();
  await late
    .getByRole("dialog")
    .getByRole("button", { name: /from another tab/ })
    .click();
  await late.getByText("# two").waitFor();
});

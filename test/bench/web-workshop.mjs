// What a keystroke in the workshop costs the page's own thread, as the mod grows.
import { measureInBrowser } from "./in-browser.mjs";

const SIZES = [10, 300, 3000];
const TYPED = " the second of its name";
const BETWEEN_KEYS_MS = 60;
/** Longer than any pause that the workshop waits for. */
const PAUSE_MS = 600;

const cardOf = (_, i) =>
  `  robot_${i}:\n    kind: blueprint\n    name: Robot ${i}\n    cost: 1 low_head\n    strength: 2\n    ability: gain 2 scrap\n`;
const modOf = (size) =>
  `mod: { name: Many, for: automatown }\ncards:\n${Array.from({ length: size }, cardOf).join("")}`;

await measureInBrowser({ width: 1280, height: 800 }, async (open) => {
  const rows = {};
  for (const size of SIZES) {
    const page = await open("automatown/workshop");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busyMs = async () =>
      1000 *
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        .value;
    const settle = async () => {
      await page.waitForTimeout(PAUSE_MS);
      await page.locator('.workshop[data-settled="true"]').waitFor();
    };
    await page.getByRole("button", { name: "Mods: My mod" }).click();
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "many.yaml", mimeType: "", buffer: Buffer.from(modOf(size)) });
    await page.getByRole("button", { name: "Mods: Many" }).waitFor();
    const row = (rows[`${size} cards`] = {});
    for (const [tab, target] of Object.entries({
      Cards: page.getByLabel("Name", { exact: true }),
      Text: page.locator(".cm-line", { hasText: "name: Robot 0" }),
    })) {
      await page.getByRole("tab", { name: tab }).click();
      await target.click();
      await page.keyboard.press("End");
      await settle();
      const start = await busyMs();
      await page.keyboard.type(TYPED, { delay: BETWEEN_KEYS_MS });
      const typed = await busyMs();
      await settle();
      row[`${tab}: ms a key`] = Math.round((typed - start) / TYPED.length);
      row[`${tab}: ms at the pause`] = Math.round((await busyMs()) - typed);
    }
    await page.close();
  }
  return rows;
});

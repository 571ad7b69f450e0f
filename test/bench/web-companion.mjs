// How long the companion takes from a tap to the next painted frame, in Chromium at phone size.
import { measureInBrowser } from "./in-browser.mjs";
import { quantile } from "./quantile.mjs";

/** About ten times a whole game's. */
const ANSWERS = 2000;
const SAMPLE = 200;
const BACKS = 20;
const LIMIT_MS = 100;

/** Runs in the page. It varies its answers by a fixed pattern, and always starts a turn from the menu. */
async function tapThrough([selector, count]) {
  const times = [];
  for (let i = 0; i < count; i++) {
    const buttons = document.querySelectorAll(selector);
    const pick = document.querySelector(".menu") ? 0 : ((i * 2654435761) >>> 9) % buttons.length;
    const start = performance.now();
    buttons[pick].click();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    times.push(performance.now() - start);
  }
  return times;
}

await measureInBrowser({ width: 360, height: 740 }, async (open) => {
  const rows = {};
  for (const game of ["doomtown", "brazil-imperial"]) {
    const page = await open(`${game}/companion`);
    const measure = async (name, selector, count) => {
      const times = await page.evaluate(tapThrough, [selector, count]);
      const [median, slow] = [0.5, 0.95].map((share) => Math.round(quantile(times, share)));
      rows[`${game}: ${name}`] = { "median ms": median, "95% within": slow, met: slow <= LIMIT_MS };
    };
    await page.getByRole("button", { name: "Start" }).click();
    await measure("an answer", ".answers button", SAMPLE);
    await measure("back", ".tools button:first-child", BACKS);
    await measure(`${ANSWERS} more answers`, ".answers button", ANSWERS);
    await measure("back, after those", ".tools button:first-child", BACKS);
    await page.close();
  }
  return rows;
});

// How long a click at the web table takes to show its result, automa's reply included, over whole games.
import { loadGame } from "../../dist/node.js";
import { measureInBrowser } from "./in-browser.mjs";
import { quantile } from "./quantile.mjs";

const GAMES = ["connect-four", "automatown", "manhattan-project", "brazil-imperial", "doomtown"];
const SEEDS = [1, 2, 3];
const MOST_CHOICES = 400;
/** A person reads the first screen before choosing. */
const READING_MS = 2000;
const LIMIT_MS = 100;

/** Runs in the page. Each time ends once the frame that shows the new position has been drawn. */
async function timeChoices({ seed, most }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const table = document.querySelector(".table");
  const times = [];
  for (let state = seed; times.length < most && !document.querySelector(".standings");) {
    const buttons = document.querySelectorAll("[data-choice]");
    if (buttons.length === 0 || table.dataset.saved !== "true") {
      await frame();
      continue;
    }
    state = (state * 48271) % 2147483647;
    const start = performance.now();
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(table, { attributeFilter: ["data-position"] });
      buttons[state % buttons.length].click();
    });
    await frame();
    times.push(performance.now() - start);
  }
  return times;
}

const share = (times, part) => Math.round(quantile(times, part));

await measureInBrowser({ width: 1280, height: 800 }, async (open) => {
  const rows = {};
  for (const id of GAMES.filter((name) => name.includes(process.argv[2] ?? ""))) {
    const game = await loadGame(id);
    const seats = ["human", game.automas.length > 0 ? "automa" : "random"];
    const [all, late] = [[], []];
    for (const seed of SEEDS) {
      const page = await open(`${id}/table`);
      const buffer = Buffer.from(game.start({ seats, seed }).save());
      await page
        .locator(".table-set-up input[type=file]")
        .setInputFiles({ name: "save.json", mimeType: "application/json", buffer });
      await page.locator(".table").waitFor();
      await page.waitForTimeout(READING_MS);
      const times = await page.evaluate(timeChoices, { seed, most: MOST_CHOICES });
      all.push(...times);
      late.push(...times.slice(-Math.ceil(times.length / 4)));
      await page.close();
    }
    rows[game.name] = {
      choices: all.length,
      "median ms": share(all, 0.5),
      "95% ms": share(all, 0.95),
      "last quarter, median": share(late, 0.5),
      "last quarter, 95%": share(late, 0.95),
      "slowest ms": share(all, 1),
      [`over ${LIMIT_MS} ms`]: all.filter((time) => time > LIMIT_MS).length,
    };
  }
  return rows;
});

import { chromium } from "playwright-core";
import { CHROMIUM, CHROMIUM_FLAGS, startServer } from "../web/support-launch.mjs";

/** Serves the app and prints the rows that `measure` gives. It is handed a way to open a route in a fresh page. */
export async function measureInBrowser(viewport, measure) {
  const server = await startServer([]);
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: CHROMIUM_FLAGS });
  const open = async (route) => {
    const page = await browser.newPage({ serviceWorkers: "block", viewport });
    await page.goto(`${server.url}#/${route}`);
    return page;
  };
  try {
    console.table(await measure(open));
  } finally {
    await browser.close();
    await server.stop();
  }
}

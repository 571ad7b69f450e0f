import type { Page } from "playwright-core";
import { button } from "./support.ts";

/** Taps buttons by name, in the topmost sheet if one is open. */
export async function tap(page: Page, ...names: string[]) {
  for (const name of names) await button(page, name).last().tap();
  // This waits behind the app's own write, which a reload within the same millisecond could abort.
  await stored(page, "nothing");
}

export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export const stepOf = (page: Page) => page.getByRole("region", { name: "This step" }).innerText();

/** Waits until the service worker holds the app and the games. */
export async function installed(page: Page, ...games: string[]) {
  await page.evaluate(
    async (names) => {
      for (const name of names)
        while (!(await caches.match(`games/${name}.json`))) await new Promise((wake) => setTimeout(wake, 50));
    },
    ["index", ...games],
  );
}

/** Reads a stored record as the browser holds it, after replacing it if `value` is given. */
export function stored(page: Page, key: string, value?: unknown) {
  return page.evaluate(
    async ([key, value]) => {
      const result = (request) =>
        new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("cogwright"));
      const records = database.transaction("records", "readwrite").objectStore("records");
      if (value) records.put(value, key);
      return result(records.get(key));
    },
    [key, value],
  );
}

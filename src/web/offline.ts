import type { Catalogue } from "./library/format.ts";

// Browsers allow service workers only over HTTPS and on localhost.
const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;

const controlled = new Promise<void>((resolve) => {
  const isUpdate = Boolean(workers?.controller);
  if (isUpdate) resolve();
  // This page's scripts belong to the worker that has just been replaced. Every screen saves as it goes.
  workers?.addEventListener("controllerchange", () => (isUpdate ? location.reload() : resolve()));
});

export function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** Installs the app and every game for use without a network. */
export async function keepOffline({ games }: Catalogue): Promise<void> {
  void workers?.register("sw.js").catch(() => undefined);
  await controlled;
  await fetchAll(["index", ...games.map(({ id }) => id)].map((name) => `games/${name}.json`));
  if (!isInstalled()) return;
  void navigator.storage.persist();
  await keepExtras();
}

/** Installs the table and the workshop too. */
export async function keepExtras(): Promise<void> {
  await controlled;
  await fetchAll((await (await fetch("extras.json")).json()) as string[]);
}

/** The service worker keeps what passes through it. */
function fetchAll(paths: readonly string[]): Promise<unknown> {
  return Promise.allSettled(paths.map(async (path) => (await fetch(path)).blob()));
}

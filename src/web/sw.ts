// The service worker. Workbox would do this too, but its 6 KB would not fit the companion's allowance.
interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  /** What the companion needs, filled in by the build. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const FILES = self.__WB_MANIFEST;
const ROOT = self.registration.scope;
const GAMES = `cogwright games ${ROOT}`;
const ANY_APP = `cogwright app ${ROOT} `;
/** The page names every script by its content, so its revision stands for the whole app's. */
const APP = ANY_APP + FILES.find(({ url }) => url === "index.html")!.revision!;

/** A server on a network that the phone has left neither answers nor refuses. */
const PATIENCE_MS = 5000;

self.addEventListener("install", (event) => {
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected copy.
  const requests = FILES.map(
    ({ url }) => new Request(url === "index.html" ? ROOT : url, { cache: "no-cache" }),
  );
  event.waitUntil(caches.open(APP).then((cache) => cache.addAll(requests)));
  void self.skipWaiting();
});

self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("fetch", (event) => {
  const path = event.request.url.replace(ROOT, "").replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(keptFirst(ROOT));
  else if (path.startsWith("games/")) event.respondWith(freshFirst(ROOT + path, event));
  else if (path.startsWith("assets/") || FILES.some(({ url }) => url === path))
    event.respondWith(keptFirst(ROOT + path));
});

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(ANY_APP) && name !== APP) await caches.delete(name);
  await self.clients.claim();
}

async function keptFirst(url: string): Promise<Response> {
  return (await caches.match(url, { cacheName: APP })) ?? fetchAndKeep(url, APP);
}

/** Rules come from the server whenever it answers. */
async function freshFirst(url: string, event: WorkerEvent): Promise<Response> {
  const fresh = fetchAndKeep(url, GAMES);
  const answer = fresh.catch(() => undefined);
  event.waitUntil(answer);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([answer, late])) ?? (await caches.match(url, { cacheName: GAMES })) ?? fresh;
}

async function fetchAndKeep(url: string, cacheName: string): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  // A full disk must not fail a file that did arrive.
  if (response.ok) await (await caches.open(cacheName)).put(url, response.clone()).catch(() => undefined);
  return response;
}

export {};

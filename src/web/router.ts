import { useEffect, useState } from "preact/hooks";
import type { Listing } from "./library/format.ts";
import { isInstalled } from "./offline.ts";

export const SCREENS = ["companion", "table", "workshop"] as const;
export type ScreenName = (typeof SCREENS)[number];

export const SCREEN_TITLES: Record<ScreenName, string> = {
  companion: "Companion",
  table: "Table",
  workshop: "Workshop",
};

export function screensOf({ hasCompanion, hasTable }: Listing): ScreenName[] {
  return SCREENS.filter((name) => ({ companion: hasCompanion, table: hasTable, workshop: true })[name]);
}

export function linkTo(game: string, screen: ScreenName): string {
  return `#/${game}/${screen}`;
}

export function goTo(game: string, screen: ScreenName): void {
  location.hash = linkTo(game, screen);
}

/** An installed app that the phone has closed starts at home, so it is taken back to where it was. */
export function resumeRoute(): void {
  if (!isInstalled()) return;
  const key = `cogwright route ${location.pathname}`;
  location.hash ||= localStorage.getItem(key) ?? "/";
  addEventListener("hashchange", () => localStorage.setItem(key, location.hash));
}

/** Undefined at home. Routes live in the hash, so that any static host serves them all. */
export function useRoute(): { game: string; screen: ScreenName } | undefined {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const [, game, name] = hash.split("/");
  const screen = SCREENS.find((each) => each === name);
  return game && screen ? { game, screen } : undefined;
}

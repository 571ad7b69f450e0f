import type { ComponentType, VNode } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { CompanionScreen } from "./companion/companion.tsx";
import { Button } from "./components/button.tsx";
import { Diagnostics } from "./components/diagnostics.tsx";
import { Icon } from "./components/icon.tsx";
import { Waiting } from "./components/waiting.tsx";
import type { Listing } from "./library/format.ts";
import { useShelf, type ScreenProps } from "./library/shelf.ts";
import { keepExtras } from "./offline.ts";
import { linkTo, SCREEN_TITLES, SCREENS, screensOf, type ScreenName } from "./router.ts";
import { RulesSheet } from "./rules-sheet.tsx";

/** Every visit installs the companion, and it compresses better with the engine than alone. */
const LOADERS: Record<ScreenName, () => Promise<ComponentType<ScreenProps>>> = {
  companion: async () => CompanionScreen,
  table: async () => (await import("./table/table.tsx")).Table,
  workshop: async () => (await import("./workshop/workshop.tsx")).Workshop,
};

/** The bar that a game's screens share, and the screen under it. */
export function GameFrame({ listing, screen }: { listing: Listing; screen: ScreenName }): VNode {
  const { shelf, error } = useShelf(listing.id);
  const [showsRules, setShowsRules] = useState(false);
  // A mod may bring what the game lacks.
  const screens = shelf?.sources.mods.length ? SCREENS : screensOf(listing);
  useEffect(() => {
    document.title = `${listing.name} · ${SCREEN_TITLES[screen]}`;
    if (screen !== "companion") void keepExtras();
  }, [listing.name, screen]);
  return (
    <>
      <header class="bar">
        <a class="button quiet" href="#/" aria-label="All games" title="All games">
          <Icon name="home" />
        </a>
        <h1>{listing.name}</h1>
        <nav aria-label="Screens">
          {screens.map((name) => (
            <a
              class="button quiet"
              href={linkTo(listing.id, name)}
              title={SCREEN_TITLES[name]}
              aria-label={SCREEN_TITLES[name]}
              aria-current={name === screen ? "page" : undefined}
            >
              <Icon name={name} />
              <span class="wide-only">{SCREEN_TITLES[name]}</span>
            </a>
          ))}
        </nav>
        <Button
          look="quiet"
          icon="settings"
          title="Mods and options"
          aria-label="Mods and options"
          disabled={!shelf}
          onClick={() => setShowsRules(true)}
        />
      </header>
      <main>
        {shelf?.box.unreadable && (
          <div class="page" role="alert">
            <Diagnostics diagnostics={shelf.box.unreadable} />
          </div>
        )}
        {shelf ? <Screen key={screen} name={screen} shelf={shelf} /> : <Waiting error={error} />}
        {shelf && showsRules && <RulesSheet shelf={shelf} onClose={() => setShowsRules(false)} />}
      </main>
    </>
  );
}

function Screen({ name, shelf }: ScreenProps & { name: ScreenName }): VNode {
  const [{ Loaded, error }, setState] = useState<{ Loaded?: ComponentType<ScreenProps>; error?: unknown }>(
    {},
  );
  const [crash, retry] = useErrorBoundary();
  useEffect(retry, [shelf.sources]);
  useEffect(() => {
    LOADERS[name]().then(
      (loaded) => setState({ Loaded: loaded }),
      (failure: unknown) => setState({ error: failure }),
    );
  }, [name]);
  return Loaded && !crash ? <Loaded shelf={shelf} /> : <Waiting error={crash ?? error} />;
}

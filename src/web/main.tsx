import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/components.css";
import { render, type VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Waiting } from "./components/waiting.tsx";
import { GameFrame } from "./game-frame.tsx";
import { Home } from "./home/home.tsx";
import { followChanges, useFetched } from "./library/fetched.ts";
import type { Catalogue } from "./library/format.ts";
import { keepOffline } from "./offline.ts";
import { resumeRoute, useRoute } from "./router.ts";

function App(): VNode {
  const { value: catalogue, error } = useFetched<Catalogue>("games/index.json");
  const route = useRoute();
  useEffect(() => (catalogue?.isLive ? followChanges() : undefined), [catalogue?.isLive]);
  useEffect(() => void (catalogue && keepOffline(catalogue)), [catalogue === undefined]);
  if (!catalogue)
    return (
      <main>
        <Waiting error={error} />
      </main>
    );
  const listing = catalogue.games.find(({ id }) => id === route?.game);
  return route && listing ? (
    <GameFrame key={listing.id} listing={listing} screen={route.screen} />
  ) : (
    <Home games={catalogue.games} />
  );
}

resumeRoute();
render(<App />, document.getElementById("app")!);

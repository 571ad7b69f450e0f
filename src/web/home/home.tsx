import "./home.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../components/icon.tsx";
import type { Listing } from "../library/format.ts";
import { linkTo, SCREEN_TITLES, SCREENS, screensOf } from "../router.ts";

const PURPOSES = {
  companion: "for your real table",
  table: "to play on screen",
  workshop: "to make it your own",
};

/** Lids take turns at these hues, and at the patterns in home.css. */
const HUES = [45, 155, 255, 20, 205, 320];

export function Home({ games }: { games: readonly Listing[] }): VNode {
  useEffect(() => void (document.title = "Cogwright"), []);
  const rank = ({ hasTable, hasCompanion }: Listing): number => 2 * +hasTable + +hasCompanion;
  return (
    <main class="home">
      <header>
        <img src="icon.svg" alt="" width="64" height="64" />
        <div>
          <h1>Cogwright</h1>
          <p class="soft">Tabletop games and their solo opponents</p>
        </div>
      </header>
      <ul class="legend">
        {SCREENS.map((screen) => (
          <li>
            <Icon name={screen} />
            <span>
              <strong>{SCREEN_TITLES[screen]}</strong> {PURPOSES[screen]}
            </span>
          </li>
        ))}
      </ul>
      <div class="boxes">
        {games
          .toSorted((a, b) => rank(b) - rank(a))
          .map((listing, i) => (
            <GameBox key={listing.id} listing={listing} hue={HUES[i % HUES.length]!} />
          ))}
      </div>
    </main>
  );
}

function GameBox({ listing, hue }: { listing: Listing; hue: number }): VNode {
  const { id, name, description, players, automas } = listing;
  const count = players && [...new Set([players.min, players.max])].join("–");
  const facts = players
    ? [`${count} ${players.max === 1 ? "player" : "players"}`, ...automas]
    : ["It has faults"];
  return (
    <section class="box" aria-labelledby={`box-${id}`} style={{ "--hue": hue }}>
      <div class="lid">
        <h2 id={`box-${id}`}>{name}</h2>
        <p>{facts.join(" · ")}</p>
      </div>
      <p class="blurb soft">{description}</p>
      <div class="ways">
        {screensOf(listing).map((screen, i) => (
          <a class={i === 0 ? "button primary" : "button"} href={linkTo(id, screen)}>
            <Icon name={screen} />
            {SCREEN_TITLES[screen]}
          </a>
        ))}
      </div>
    </section>
  );
}

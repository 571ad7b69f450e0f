import type { VNode } from "preact";
import type { Listing } from "../library/format.ts";
import { linkTo, SCREEN_TITLES, SCREENS } from "../router.ts";

export function Home({ games }: { games: readonly Listing[] }): VNode {
  return (
    <main class="page stack">
      <h1>Cogwright</h1>
      {games.map(({ id, name }) => (
        <section class="panel stack">
          <h2>{name}</h2>
          <div class="row">
            {SCREENS.map((screen) => (
              <a class="button" href={linkTo(id, screen)}>
                {SCREEN_TITLES[screen]}
              </a>
            ))}
          </div>
        </section>
      ))}
    </main>
  );
}

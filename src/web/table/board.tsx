import type { VNode } from "preact";
import { Card } from "./card.tsx";
import { Details } from "./details.tsx";
import { useFelt } from "./felt-context.ts";
import { Grid } from "./grid.tsx";
import { Player } from "./player.tsx";
import { Tracks } from "./tracks.tsx";
import { Piles, Zone } from "./zones.tsx";

/** The shared table, then each player's own area, beginning with the viewer's. */
export function Board({ seats }: { seats: readonly string[] }): VNode {
  const { view } = useFelt();
  const { players, player, details, zones, grids } = view;
  const order = players.map((_, i) => (player + i) % players.length);
  const boardsOf = (seat: number): VNode[] =>
    players[seat]!.zones.filter(({ as }) => as === "board").map((zone) => (
      <Zone key={`${seat} ${zone.id}`} zone={zone} seat={seat} size="short" />
    ));
  return (
    <div class="board" data-has-grid={grids.length > 0 || undefined}>
      <section class="felt" aria-labelledby="shared-table">
        <h2 id="shared-table" class="unseen">
          The table
        </h2>
        <div class="felt-head">
          <Details details={details.filter(({ as, amount }) => as !== "track" && amount !== 0)} />
          <Tracks view={view} />
          <Piles zones={zones} />
        </div>
        {grids.map((grid) => (
          <Grid key={grid.id} grid={grid} />
        ))}
        <div class="zones">{order.slice(1).flatMap(boardsOf)}</div>
        <div class="zones shared">
          {zones.map((zone) => (
            <Zone key={zone.id} zone={zone} />
          ))}
        </div>
        <div class="zones">{boardsOf(player)}</div>
      </section>
      <div class="players own">
        <Tray />
        <Player seat={player} seats={seats} />
      </div>
      <div class="players rivals">
        {order.slice(1).map((seat) => (
          <Player key={seat} seat={seat} seats={seats} />
        ))}
      </div>
    </div>
  );
}

/** Lays out the cards that can be chosen but lie in a pile or out of sight. */
function Tray(): VNode | null {
  const { offers, things, wholes, drawn } = useFelt();
  const cards = new Set(
    [...offers.keys()].flatMap((id) => (drawn.has(id) ? [] : (wholes.get(id) ?? things.get(id) ?? []))),
  );
  if (cards.size === 0) return null;
  return (
    <section class="tray zone" aria-labelledby="on-offer">
      <h2 id="on-offer" class="eyebrow">
        On offer
      </h2>
      <div class="cards">
        {[...cards].map((card) => (
          <Card key={card.id} card={card} />
        ))}
      </div>
    </section>
  );
}

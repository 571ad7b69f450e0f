import type { VNode } from "preact";
import { Details } from "./details.tsx";
import { useFelt } from "./felt-context.ts";
import { Amount, classes, Offer, Pawn, seatColour, Token } from "./marks.tsx";
import { seatCaption } from "./seat-names.ts";
import { Piles, Zone } from "./zones.tsx";

export function Player({ seat, seats }: { seat: number; seats: readonly string[] }): VNode {
  const { view } = useFelt();
  const { name, score, resources, details, zones } = view.players[seat]!;
  const held = view.resources.filter(({ id }) => resources[id] !== 0);
  const caption = seatCaption(seats[seat]!, seat === view.player);
  return (
    <section
      class={classes("player", view.turn === seat && "is-next")}
      data-colour={seatColour(seat)}
      aria-label={name}
    >
      <div class="player-head">
        <h2>
          <Pawn seat={seat} />
          {name} {caption && <span class="soft">{caption}</span>}
          <Offer id={`player_${seat + 1}`} name={name} />
        </h2>
        {score !== null && (
          <p class="score">
            <span class="soft">score</span> {score}
          </p>
        )}
        {held.length > 0 && (
          <ul class="holdings" aria-label="Resources">
            {held.map(({ id, name: resource }) => (
              <li key={id}>
                <Amount id={id} amount={resources[id]!} />
                {seat === view.player && <Offer id={id} name={resource} />}
              </li>
            ))}
          </ul>
        )}
        <Details details={details.filter(({ as }) => as !== "track")} seat={seat} />
        <Piles zones={zones} />
      </div>
      <div class="zones">
        {zones.map((zone) => zone.as !== "board" && <Zone key={zone.id} zone={zone} />)}
      </div>
    </section>
  );
}

/** The viewer's resources in brief, to keep beside their choices. Their own area has them in words. */
export function Purse(): VNode | null {
  const { view } = useFelt();
  const { resources, holdings } = view.players[view.player]!;
  const held = view.resources.filter(({ id }) => resources[id] !== 0);
  if (held.length === 0) return null;
  return (
    <p class="purse" role="img" aria-label={`You have ${holdings}`}>
      {held.map((resource) => (
        <span key={resource.id} title={resource.plural}>
          <Token of={resource} />
          <b>{resources[resource.id]}</b> {!resource.colour && !resource.sign && resource.plural}
        </span>
      ))}
    </p>
  );
}

import type { VNode } from "preact";
import { classes } from "../components/classes.ts";
import { Details } from "./details.tsx";
import { useFelt } from "./felt-context.ts";
import { Amount, Offer, Pawn, seatColour, Token } from "./marks.tsx";
import { seatCaption } from "./seat-names.ts";
import { Piles, Zone } from "./zones.tsx";

/** In a game with no more than this, having none of one is shown too. */
const FEW_RESOURCES = 2;
/** Of a rival with more open cards than this, only their names are laid out. */
const FEW_CARDS = 4;

export function Player({ seat, seats }: { seat: number; seats: readonly string[] }): VNode {
  const { view, away } = useFelt();
  const { name, score, resources, details, zones } = view.players[seat]!;
  const held = view.resources.filter(({ id }, _, all) => resources[id] !== 0 || all.length <= FEW_RESOURCES);
  const open = zones.flatMap(({ as, cards }) =>
    as === "cards" ? cards.filter((card) => !away.has(card)) : [],
  );
  const size = seat === view.player || open.length <= FEW_CARDS ? "whole" : "name";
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
        {zones.map((zone) => zone.as !== "board" && <Zone key={zone.id} zone={zone} size={size} />)}
      </div>
    </section>
  );
}

/** A player's resources in brief, to keep beside the choices. Their own area has them in words. */
export function Purse({ seat }: { seat: number }): VNode | null {
  const { view } = useFelt();
  const { name, resources, holdings } = view.players[seat]!;
  const held = view.resources.filter(({ id }) => resources[id] !== 0);
  if (held.length === 0) return null;
  return (
    <p
      class="purse"
      role="img"
      aria-label={`${seat === view.player ? "You have" : `${name} has`} ${holdings}`}
    >
      {held.map((resource) => (
        <span key={resource.id} title={resource.plural}>
          <Token of={resource} />
          <b>{resources[resource.id]}</b> {!resource.colour && !resource.sign && resource.plural}
        </span>
      ))}
    </p>
  );
}

/** How the others stand, while their own areas are out of sight. */
export function RivalsInBrief(): VNode {
  const { view } = useFelt();
  return (
    <ul class="in-brief" aria-label="Rivals">
      {view.players.map(
        ({ name, score, details }, seat) =>
          seat !== view.player && (
            <li>
              <strong>
                <Pawn seat={seat} />
                {name}
              </strong>
              {score !== null && (
                <span>
                  score <b>{score}</b>
                </span>
              )}
              <Purse seat={seat} />
              <Details details={details.filter(({ sign }) => sign)} />
            </li>
          ),
      )}
    </ul>
  );
}

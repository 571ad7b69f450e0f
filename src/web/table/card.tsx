import type { VNode } from "preact";
import type { CardView, ZoneView } from "../../index.ts";
import { holderOf, inWords } from "./arrange.ts";
import { Corners, Details, Pawns } from "./details.tsx";
import { useFelt } from "./felt-context.ts";
import { classes, Offer, Pawn, seatColour, Token, Words } from "./marks.tsx";

/** A card, with whatever stands at it. */
export function Place({ card }: { card: CardView }): VNode {
  const visitors = useFelt().standing.get(card.id);
  if (!visitors) return <Card card={card} />;
  return (
    <div class="place-of" role="group" aria-label={`At ${card.name}`} style={{ "--count": visitors.length }}>
      <Card card={card} />
      <div class="cards">
        {visitors.map((visitor) => (
          <Card key={visitor.id} card={visitor} showsOwner isMinor />
        ))}
      </div>
    </div>
  );
}

interface CardProps {
  readonly card: CardView;
  readonly showsOwner?: boolean;
  /** It lies at or under another card, so it is cut short until it is lit or its name is clicked. */
  readonly isMinor?: boolean;
}

export function Card({ card, showsOwner = false, isMinor = false }: CardProps): VNode {
  const { view, away, isCloseUp, browse } = useFelt();
  const isBrief = isMinor && !isCloseUp;
  const { id, name, kindName, colour, sign, text, parts, zones, owner } = card;
  const details = card.details.filter(({ as }) => as !== "corner" && !(as === "place" && away.has(card)));
  const isOwned = showsOwner && owner !== null;
  return (
    <div
      class={classes("card", isBrief && "is-brief", details.some(({ as }) => as === "turned") && "is-turned")}
      data-colour={isOwned ? seatColour(owner) : colour}
      data-picture={sign}
      role="group"
      aria-label={isOwned ? `${view.players[owner]!.name}'s ${name}` : name}
    >
      <div class="card-head" title={kindName}>
        {isOwned ? <Pawn seat={owner} /> : <Token of={sign ? { sign } : {}} />}
        <strong>
          {isBrief ? (
            <button type="button" onClick={() => browse(name, [id])}>
              {name}
            </button>
          ) : (
            name
          )}
        </strong>
        <Corners details={card.details} />
      </div>
      <Details details={details} seat={holderOf(card)} />
      {text && (
        <p class="card-text">
          <Words text={text} />
        </p>
      )}
      {parts.length > 0 && (
        <ol class="parts">
          {parts.map((part) => (
            <Part key={part.id} part={part} />
          ))}
        </ol>
      )}
      {zones.map((zone) => zone.count > 0 && zone.as !== "none" && <Held key={zone.id} zone={zone} />)}
      <Offer id={id} name={name} />
    </div>
  );
}

function Part({ part }: { part: CardView }): VNode {
  const { view } = useFelt();
  const seat = holderOf(part);
  const pieces = part.details.find(({ as, amount = 0 }) => as === "pieces" && amount > 0 && amount < 6);
  // The pieces take their player's colour, which says all that the field would.
  const details = part.details.filter(
    (detail) => detail !== pieces && !(pieces && detail.mentions[0]?.role === "player"),
  );
  const holder = seat === undefined ? "free" : view.players[seat]!.name;
  return (
    <li
      class={classes(details.some(({ as }) => as === "turned") && "is-turned")}
      data-colour={seatColour(seat)}
    >
      {pieces && <Pawns count={pieces.amount!} seat={seat} label={`${pieces.words}, ${holder}`} />}
      <div>
        <p class="card-text">
          <Words text={part.text} />
        </p>
        <Details details={details} seat={seat} />
        {part.zones.map((zone) => zone.count > 0 && zone.as !== "none" && <Held key={zone.id} zone={zone} />)}
      </div>
      <Offer id={part.id} name={part.text || part.name} />
    </li>
  );
}

/** A zone of a card's own. */
function Held({ zone }: { zone: ZoneView }): VNode {
  const { isCloseUp = false } = useFelt();
  if (zone.as === "pile" || zone.cards.length === 0) return <Pile zone={zone} />;
  const asPieces = zone.as === "pieces" && !isCloseUp;
  return (
    <div class={asPieces ? "pieces" : "tucked"} role="group" aria-label={zone.name}>
      {zone.cards.map((card) =>
        asPieces ? (
          <Piece key={card.id} card={card} />
        ) : (
          <Card key={card.id} card={card} showsOwner={isCloseUp} isMinor />
        ),
      )}
    </div>
  );
}

/** What a card is known by when it is drawn as a piece. */
export function faceOf({ details, sign, name }: CardView): string {
  const corner = details.find(({ as, words }) => as === "corner" && words);
  return corner?.words ?? sign ?? Array.from(name)[0] ?? "";
}

export function Piece({ card }: { card: CardView }): VNode {
  const { view, pick } = useFelt();
  const { id, owner, colour } = card;
  const label = `${owner === null ? "" : `${view.players[owner]!.name}'s `}${inWords(card)}`;
  const face = faceOf(card);
  return (
    <span
      class={classes("piece", face !== card.sign && "has-index")}
      data-colour={seatColour(owner) ?? colour}
    >
      <button
        type="button"
        class={classes(/[♥♦]/.test(face) && "red-suit")}
        data-colour={colour === "grey" ? colour : undefined}
        data-sign={face}
        aria-label={label}
        title={label}
        onClick={() => pick(id)}
      />
      <Offer id={id} name={card.name} />
    </span>
  );
}

/** A stack with its count. One whose faces can be seen opens on a click. */
export function Pile({ zone: { name, count, cards } }: { zone: ZoneView }): VNode {
  const { browse } = useFelt();
  const content = (
    <>
      <span class={classes("stack-of", count === 0 && "is-empty", cards.length > 0 && "is-open")}>
        {count}
      </span>{" "}
      <span class="pile-name">{name}</span>
    </>
  );
  const ids = cards.map(({ id }) => id);
  return cards.length > 0 ? (
    <button type="button" class="pile" onClick={() => browse(name, ids)}>
      {content}
    </button>
  ) : (
    <span class="pile">{content}</span>
  );
}

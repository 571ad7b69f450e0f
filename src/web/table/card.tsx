import type { VNode } from "preact";
import type { CardView, Detail, ZoneView } from "../../index.ts";
import { classes } from "../components/classes.ts";
import { holderOf, inWords, ownedName } from "./arrange.ts";
import { Corners, Details, Pawns } from "./details.tsx";
import { useFelt } from "./felt-context.ts";
import { Offer, Pawn, seatColour, suitClass, Token, Words } from "./marks.tsx";

/**
 * How much of a card is drawn while it is neither lit nor seen close up: all of it; its first lines; its
 * name with its flags and the fields that have a sign; or its name alone. Its pieces always are.
 */
export type Size = "whole" | "short" | "figures" | "name";

/** A card, with whatever stands at it. */
export function Place({ card, size = "whole" }: { card: CardView; size?: Size }): VNode {
  const visitors = useFelt().standing.get(card.id);
  if (!visitors) return <Card card={card} size={size} />;
  return (
    <div class="place-of" role="group" aria-label={`At ${card.name}`} style={{ "--count": visitors.length }}>
      <Card card={card} size={size} />
      <div class="cards">
        {visitors.map((visitor) => (
          <Card key={visitor.id} card={visitor} showsOwner size="figures" />
        ))}
      </div>
    </div>
  );
}

interface CardProps {
  readonly card: CardView;
  readonly showsOwner?: boolean;
  readonly size?: Size;
}

export function Card({ card, showsOwner = false, size: wanted = "whole" }: CardProps): VNode {
  const { view, away, offers, isCloseUp, browse } = useFelt();
  const { id, name, kindName, colour, sign, text, parts, zones, owner } = card;
  const size =
    isCloseUp || [card, ...parts, ...parts.flatMap(cardsIn)].some((each) => offers.has(each.id))
      ? "whole"
      : wanted;
  const hasText = size === "whole" || size === "short";
  const details = card.details.filter(
    (detail) =>
      detail.as !== "corner" && !(detail.as === "place" && away.has(card)) && isKept(detail, size, card),
  );
  const isOwned = showsOwner && owner !== null;
  return (
    <div
      class={classes("card", `is-${size}`, card.details.some(({ as }) => as === "turned") && "is-turned")}
      data-colour={isOwned ? seatColour(owner) : colour}
      data-picture={size === "whole" ? sign : undefined}
      role="group"
      aria-label={isOwned ? ownedName(name, owner, view) : name}
    >
      <div class="card-head" title={kindName}>
        {isOwned ? <Pawn seat={owner} /> : <Token of={sign ? { sign } : {}} />}
        <strong>
          {size === "whole" ? (
            name
          ) : (
            <button type="button" onClick={() => browse(name, [id])}>
              {name}
            </button>
          )}
        </strong>
        <Corners details={card.details.filter(({ words }) => words !== name)} />
      </div>
      <Details details={details} seat={holderOf(card)} />
      {hasText && text && (
        <p class="card-text">
          <Words text={text} />
        </p>
      )}
      {hasText && parts.length > 0 && (
        <ol class="parts">
          {parts.map((part) => (
            <Part key={part.id} part={part} />
          ))}
        </ol>
      )}
      {zones.map((zone) => (
        <Held key={zone.id} zone={zone} />
      ))}
      <Offer id={id} name={name} />
    </div>
  );
}

function cardsIn({ zones }: CardView): CardView[] {
  return zones.flatMap(({ cards }) => cards);
}

function isKept({ as, type, sign }: Detail, size: Size, { details }: CardView): boolean {
  if (size === "name") return as === "turned" || as === "pieces";
  // Where no field has a sign, nothing says which of them matter.
  return (
    size !== "figures" || type === "flag" || as === "pieces" || !!sign || !details.some((each) => each.sign)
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
        <Details details={details} seat={seat} />
        {part.text && (
          <p class="card-text">
            <Words text={part.text} />
          </p>
        )}
        {part.zones.map((zone) => (
          <Held key={zone.id} zone={zone} />
        ))}
      </div>
      <Offer id={part.id} name={part.text || part.name} />
    </li>
  );
}

/** A zone of a card's own. */
function Held({ zone }: { zone: ZoneView }): VNode | null {
  const { isCloseUp = false } = useFelt();
  if (zone.count === 0 || zone.as === "none") return null;
  if (zone.as === "pile" || zone.cards.length === 0) return <Pile zone={zone} />;
  const asPieces = zone.as === "pieces" && !isCloseUp;
  return (
    <div class={asPieces ? "pieces" : "tucked"} role="group" aria-label={zone.name}>
      {zone.cards.map((card) =>
        asPieces ? (
          <Piece key={card.id} card={card} />
        ) : (
          <Card key={card.id} card={card} showsOwner={isCloseUp} size="name" />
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
  const label = ownedName(inWords(card), owner, view);
  const face = faceOf(card);
  return (
    <span
      class={classes("piece", face !== card.sign && "has-index")}
      data-colour={seatColour(owner) ?? colour}
    >
      <button
        type="button"
        class={suitClass(face)}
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
      <span class={classes("stack-of", cards.length > 0 && "is-open")}>{count}</span>{" "}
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

import type { VNode } from "preact";
import type { Appearance } from "../../index.ts";
import { useFelt } from "./felt-context.ts";
import { offerLabel } from "./offers.ts";

const SEAT_COLOURS = ["red", "yellow", "blue", "green", "purple", "orange", "pink", "teal"];

export function seatColour(seat: number | null | undefined): string | undefined {
  return typeof seat === "number" ? SEAT_COLOURS[seat % SEAT_COLOURS.length] : undefined;
}

export function suitClass(face: string): string | undefined {
  return /[♥♦]/.test(face) ? "red-suit" : undefined;
}

/** A meeple in a player's colour, or the outline of one where there is no player. */
export function Pawn({ seat }: { seat: number | undefined }): VNode {
  return (
    <svg class="pawn" data-colour={seatColour(seat)} viewBox="0 0 20 20" aria-hidden="true">
      <path d="M10 1.2a3.3 3.3 0 0 1 2.7 5.2C15.5 7 18.8 8 18.8 9.8c0 1.4-2.3 1.4-4.2 1.4L17.5 18.8h-5.2L10 14.8l-2.3 4H2.5l2.9-7.6c-1.9 0-4.2 0-4.2-1.4C1.2 8 4.5 7 7.3 6.4A3.3 3.3 0 0 1 10 1.2z" />
    </svg>
  );
}

/** A cube if it has a colour, with any sign on it; otherwise the bare sign. It always stands beside words. */
export function Token({ of: { colour, sign } }: { of: Appearance }): VNode | null {
  if (!colour && !sign) return null;
  return <span class="token" data-colour={colour} data-sign={sign} aria-hidden="true" />;
}

export function Amount({ id, amount }: { id: string; amount: number }): VNode {
  const resource = useFelt().view.resources.find((each) => each.id === id)!;
  return (
    <span class="lot">
      <Token of={resource} />
      <b>{amount}</b> {amount === 1 ? resource.name : resource.plural}{" "}
    </span>
  );
}

/** Text with a token beside each amount of a resource. */
export function Words({ text }: { text: string }): VNode {
  const { amounts, resources } = useFelt();
  const pieces = amounts ? text.split(amounts) : [text];
  return (
    <>
      {pieces.map((piece, i) =>
        i % 2 === 0 ? (
          piece
        ) : (
          <>
            <span class="glued">
              <Token of={resources.get(piece)!} />
              {piece.split(" ", 1)}
            </span>
            {piece.replace(/^[^ ]*/, "")}
          </>
        ),
      )}
    </>
  );
}

/** Lights up the box around it and makes all of it a button, while a choice is about the thing. */
export function Offer({ id, name }: { id: string; name: string }): VNode | null {
  const { offers, pick } = useFelt();
  const choices = offers.get(id);
  if (!choices) return null;
  const label = offerLabel(choices, name);
  return (
    <button
      type="button"
      class="offer"
      data-about={id}
      aria-label={label}
      title={label}
      onClick={() => pick(id)}
    />
  );
}

import type { VNode } from "preact";
import type { ZoneView } from "../../index.ts";
import { ownedName } from "./arrange.ts";
import { Piece, Pile, Place, type Size } from "./card.tsx";
import { useFelt } from "./felt-context.ts";
import { Pawn } from "./marks.tsx";

function isPile({ as, count, cards }: ZoneView): boolean {
  return as === "pile" || (as !== "none" && count > 0 && cards.length === 0);
}

export function Piles({ zones }: { zones: readonly ZoneView[] }): VNode | null {
  const piles = zones.filter((zone) => isPile(zone) && zone.count > 0);
  if (piles.length === 0) return null;
  return (
    <div class="piles">
      {piles.map((zone) => (
        <Pile key={zone.id} zone={zone} />
      ))}
    </div>
  );
}

interface ZoneProps {
  readonly zone: ZoneView;
  /** Its player, where it lies away from them. */
  readonly seat?: number;
  readonly size?: Size;
}

/** A zone whose cards lie open, or nothing. */
export function Zone({ zone, seat, size = "whole" }: ZoneProps): VNode | null {
  const { away, standing, view, browse } = useFelt();
  const cards = zone.cards.filter((card) => !away.has(card));
  if (zone.as === "none" || isPile(zone) || cards.length === 0) return null;
  const title = ownedName(zone.name, seat, view);
  const width = cards.reduce((sum, { id }) => sum + (standing.get(id)?.length ?? 1), 0);
  return (
    <div class={`zone as-${zone.as} of-${size}`} style={{ "--count": width }}>
      <h3 class="eyebrow">
        {seat !== undefined && <Pawn seat={seat} />}
        {size === "whole" ? (
          title
        ) : (
          <button
            type="button"
            onClick={() =>
              browse(
                title,
                cards.map(({ id }) => id),
              )
            }
          >
            {title}
          </button>
        )}
      </h3>
      <div class={zone.as === "pieces" ? "pieces" : "cards"}>
        {cards.map((card) =>
          zone.as === "pieces" ? (
            <Piece key={card.id} card={card} />
          ) : (
            <Place key={card.id} card={card} size={size} />
          ),
        )}
      </div>
    </div>
  );
}

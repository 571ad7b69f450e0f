import type { VNode } from "preact";
import type { Detail, View } from "../../index.ts";
import { Pawn } from "./marks.tsx";

/** A longer track numbers only every fifth or tenth space. */
const MOST_NUMBERS = 16;

interface Marker {
  readonly detail: Detail;
  /** Undefined for the game's own marker. */
  readonly seat: number | undefined;
  readonly who: string;
}

/** One track for each field that `looks` draws so, shared by all the players who have that field. */
export function Tracks({ view }: { view: View }): VNode {
  const markers = [view, ...view.players].flatMap(({ details, name }, i) =>
    details
      .filter(({ as }) => as === "track")
      .map((detail): Marker => ({ detail, seat: i > 0 ? i - 1 : undefined, who: i > 0 ? name : "" })),
  );
  return (
    <>
      {[...new Set(markers.map(({ detail }) => detail.id))].map((id) => (
        <Track key={id} markers={markers.filter(({ detail }) => detail.id === id)} />
      ))}
    </>
  );
}

function Track({ markers }: { markers: readonly Marker[] }): VNode {
  const { name, limit = 0 } = markers[0]!.detail;
  const end = Math.max(1, limit);
  const step = end < MOST_NUMBERS ? 1 : 5 * Math.ceil(end / 5 / (MOST_NUMBERS - 4));
  const along = (amount: number): string => `${(100 * Math.max(0, Math.min(amount, end))) / end}%`;
  const label = markers.map(({ who, detail }) => `${who} ${detail.words}`.trim()).join(", ");
  return (
    <div
      class="track"
      role="img"
      aria-label={`${name}, of ${limit}: ${label}`}
      title={label}
      style={{ "--spaces": end }}
    >
      <span class="eyebrow">{name}</span>
      <div class="rail">
        {Array.from({ length: Math.floor(end / step) + 1 }, (_, i) => (
          <span class="space" style={{ left: along(i * step) }} data-sign={i * step} />
        ))}
        {markers.map(({ detail: { amount }, seat }, i) => {
          const before = markers
            .slice(0, i)
            .filter(({ detail }) => along(detail.amount ?? 0) === along(amount ?? 0)).length;
          return (
            amount !== undefined && (
              <span key={i} class="marker" style={{ left: along(amount), "--before": before }}>
                <Pawn seat={seat} />
              </span>
            )
          );
        })}
      </div>
    </div>
  );
}

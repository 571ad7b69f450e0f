import type { AreaView, CardView, CellView, View, ZoneView } from "../../index.ts";

/** Where a view's things go on the screen. */
export interface Arrangement {
  /** Every card, part and cell that the viewer can see, drawn or not. */
  readonly things: ReadonlyMap<string, CardView>;
  /** Those that lie open, rather than in a pile or out of sight. */
  readonly drawn: ReadonlySet<string>;
  /** The card that each part belongs to. */
  readonly wholes: ReadonlyMap<string, CardView>;
  /** The cards that stand at each card or cell, by a field that `looks` calls a place. */
  readonly standing: ReadonlyMap<string, readonly CardView[]>;
  /** Those cards, which their own zones leave out. */
  readonly away: ReadonlySet<CardView>;
}

function liesOpen({ as }: ZoneView): boolean {
  return as !== "pile" && as !== "none";
}

export function cellsOf({ grids }: View): CellView[] {
  return grids.flatMap(({ rows }) => rows.flat());
}

export function arrange(view: View): Arrangement {
  const [things, wholes, drawn] = [
    new Map<string, CardView>(),
    new Map<string, CardView>(),
    new Set<string>(),
  ];
  const enterZones = ({ zones }: AreaView, isDrawn: boolean): void => {
    for (const zone of zones) for (const card of zone.cards) enter(card, isDrawn && liesOpen(zone));
  };
  const enter = (card: CardView, isDrawn: boolean): void => {
    things.set(card.id, card);
    if (isDrawn) drawn.add(card.id);
    for (const part of card.parts) {
      wholes.set(part.id, card);
      enter(part, isDrawn);
    }
    enterZones(card, isDrawn);
  };
  const areas = [view, ...view.players];
  for (const area of areas) enterZones(area, true);
  for (const cell of cellsOf(view)) enter(cell, true);

  const loose = areas.flatMap(({ zones }) =>
    zones.flatMap(({ as, cards }) => (as === "cards" || as === "board" ? cards : [])),
  );
  // Nothing stands at a card that itself stands somewhere, so no two can hide each other.
  const places = new Set([...loose.filter((card) => !placeOf(card)), ...cellsOf(view)].map(({ id }) => id));
  const away = new Set(loose.filter((card) => places.has(placeOf(card))));
  const standing = new Map<string, CardView[]>();
  for (const card of away) standing.set(placeOf(card), [...(standing.get(placeOf(card)) ?? []), card]);
  return { things, drawn, wholes, standing, away };
}

function placeOf({ details }: CardView): string {
  return details.find(({ as }) => as === "place")?.mentions[0]?.id ?? "";
}

/** The first player that one of a thing's fields names, such as who has taken it. */
export function holderOf({ details }: AreaView): number | undefined {
  return details.flatMap(({ mentions }) => mentions).find(({ role }) => role === "player")?.seat;
}

/** A thing in one line, for a screen reader or a tooltip. */
export function inWords({ name, details }: AreaView): string {
  return [name, ...details.map((detail) => `${detail.name} ${detail.words}`.trim())].join(", ");
}

/** A name after its owner's, if it has one. */
export function ownedName(name: string, owner: number | null | undefined, { players }: View): string {
  return typeof owner === "number" ? `${players[owner]!.name}'s ${name}` : name;
}

import { capitalised } from "../../dsl/english/words.ts";
import type { AreaView, CardView, Choice, PlayerView, View, ZoneView } from "../index.ts";
import { drawGrid } from "./draw-grid.ts";
import { seatMark, seatStyle } from "./seat-marks.ts";
import { wrap, type Line, type Piece } from "./terminal.ts";

/** The table as one player sees it, with their own area last, nearest to their choices. */
export function drawTable(view: View, seats: readonly string[]): Line[] {
  const { players, player } = view;
  const described = new Set<string>();
  const draw = (seat: number): Line[] =>
    drawPlayer(
      players[seat]!,
      seat,
      seat === player && seats[seat] === "human" ? "you" : seats[seat]!,
      view,
      described,
    );
  // Drawn first, so that of several copies of a card the player's own is the one given in full.
  const own = draw(player);
  return [
    ...wrap([["bold", `== ${view.name} ==`], ...facts(view.facts)], 3),
    ...drawZones(view.zones, 0, described),
    ...view.grids.flatMap((grid) => drawGrid(grid, players)),
    ...players.slice(1).flatMap((_, i) => draw((player + 1 + i) % players.length)),
    ...own,
  ];
}

/** What a companion tracks. */
export function drawArea({ name, facts: list, zones }: AreaView): Line[] {
  return list.length + zones.length > 0
    ? [...wrap([["bold", name], ...facts(list)], 4), ...drawZones(zones, 2, new Set())]
    : [];
}

export function drawNews(lines: readonly string[]): Line[] {
  return lines.length > 0 ? [...lines.flatMap((line) => wrap([["dim", "│ "], line], 4)), ""] : [];
}

export function drawChoices(prompt: string, choices: readonly Choice[]): Line[] {
  const width = `${choices.length}`.length + 2;
  const numbered = choices.flatMap(({ label }, i) =>
    wrap([["cyan", `${i + 1}`.padStart(width)], `  ${label}`], width + 4),
  );
  return [...wrap([["bold", prompt]], 0), ...numbered];
}

function facts(list: readonly string[]): Piece[] {
  return list.length > 0 ? [`  ${list.join(" · ")}`] : [];
}

function drawPlayer(
  player: PlayerView,
  seat: number,
  who: string,
  view: View,
  described: Set<string>,
): Line[] {
  const mark = view.grids.length > 0 ? ` ${seatMark(seat)}` : "";
  const score = player.score === null ? [] : [`score ${player.score}`];
  return [
    ...wrap([[seatStyle(seat), `${player.name} (${who})${mark}`], ...facts([...score, ...player.facts])], 4),
    ...(Object.keys(player.resources).length > 0 ? wrap([`  Has ${player.holdings}`], 6) : []),
    ...drawZones(player.zones, 2, described),
  ];
}

/** Zones that show only a number share one line. */
function drawZones(zones: readonly ZoneView[], indent: number, described: Set<string>): Line[] {
  const pad = " ".repeat(indent);
  const shown = zones.filter(({ show, count }) => show !== "none" && (count > 0 || indent === 0));
  const counts = shown.filter(({ show, cards }) => show === "count" || cards.length === 0);
  const countLine = counts.map(({ name, count }) => `${capitalised(name)}: ${count}`).join(" · ");
  return [
    ...(countLine ? wrap([pad, ["dim", countLine]], indent + 2) : []),
    ...shown
      .filter((zone) => !counts.includes(zone))
      .flatMap((zone) => [
        `${pad}${capitalised(zone.name)}:`,
        ...zone.cards.flatMap((card) => drawCard(card, card.name, indent + 2, described)),
      ]),
  ];
}

function drawCard(card: CardView, title: string, indent: number, described: Set<string>): Line[] {
  const text: Piece[] = card.text ? [`${card.facts.length > 0 ? " ·" : " "} ${card.text}`] : [];
  const state: Piece[] = card.facts.length > 0 ? [["dim", `  ${card.facts.join(" · ")}`]] : [];
  const isPart = title !== card.name;
  const head: Piece[] = [
    " ".repeat(indent),
    isPart ? title : ["bold", title],
    ...(isPart ? [` ${card.text}`, ...state] : [...state, ...text]),
  ];
  // A second copy of a card lists only the parts that have something to tell.
  const isRepeat = described.has(card.name);
  described.add(card.name);
  return [
    ...wrap(head, indent + 4),
    ...card.parts.flatMap((part, i) =>
      isRepeat && part.facts.length === 0 ? [] : drawCard(part, `${i + 1}:`, indent + 2, described),
    ),
    ...drawZones(card.zones, indent + 2, described),
  ];
}

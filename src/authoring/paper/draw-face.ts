import { breakText, widthOf } from "./break-lines.ts";
import { drawLine, drawRinged, drawRule, element, FAINT_INK } from "./draw-shapes.ts";
import type { Face, Paragraph } from "./face.ts";
import {
  fitsAsStat,
  heightOf,
  rowsOfSection,
  rowsOfStats,
  SMALLEST_TYPE,
  stackRows,
  type Row,
} from "./stack-rows.ts";

/** In points. A poker card is 2.5 by 3.5 inches, and a half-size one is half of that. */
export const CARD_SIZES = {
  poker: { width: 180, height: 252, margin: 7, padding: 7, title: 14, largest: 12, continued: 7.5 },
  half: { width: 126, height: 180, margin: 5, padding: 5, title: 10.5, largest: 9, continued: 6.5 },
} as const;

export type CardSize = keyof typeof CARD_SIZES;
type Measures = (typeof CARD_SIZES)[CardSize];
type Setting = readonly [size: number, spacing: number];

/** Dark enough for small type, and for a printer without colour. */
const COLOURS = ["#1f5c99", "#a3401a", "#2b6e3f", "#7a3d94", "#856000", "#0f6b73", "#a12a5b", "#4d5a1c"];
const GREY = "#3d4652";
const TYPE_STEP = 0.5;
const [AIRY, SPACING, TIGHT] = [1.3, 0.45, 0.15];
/** No card holds so many at any size, so the sizes need not be tried. */
const MOST_CHARACTERS = 10_000;
const MOST_TITLE_LINES = 3;

/** A face as SVG cards at their true size: one if its type can shrink to fit, or else as many as it takes. */
export function drawFace(face: Face, cardSize: CardSize): string[] {
  const measures = CARD_SIZES[cardSize];
  const { margin, padding, continued } = measures;
  const colour = face.colour === undefined ? GREY : COLOURS[face.colour % COLOURS.length]!;
  const [left, width] = [margin + padding, measures.width - 2 * (margin + padding)];
  const header = layOutHeader(face, measures, colour);
  const [top, bottom] = [header.bottom + 0.8 * padding, measures.height - margin - 2.2 * SMALLEST_TYPE];
  const wordy = face.stats.filter((stat) => !fitsAsStat(stat));
  const sections = [
    header.leftOver,
    wordy.map(({ label, value }): Paragraph => ({ lead: `${label}:`, text: value, style: "detail" })),
    ...face.sections,
  ];
  const layOut = ([size, spacing]: Setting): { cards: Row[][]; stats: Row[] } => {
    const column = { left, width, size, spacing, colour };
    const stats = rowsOfStats(face.stats.filter(fitsAsStat), column);
    const rows = sections.map((section) => rowsOfSection(section, column));
    return { cards: stackRows([...rows, stats], bottom - top), stats };
  };
  const fits = (setting: Setting): boolean => layOut(setting).cards.length === 1;
  const settings = settingsFor(measures);
  // Small type is better than a second card in a hand, but not in a set of reference cards.
  const tried =
    face.colour === undefined
      ? settings.filter(([size]) => size >= continued && size <= continued + 2)
      : settings;
  const isShort = JSON.stringify(sections).length < MOST_CHARACTERS;
  const { cards, stats } = layOut((isShort && tried.find(fits)) || [continued, SPACING]);
  return cards.map((rows, n) => {
    let y = top;
    const body = rows.map((row, i) => {
      y = row === stats[0] ? bottom - heightOf(rows.slice(i)) : y + (i > 0 ? row.gap : 0);
      const drawn = row.draw(y);
      y += row.height;
      return drawn;
    });
    const count = cards.length > 1 ? `${n + 1} of ${cards.length}` : "";
    return drawCard(
      face,
      measures,
      colour,
      header.markup + body.join("") + drawFooter(face, count, measures),
    );
  });
}

/** From the roomiest to the most cramped. */
function settingsFor({ largest, continued }: Measures): Setting[] {
  const settings: Setting[] = [[largest, AIRY]];
  for (let size = largest; size >= SMALLEST_TYPE; size -= TYPE_STEP)
    settings.push([size, size >= continued ? SPACING : TIGHT]);
  return settings;
}

/** The band with the name, the kind and the cost. What is too long for it is `leftOver`, and opens the text. */
function layOutHeader(
  { title, subtitle, cost }: Face,
  { width, margin, padding, title: largest }: Measures,
  colour: string,
): { markup: string; bottom: number; leftOver: Paragraph[] } {
  const [left, right, radius] = [margin + padding, width - margin, 0.82 * largest];
  const room = width - 2 * left - (cost === undefined ? 0 : 2 * radius + 2);
  const longestWord = title
    .split(/\s/)
    .reduce((most, text) => Math.max(most, widthOf({ text, isBold: true })), 0);
  const sizes = [1, 0.9, 0.8].map((scale) => scale * largest);
  const fitsIn = (count: number): number | undefined =>
    sizes.find((size) => longestWord * size <= room && breakText(title, true, room / size).length <= count);
  const size = fitsIn(1) ?? fitsIn(2) ?? 0.7 * largest;
  const small = Math.max(SMALLEST_TYPE, 0.5 * largest);
  const name = cutShort(title, true, room / size, MOST_TITLE_LINES);
  const kind = cutShort(subtitle.toUpperCase(), true, room / small, 1);
  const extra = (name.lines.length - 1) * 1.12 * size;
  const bottom = margin + 1.7 * padding + largest + small + Math.max(0, extra);
  const baseline = bottom - 0.85 * padding - 1.45 * small - extra;
  const band = `M${margin} ${bottom}V${margin + padding}q0 -${padding} ${padding} -${padding}H${right - padding}q${padding} 0 ${padding} ${padding}V${bottom}z`;
  const markup = [
    element("path", { d: band, fill: colour, "fill-opacity": 0.1 }),
    drawRule(margin, right, bottom, colour, 0.6),
    ...name.lines.map((text, i) =>
      drawLine([{ text, isBold: true }], left, baseline + i * 1.12 * size, size),
    ),
    ...kind.lines.map((text) =>
      drawLine([{ text, isBold: true }], left, bottom - 0.75 * padding, small, colour),
    ),
    cost === undefined
      ? ""
      : drawRinged(cost, right - 0.7 * padding - radius, (margin + bottom) / 2, radius, colour),
  ];
  const leftOver = [name.isCut && title, kind.isCut && subtitle].flatMap((lead) =>
    lead ? { lead, text: "" } : [],
  );
  return { markup: markup.join(""), bottom, leftOver };
}

function cutShort(
  text: string,
  isBold: boolean,
  room: number,
  most: number,
): { lines: string[]; isCut: boolean } {
  const lines = breakText(text, isBold, room);
  if (lines.length <= most) return { lines, isCut: false };
  return {
    lines: [...lines.slice(0, most - 1), `${breakText(lines[most - 1]!, isBold, room - 1)[0]}…`],
    isCut: true,
  };
}

function drawFooter({ footer }: Face, count: string, { width, height, margin, padding }: Measures): string {
  const [left, y] = [margin + padding, height - margin - 0.75 * SMALLEST_TYPE];
  const number = { text: count, isBold: true };
  const { lines } = cutShort(footer, false, (width - 2 * left) / SMALLEST_TYPE - widthOf(number) - 1, 1);
  return [
    ...lines.map((text) => drawLine([{ text, isBold: false }], left, y, SMALLEST_TYPE, "#6b6b6b")),
    count && drawLine([number], width - left - SMALLEST_TYPE * widthOf(number), y, SMALLEST_TYPE, FAINT_INK),
  ].join("");
}

function drawCard(
  { title }: Face,
  { width, height, margin, padding }: Measures,
  stroke: string,
  inside: string,
): string {
  const box = { x: margin, y: margin, width: width - 2 * margin, height: height - 2 * margin, rx: padding };
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    class: "card",
    role: "group",
    "aria-label": breakText(title, false, 60)[0] ?? "",
    width: `${width}pt`,
    height: `${height}pt`,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": "Helvetica, Arial, 'Liberation Sans', sans-serif",
    "text-rendering": "geometricPrecision",
  };
  return element(
    "svg",
    attributes,
    element("rect", { ...box, fill: "#fff", stroke, "stroke-width": 0.9 }) + inside,
  );
}

import { breakLines, breakText, widthOf } from "./break-lines.ts";
import { drawCentred, drawLine, drawRinged, drawRule, element, FAINT_INK, INK } from "./draw-shapes.ts";
import type { Paragraph, Stat } from "./face.ts";

/** A strip across a card, which is never split. Lengths are in points. */
export interface Row {
  readonly height: number;
  /** Space above it, unless it is the first on its card. */
  readonly gap: number;
  /** It and the next rows that should share its card, counted together. */
  readonly keeps: number;
  draw(top: number): string;
}

/** Where rows stand, and their type. */
export interface Column {
  readonly left: number;
  readonly width: number;
  readonly size: number;
  /** Between paragraphs, in type sizes. */
  readonly spacing: number;
  readonly colour: string;
}

const LEADING = 1.25;
const SCALES = { heading: 1.05, detail: 0.88, note: 0.92, plain: 1 };
export const SMALLEST_TYPE = 6;

export function rowsOfSection(paragraphs: readonly Paragraph[], column: Column): Row[] {
  const rows = paragraphs.flatMap((paragraph) => rowsOfParagraph(paragraph, column));
  return rows.map((row, i) => (i === 0 ? { ...row, gap: (0.5 + column.spacing) * column.size } : row));
}

function rowsOfParagraph({ marker, lead = "", text, style }: Paragraph, column: Column): Row[] {
  const size = Math.max(SMALLEST_TYPE, column.size * SCALES[style ?? "plain"]);
  const indent = marker !== undefined || style === "note" ? 1.6 * column.size : 0;
  const isHeading = style === "heading";
  const lines = text.split("\n").flatMap((line, i) => {
    const runs = [
      { text: i === 0 ? lead : "", isBold: true },
      { text: line, isBold: isHeading },
    ];
    return breakLines(runs, (column.width - indent) / size);
  });
  const fill = isHeading ? column.colour : style === "note" ? FAINT_INK : INK;
  const gap = size * (style === "note" ? 0.1 : style === "detail" ? 0.2 : column.spacing);
  return lines.map((runs, i) => ({
    height: LEADING * size,
    gap: i === 0 ? gap : 0,
    // Neither a heading nor a single line of a paragraph is left at the end or the start of a card.
    keeps: isHeading ? 3 : i === 0 || i === lines.length - 2 ? Math.min(2, lines.length) : 1,
    draw: (top) =>
      (i === 0 && marker !== undefined
        ? drawRinged(marker, column.left + 0.58 * size, top + 0.6 * size, 0.58 * size, column.colour)
        : "") + drawLine(runs, column.left + indent, top + 0.95 * size, size, fill),
  }));
}

const MOST_LABEL_LINES = 3;

/** Whether a number's label is short enough to stand under it. */
export function fitsAsStat({ label }: Stat): boolean {
  return breakText(label, false, 6.5).length <= MOST_LABEL_LINES;
}

/** Large numbers over small labels, in even rows. */
export function rowsOfStats(stats: readonly Stat[], { left, width, size, colour }: Column): Row[] {
  const [large, small] = [1.45 * size, Math.max(SMALLEST_TYPE, 0.62 * size)];
  const needs = stats.map(({ label, value }) =>
    Math.max(
      large * widthOf({ text: value, isBold: true }),
      ...breakText(label, false, 6.5).map((text) => small * widthOf({ text, isBold: false })),
    ),
  );
  const most = Math.max(1, Math.floor(width / (needs.reduce((a, b) => Math.max(a, b), 0) + 4)));
  const rowCount = Math.ceil(stats.length / most);
  const each = Math.ceil(stats.length / rowCount);
  return Array.from({ length: rowCount }, (_, row): Row => {
    const own = stats.slice(row * each, (row + 1) * each);
    const cell = width / own.length;
    const labels = own.map(({ label }) => breakText(label, false, (cell - 3) / small));
    const height = 1.25 * large + 1.15 * small * Math.max(...labels.map(({ length }) => length)) + 2;
    const drawCell = ({ value }: Stat, i: number, top: number): string => {
      const [x, edge] = [left + (i + 0.5) * cell, left + i * cell];
      const divider = { x1: edge, x2: edge, y1: top + 3, y2: top + height - 2, stroke: "#ccc" };
      const under = labels[i]!.map((text, line) =>
        drawCentred(
          { text, isBold: false },
          x,
          top + 1.25 * large + (0.9 + 1.15 * line) * small,
          small,
          FAINT_INK,
        ),
      );
      return [
        i > 0 ? element("line", { ...divider, "stroke-width": 0.4 }) : "",
        drawCentred({ text: value, isBold: true }, x, top + 1.08 * large, large),
        ...under,
      ].join("");
    };
    return {
      height,
      gap: row === 0 ? 0.6 * size : 0,
      keeps: 1,
      draw: (top) =>
        drawRule(left, left + width, top, row === 0 ? colour : "#ccc") +
        own.map((stat, i) => drawCell(stat, i, top)).join(""),
    };
  });
}

export function heightOf(rows: readonly Row[]): number {
  return rows.reduce((sum, { height, gap }, i) => sum + height + (i > 0 ? gap : 0), 0);
}

/** Deals rows onto cards with `room` points each. A section starts a new card rather than be split. */
export function stackRows(sections: readonly (readonly Row[])[], room: number): Row[][] {
  const cards: Row[][] = [[]];
  let used = 0;
  for (const rows of sections)
    for (const [i, row] of rows.entries()) {
      const whole = i === 0 ? heightOf(rows) : Infinity;
      const needed = whole <= room ? whole : heightOf(rows.slice(i, i + row.keeps));
      if (used > 0 && used + row.gap + needed > room) {
        cards.push([]);
        used = 0;
      }
      used += row.height + (used > 0 ? row.gap : 0);
      cards.at(-1)!.push(row);
    }
  return cards;
}

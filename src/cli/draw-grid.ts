import type { CellView, GridView, PlayerView } from "../index.ts";
import { seatMark, seatStyle } from "./seat-marks.ts";
import { wrap, type Line, type Piece, type Style } from "./terminal.ts";

type Mark = readonly [Style, string];

/** Columns of text for each half of a cell on a map. */
const HALF_CELL = 4;

const ARROWS: Readonly<Record<string, string>> = {
  up: "↑",
  "up right": "↗",
  right: "→",
  "down right": "↘",
  down: "↓",
  "down left": "↙",
  left: "←",
  "up left": "↖",
};

export function drawGrid(grid: GridView, players: readonly PlayerView[]): Line[] {
  const isBoard = grid.shape === "squares" && !grid.isDrawn;
  return [...(isBoard ? drawBoard : drawMap)(grid, players), ...grid.rows.flat().flatMap(drawContents)];
}

/** A player is their mark, and lends its colour to what follows; a direction is an arrow. */
function marksOf({ shows }: CellView, players: readonly PlayerView[]): Mark[] {
  let style: Style = "bold";
  return shows.map((text) => {
    const seat = players.findIndex(({ name }) => name === text);
    if (seat >= 0) style = seatStyle(seat);
    return [style, seat >= 0 ? seatMark(seat) : Object.hasOwn(ARROWS, text) ? ARROWS[text]! : text];
  });
}

/** A plain rectangle: one short mark for each cell, over the numbers of the columns. */
function drawBoard({ rows }: GridView, players: readonly PlayerView[]): Line[] {
  const marks = rows.map((row) =>
    row.map((cell): Mark => {
      const own = marksOf(cell, players);
      return own[0]
        ? [
            own[0][0],
            own
              .map(([, text]) => text)
              .join("")
              .slice(0, 3),
          ]
        : ["dim", "."];
    }),
  );
  const numbers = (rows[0] ?? []).map((_, i): Mark => ["dim", `${i + 1}`]);
  const width = 2 + [...marks.flat(), ...numbers].reduce((most, [, text]) => Math.max(most, text.length), 0);
  return [...marks, numbers].map((row) => row.map(([style, text]) => [style, text.padStart(width)] as const));
}

/** Each cell is a small block of its name and marks, placed where it lies. */
function drawMap({ rows }: GridView, players: readonly PlayerView[]): Line[] {
  return rows.flatMap((row) => {
    const blocks = row.map((cell) => flow([["dim", cell.name], ...marksOf(cell, players)]));
    const height = Math.max(2, ...blocks.map((block) => block.length));
    return Array.from({ length: height }, (_, line) => {
      const pieces: Piece[] = [];
      let used = 0;
      for (const [i, { x }] of row.entries()) {
        const marks = blocks[i]![line];
        if (!marks) continue;
        pieces.push(" ".repeat(2 + HALF_CELL * x - used), ...marks);
        used = 2 + HALF_CELL * x + widthOf(marks);
      }
      return pieces;
    });
  });
}

function flow(marks: readonly Mark[]): Mark[][] {
  const width = 2 * HALF_CELL - 1;
  const lines: Mark[][] = [];
  for (const [style, whole] of marks) {
    const [text, line] = [Array.from(whole.replaceAll("\n", " ")).slice(0, width), lines.at(-1)];
    if (line && widthOf(line) + 1 + text.length <= width) line.push([style, ` ${text.join("")}`]);
    else lines.push([[style, text.join("")]]);
  }
  return lines;
}

function widthOf(marks: readonly Mark[]): number {
  return marks.reduce((sum, [, text]) => sum + Array.from(text).length, 0);
}

/** What lies on a cell, in one line. */
function drawContents({ name, zones }: CellView): Line[] {
  const piles = zones
    .filter(({ show, count }) => show !== "none" && count > 0)
    .map(({ name: zone, show, cards, count }) =>
      show === "count" || cards.length === 0
        ? `${zone}: ${count}`
        : cards.map((card) => card.name).join(", "),
    );
  return piles.length > 0 ? wrap([["dim", `  ${name}  `], piles.join(" · ")], 6) : [];
}

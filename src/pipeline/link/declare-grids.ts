import { spaced } from "../../../dsl/english/words.ts";
import { wholeOf } from "../../../dsl/fault.ts";
import type { Point, Shape } from "../../../dsl/model/grid.ts";
import { listOf, thingOf } from "../../../dsl/model/types.ts";
import { createEntry, type Entry } from "../../../dsl/model/vocabulary.ts";
import { columnLetters } from "../column-letters.ts";
import { MAX_GRID_SIDE } from "../limits.ts";
import type { Node } from "../read/node.ts";
import { addField, createField } from "./declare-fields.ts";
import { assignRole, shapeOf } from "./declare-kinds.ts";
import type { Linker } from "./linker.ts";
import { readPlayerRange } from "./read-player-range.ts";

/** A cell's place, with its entry in the legend. */
type Place = Point & { readonly legend?: Node };

/** The cells that each entry of a legend gives its values to. */
export type Legends = Map<Node, Entry[]>;

export function declareGrids(linker: Linker): Legends {
  const { content, vocabulary, faults } = linker;
  const nodes = content.members("grids");
  const legends: Legends = new Map();
  for (const node of nodes) {
    const [cellsNode, shape] = [node.get("cells"), shapeOf(node)];
    const kind = cellsNode && linker.findKind(cellsNode);
    if (!kind || !assignRole(kind, "cell", cellsNode, linker)) {
      faults.loseName(node.id);
      continue;
    }
    if (shape !== shapeOf(nodes[0]!))
      faults.add("wrong-value", node.get("shape") ?? node.key!, "All of a game's grids have one shape.");
    const cells = new Map<Entry, Point>();
    for (const { x, y, legend } of placesIn(node, shape, linker)) {
      const column = (x >> 1) + 1;
      const label = `${columnLetters(column).toLowerCase()}${y + 1}`;
      const cell = createEntry(nodes.length > 1 ? `${node.id}.${label}` : label, label, kind);
      cell.values.set("column", column).set("row", y + 1);
      cells.set(cell, { x, y });
      vocabulary.cells.set(cell.id, cell);
      if (legend) (legends.get(legend) ?? legends.set(legend, []).get(legend)!).push(cell);
    }
    const name = node.get("name")?.text ?? spaced(node.id);
    const players = node.get("players") && readPlayerRange(node.get("players"), faults);
    const isDrawn = node.get("drawing") !== undefined;
    vocabulary.grids.push({ id: node.id, name, shape, isDrawn, cells, players, shows: [] });
    const field = createField(node.id, listOf(thingOf(kind)), { name, default: [...cells.keys()] });
    addField(vocabulary.game, field, node, linker);
  }
  return legends;
}

/** Needs the cells' built-in fields. */
export function linkShownFields(linker: Linker): void {
  for (const grid of linker.vocabulary.grids) {
    const names = linker.content.get("grids")!.get(grid.id)!.get("shows")?.items ?? [];
    const [cell] = grid.cells.keys();
    if (cell)
      grid.shows = names.flatMap(
        (name) => linker.find(name, `field of ${cell.kind.id}`, cell.kind.fields) ?? [],
      );
  }
}

function placesIn(node: Node, shape: Shape, linker: Linker): Place[] {
  const [drawing, columns, rows] = [node.get("drawing"), node.get("columns"), node.get("rows")];
  if (drawing && !columns && !rows) return readDrawing(drawing, node, shape, linker);
  if (drawing || !columns || !rows || node.get("legend")) {
    if (!node.faulty)
      linker.faults.add(
        "missing-key",
        node.key!,
        'A grid has either "columns" and "rows", or a "drawing" and its "legend".',
      );
    return [];
  }
  return Array.from({ length: columns.number * rows.number }, (_, i) => {
    const y = Math.floor(i / columns.number);
    return { x: 2 * (i % columns.number) + (shape === "hexes" ? y % 2 : 0), y };
  });
}

/** Each character but a space is a cell, and stands where the cell lies. */
function readDrawing(drawing: Node, grid: Node, shape: Shape, linker: Linker): Place[] {
  const { faults } = linker;
  const legend = grid.get("legend")?.map ?? new Map<string, Node>();
  const places: Place[] = [];
  const unknown = new Set<string>();
  const skew = ({ x, y }: Point): number => (x + (shape === "hexes" ? y : 0)) % 2;
  let [x, y, start] = [0, 0, 0];
  for (const symbol of drawing.text) {
    if (/\S/.test(symbol)) {
      const at = wholeOf(drawing.slice(start, start + symbol.length));
      if (x >= 2 * MAX_GRID_SIDE || y >= MAX_GRID_SIDE) {
        faults.add("too-large", at, `A grid has at most ${MAX_GRID_SIDE} rows and columns.`);
        return [];
      }
      if (places[0] && skew({ x, y }) !== skew(places[0])) {
        faults.add("wrong-value", at, "This cell is half a place out of line.", LINE_UP[shape]);
        return [];
      }
      if (!legend.has(symbol) && !unknown.has(symbol)) {
        unknown.add(symbol);
        faults.add("unknown-name", at, `The legend has no "${symbol}".`, `Add "${symbol}": to the legend.`);
      }
      places.push({ x, y, ...(legend.has(symbol) && { legend: legend.get(symbol)! }) });
    }
    [x, y] = symbol === "\n" ? [0, y + 1] : [x + 1, y];
    start += symbol.length;
  }
  const left = places.reduce((least, place) => Math.min(least, place.x), Infinity);
  const bottom = places.at(-1)?.y ?? 0;
  return places
    .map((place) => ({ ...place, x: place.x - left, y: bottom - place.y }))
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

const LINE_UP = {
  squares: 'Write the drawing after "|", with one character and one space for each cell.',
  hexes:
    'Write the drawing after "|", with one character and one space for each hex, and shift every other row by one space.',
};

import { DIRECTIONS, ROW_HEIGHT, type Point, type Shape } from "../../../dsl/model/grid.ts";
import type { Table } from "./table.ts";

/** Angles are whole thousandths of a degree, so that a cell on the edge of a cone is on it exactly. */
export const DEGREE = 1000;
const CIRCLE = 360 * DEGREE;

/** Where the cells lie. Cells and directions are given as things, and 0 is nothing. */
export class Geometry {
  /** For each direction, clockwise, the column that gives the next cell. They are evenly spaced. */
  readonly links: readonly number[];
  /** Address of the column that gives, for a direction, the address of its links. */
  readonly linkOf: number;
  private readonly shape: Shape;
  private readonly steps: readonly Point[];
  private readonly firstDirection: number;
  /** By cell: its place, and all the cells of its grid by theirs. */
  private readonly places: (Point & { readonly grid: ReadonlyMap<number, number> })[] = [];

  constructor(table: Table) {
    const { grids, kinds } = table.rules.vocabulary;
    const directions = kinds.get("direction")?.entries ?? [];
    this.shape = grids[0]?.shape ?? "squares";
    this.steps = DIRECTIONS[this.shape];
    this.firstDirection = directions[0] ? table.thingOf(directions[0]).index : 0;
    for (const { cells } of grids) {
      const grid = new Map<number, number>();
      for (const [cell, { x, y }] of cells) {
        grid.set(keyOf(x, y), table.thingOf(cell).index);
        this.places[table.thingOf(cell).index] = { x, y, grid };
      }
    }
    this.links = this.steps.map(({ x, y }) => table.addColumn(({ index }) => this.shifted(index, x, y)));
    const nowhere = table.addColumn(() => 0);
    this.linkOf = table.addColumn(({ entry }) => this.links[directions.indexOf(entry)] ?? nowhere);
  }

  distance(from: number, to: number): number {
    const [a, b] = [this.places[from], this.places[to]];
    if (!a || !b) return 0;
    const [across, up] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
    return Math.max(up, (this.shape === "hexes" ? across + up : across) / 2);
  }

  turned(direction: number, turns: number): number {
    return (
      direction && this.firstDirection + modulo(direction - this.firstDirection + turns, this.steps.length)
    );
  }

  turnsBetween(from: number, to: number): number {
    return from && to && modulo(to - from, this.steps.length);
  }

  offset(cell: number, heading: number, ahead: number, aside: number): number {
    if (heading === 0) return 0;
    const [forward, slant] = [this.stepOf(heading), this.stepOf(this.turned(heading, Math.sign(aside)))];
    const wide = Math.abs(aside);
    return this.shifted(cell, ahead * forward.x + wide * slant.x, ahead * forward.y + wide * slant.y);
  }

  /** The angle clockwise from a heading to a target; -1 where there is none. */
  bearing(cell: number, heading: number, target: number): number {
    const [from, to] = [this.places[cell], this.places[target]];
    if (!from || !to || from === to || heading === 0) return -1;
    const angle = this.angleOf({ x: to.x - from.x, y: to.y - from.y }) - this.angleOf(this.stepOf(heading));
    return modulo(Math.round((angle / (2 * Math.PI)) * CIRCLE), CIRCLE);
  }

  isInCone(cell: number, heading: number, target: number, degrees: number): boolean {
    const bearing = this.bearing(cell, heading, target);
    return bearing >= 0 && Math.min(bearing, CIRCLE - bearing) <= degrees * DEGREE;
  }

  aim(cell: number, heading: number, target: number, degrees: number): number {
    for (let turns = 0; 2 * turns <= this.steps.length; turns++)
      for (const way of [this.turned(heading, turns), this.turned(heading, -turns)])
        if (this.isInCone(cell, way, target, degrees)) return way;
    return heading;
  }

  private stepOf(direction: number): Point {
    return this.steps[direction - this.firstDirection]!;
  }

  private angleOf({ x, y }: Point): number {
    return Math.atan2(x, y * ROW_HEIGHT[this.shape]);
  }

  private shifted(cell: number, across: number, up: number): number {
    const place = this.places[cell];
    return place?.grid.get(keyOf(place.x + across, place.y + up)) ?? 0;
  }
}

/** Wide enough that no 32-bit offset reaches into another row. */
function keyOf(x: number, y: number): number {
  return y * 2 ** 36 + x;
}

function modulo(value: number, size: number): number {
  return ((value % size) + size) % size;
}

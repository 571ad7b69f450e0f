import { DIRECTIONS } from "../../../dsl/model/builtins.ts";
import type { Table } from "./table.ts";

/** The grids as columns: for each direction, the next cell from each cell. */
export class Geometry {
  /** Addresses of the columns, evenly spaced in the order of `DIRECTIONS`. */
  readonly links: readonly number[];
  /** Address of the column that gives, for a direction, the address of its links. */
  readonly linkOf: number;

  constructor(table: Table) {
    const { grids, kinds } = table.rules.vocabulary;
    this.links = DIRECTIONS.map(([, across, up]) => {
      const link = table.addColumn(() => 0);
      for (const { cells, columns, rows } of grids)
        for (const [i, cell] of cells.entries()) {
          const [column, row] = [(i % columns) + across, Math.floor(i / columns) + up];
          if (column >= 0 && column < columns && row >= 0 && row < rows)
            table.memory[link + table.thingOf(cell).index] = table.thingOf(
              cells[row * columns + column]!,
            ).index;
        }
      return link;
    });
    const directions = kinds.get("direction")?.entries ?? [];
    const nowhere = table.addColumn(() => 0);
    this.linkOf = table.addColumn(({ entry }) => this.links[directions.indexOf(entry)] ?? nowhere);
  }
}

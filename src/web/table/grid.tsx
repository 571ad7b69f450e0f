import type { VNode } from "preact";
import type { CellView, GridView } from "../../index.ts";
import { inWords, ownedName } from "./arrange.ts";
import { CellContents } from "./cell-contents.tsx";
import { useFelt } from "./felt-context.ts";
import { offerLabel } from "./offers.ts";

/** Half a cell's width, in the drawing's units. */
const HALF = 50;
const MARGIN = 14;
/** The room above an upright board, from which pieces drop. */
const CHUTE = 60;

const OUTLINES = {
  hexes: "M0-57.7 50-28.9V28.9L0 57.7-50 28.9V-28.9z",
  squares: "M-50-50H50V50H-50z",
};
const HOLE = "M-40 0a40 40 0 1 0 80 0a40 40 0 1 0-80 0";

export function Grid({ grid }: { grid: GridView }): VNode {
  const { offers } = useFelt();
  const { name, shape, as, rows, colour } = grid;
  const isUpright = as === "upright";
  const cells = rows.flatMap((row, y) =>
    row.map((cell) => ({ cell, x: HALF * cell.x, y: HALF * grid.rowHeight * y })),
  );
  const [right, bottom] = [cells.reduce((most, { x }) => Math.max(most, x), 0), cells.at(-1)?.y ?? 0];
  const edge = HALF + MARGIN;
  const frame = { x: -edge, y: -edge, width: right + 2 * edge, height: bottom + 2 * edge };
  const top = isUpright ? CHUTE : 0;
  const outline = isUpright ? HOLE : OUTLINES[shape];
  const isBare = cells.every(({ cell }) => !cell.colour && !cell.sign);
  return (
    <svg
      class={`grid ${as}`}
      viewBox={`${frame.x} ${frame.y - top} ${frame.width} ${frame.height + top}`}
      style={{ "--ratio": frame.width / (frame.height + top), "--columns": frame.width / (2 * HALF) }}
      role="group"
      aria-label={name}
    >
      {isUpright && <rect class="frame" data-colour={colour ?? "blue"} rx={22} {...frame} />}
      {/* The ground comes first, so that no cell covers its neighbour's pieces. */}
      {cells.map(({ cell, x, y }) => (
        <path
          key={`ground ${cell.id}`}
          class="ground"
          data-colour={cell.colour}
          transform={`translate(${x} ${y})`}
          d={outline}
        />
      ))}
      {cells.map(({ cell, x, y }) => (
        <g key={cell.id} transform={`translate(${x} ${y})`} style={{ "--fall": `${-y - 2 * HALF}px` }}>
          <Cell cell={cell} outline={outline} isBare={isBare} hasName={!isUpright} />
        </g>
      ))}
      {cells.map(
        ({ cell, x, y }) =>
          offers.has(cell.id) && (
            <g key={`offer ${cell.id}`} transform={`translate(${x} ${isUpright ? 0 : y})`}>
              <CellOffer
                cell={cell}
                outline={isUpright ? `M-48 ${frame.y - top}h96v${frame.height + top}h-96z` : outline}
              />
              {isUpright && <path class="arrow" d="M-17-108h34L0-80z" />}
            </g>
          ),
      )}
    </svg>
  );
}

interface CellProps {
  readonly cell: CellView;
  readonly outline: string;
}

function Cell({ cell, outline, isBare, hasName }: CellProps & { isBare: boolean; hasName: boolean }): VNode {
  const { standing, view, pick } = useFelt();
  const pieces = [
    ...cell.zones.flatMap(({ as, cards }) => (as === "none" ? [] : cards)),
    ...(standing.get(cell.id) ?? []),
  ];
  const names = pieces.map(({ owner, name }) => ownedName(name, owner, view));
  return (
    <g class="cell" role="img" onClick={hasName ? () => pick(cell.id) : undefined}>
      <title>{[inWords(cell), ...names].join(", ")}</title>
      <path fill="transparent" d={outline} />
      {hasName && (
        <text class="cell-name" y={-36}>
          {cell.name}
        </text>
      )}
      <CellContents cell={cell} pieces={pieces} isBare={isBare} />
    </g>
  );
}

function CellOffer({ cell: { id, name }, outline }: CellProps): VNode {
  const { offers, pick } = useFelt();
  const label = offerLabel(offers.get(id)!, name);
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    pick(id);
  };
  return (
    <path
      class="offer"
      data-about={id}
      d={outline}
      role="button"
      tabindex={0}
      onClick={() => pick(id)}
      onKeyDown={press}
    >
      <title>{label}</title>
    </path>
  );
}

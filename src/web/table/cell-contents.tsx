import type { VNode } from "preact";
import type { CardView, CellView } from "../../index.ts";
import { holderOf } from "./arrange.ts";
import { faceOf } from "./card.tsx";
import { useFelt } from "./felt-context.ts";
import { seatColour } from "./marks.tsx";

const MOST_LETTERS = 14;
/** A longer name is squeezed to the width of its tile. */
const EASY_LETTERS = 9;

interface CellContentsProps {
  readonly cell: CellView;
  readonly pieces: readonly CardView[];
  /** The game gives its cells no looks, so what the grid `shows` is written out. */
  readonly isBare: boolean;
}

/** In a square of 100 around the origin: a card that the cell names is a tile, and a player alone is a disc. */
export function CellContents({ cell, pieces, isBare }: CellContentsProps): VNode {
  const { view } = useFelt();
  const mentions = cell.details.flatMap((detail) => detail.mentions);
  const tile = mentions.find(({ role }) => role === "card");
  const holder = seatColour(holderOf(cell));
  const heading = mentions.find(({ degrees }) => degrees !== undefined);
  const corners = cell.details.filter(({ as }) => as === "corner");
  const drawnWords = new Set([...view.players, ...(tile ? [tile] : [])].map(({ name }) => name));
  const words = isBare ? cell.shows.filter((text) => !drawnWords.has(text)) : [];
  const gap = Math.min(29, 66 / Math.max(1, pieces.length - 1));
  return (
    <>
      {tile ? (
        <g class="tile" data-colour={holder ?? tile.colour}>
          <rect x={-41} y={-27} width={82} height={50} rx={9} />
          <text class="tile-sign" x={-10 * Math.min(corners.length, 2)} y={-11}>
            {tile.sign}
          </text>
          <text
            y={12}
            textLength={tile.name.length > EASY_LETTERS ? 76 : undefined}
            lengthAdjust="spacingAndGlyphs"
          >
            {shortened(tile.name)}
          </text>
          <text y={-11}>{shortened(words.join(" "))}</text>
          <text class="tile-corner" x={18} y={-11}>
            {corners.map(({ sign = "", words: value }) => value || sign).join("")}
          </text>
        </g>
      ) : holder ? (
        <g class="disc" data-colour={holder}>
          <circle r={39} />
          <circle class="rim" r={27} />
        </g>
      ) : (
        <text class="cell-sign">{cell.sign}</text>
      )}
      {!tile &&
        words.map((text, i) => (
          <text class="cell-words" y={17 * (i - (words.length - 1) / 2)}>
            {shortened(text)}
          </text>
        ))}
      {pieces.map((piece, i) => (
        <g
          key={piece.id}
          class="counter"
          data-colour={seatColour(piece.owner) ?? piece.colour ?? "white"}
          transform={`translate(${gap * (i - (pieces.length - 1) / 2)} ${tile ? 35 : 24})`}
        >
          <circle r={15} />
          <text>{faceOf(piece)}</text>
          <PieceOffer piece={piece} />
        </g>
      ))}
      {heading && (
        <path class="needle" d="M36-13 58 0 36 13 41 0z" transform={`rotate(${heading.degrees! - 90})`} />
      )}
    </>
  );
}

/** The cell is one picture to a screen reader, which has these choices in the list. */
function PieceOffer({ piece: { id } }: { piece: CardView }): VNode | null {
  const { offers, pick } = useFelt();
  const click = (event: Event): void => {
    event.stopPropagation();
    pick(id);
  };
  return offers.has(id) ? <circle class="offer" data-about={id} r={17} onClick={click} /> : null;
}

function shortened(text: string): string {
  const letters = Array.from(text);
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : text;
}

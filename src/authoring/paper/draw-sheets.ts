import { CARD_SIZES, type CardSize } from "./draw-face.ts";
import { element, escapeMarkup } from "./draw-shapes.ts";

/** In points. */
const PAPERS = {
  a4: { name: "A4", width: 595.28, height: 841.89 },
  letter: { name: "Letter", width: 612, height: 792 },
} as const;

export type Paper = keyof typeof PAPERS;

/** Most printers cannot reach the outer quarter of an inch. */
const MARGIN = 18;
/** How far a cut mark reaches outside the cards, and into them at each corner. */
const [OUTER_MARK, INNER_MARK] = [14, 4];

const GENERATOR = '<meta name="generator" content="cogwright print">';

export function isPrintout(html: string): boolean {
  return html.includes(GENERATOR);
}

/** Cards edge to edge in the middle of each sheet, so that one cut parts two of them. */
export function drawSheets(
  title: string,
  cards: readonly string[],
  paper: Paper,
  size: CardSize,
): { html: string; sheets: number } {
  const [page, card] = [PAPERS[paper], CARD_SIZES[size]];
  const columns = Math.floor((page.width - 2 * MARGIN) / card.width);
  const each = columns * Math.floor((page.height - 2 * MARGIN) / card.height);
  const [left, top] = [
    (page.width - columns * card.width) / 2,
    (page.height - (each / columns) * card.height) / 2,
  ];
  const sheets = Array.from({ length: Math.ceil(cards.length / each) }, (_, i) => {
    const own = cards.slice(i * each, (i + 1) * each);
    const xs = Array.from({ length: Math.min(columns, own.length) + 1 }, (_, n) => left + n * card.width);
    const ys = Array.from({ length: Math.ceil(own.length / columns) + 1 }, (_, n) => top + n * card.height);
    const marks = element("path", { d: cutMarks(xs, ys), stroke: "#000", "stroke-width": 0.3 });
    const overlay = {
      class: "marks",
      viewBox: `0 0 ${page.width} ${page.height - 1}`,
      "aria-hidden": "true",
    };
    return `<section>\n${own.join("\n")}\n${element("svg", overlay, marks)}\n</section>`;
  });
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${GENERATOR}
<meta name="viewport" content="width=${Math.ceil((page.width * 4) / 3) + 32}">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}: cards to print</title>
<style>
@page { size: ${page.name}; margin: 0 }
body { margin: 0; font: 11pt Helvetica, Arial, sans-serif }
/* A point short of the page, so that rounding never spills a sheet onto a second one. */
section {
  position: relative; box-sizing: border-box; width: ${page.width}pt; height: ${page.height - 1}pt;
  padding: ${top.toFixed(2)}pt 0 0 ${left.toFixed(2)}pt; background: #fff; break-inside: avoid;
  display: grid; grid: auto-flow ${card.height}pt / repeat(${columns}, ${card.width}pt);
}
section + section { break-before: page }
.marks { position: absolute; top: 0; left: 0; width: 100%; height: ${page.height - 1}pt; pointer-events: none }
@media screen { body { background: #ddd; color: #000 } section, p { margin: 12pt auto } p { text-align: center } }
@media print { p { display: none } }
</style>
<main>
<p>Print on ${page.name} paper at 100% (“actual size”), on one side, and cut along the marks.</p>
${sheets.join("\n")}
</main>
</html>
`;
  return { html, sheets: sheets.length };
}

function cutMarks(xs: readonly number[], ys: readonly number[]): string {
  const reach = (lines: readonly number[], i: number): [number, number] => [
    lines[i]! - (i === 0 ? OUTER_MARK : INNER_MARK),
    lines[i]! + (i === lines.length - 1 ? OUTER_MARK : INNER_MARK),
  ];
  const crosses = xs.flatMap((x, column) =>
    ys.map((y, row) => {
      const [[x1, x2], [y1, y2]] = [reach(xs, column), reach(ys, row)];
      return `M${x1.toFixed(2)} ${y.toFixed(2)}H${x2.toFixed(2)}M${x.toFixed(2)} ${y1.toFixed(2)}V${y2.toFixed(2)}`;
    }),
  );
  return crosses.join("");
}

import { widthOf, type Run } from "./break-lines.ts";

export const INK = "#1a1a1a";
export const FAINT_INK = "#555";

export function escapeMarkup(text: string): string {
  return text.replaceAll(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `inside` is markup already. */
export function element(name: string, attributes: Record<string, string | number>, inside = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? +value.toFixed(2) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join("")}>${inside}</${name}>`;
}

/** A line of text from `x`, on the baseline `y`. Each run is held to its width, so no font can make it overflow. */
export function drawLine(runs: readonly Run[], x: number, y: number, size: number, fill = INK): string {
  let left = x;
  const drawn = runs.map(({ text, isBold }) => {
    const end = left + size * widthOf({ text, isBold });
    const width = size * widthOf({ text: text.trimStart(), isBold });
    left = end;
    const font = { "font-size": size, ...(isBold && { "font-weight": 700 }), fill };
    const fit = { textLength: Math.max(width, 0.01), lengthAdjust: "spacingAndGlyphs" };
    return element("text", { x: end - width, y, ...font, ...fit }, escapeMarkup(text.trimStart()));
  });
  return drawn.join("");
}

export function drawCentred(run: Run, x: number, y: number, size: number, fill = INK): string {
  return drawLine([run], x - (size * widthOf(run)) / 2, y, size, fill);
}

/** A short text in a ring, as large as fits. */
export function drawRinged(text: string, cx: number, cy: number, r: number, colour: string): string {
  const run = { text, isBold: true };
  const size = Math.min(1.3 * r, (1.55 * r) / widthOf(run));
  const ring = element("circle", { cx, cy, r, fill: "#fff", stroke: colour, "stroke-width": r / 9 });
  return ring + drawCentred(run, cx, cy + 0.36 * size, size);
}

export function drawRule(x1: number, x2: number, y: number, stroke: string, width = 0.4): string {
  return element("line", { x1, x2, y1: y, y2: y, stroke, "stroke-width": width });
}

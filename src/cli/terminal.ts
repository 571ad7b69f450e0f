import { harmless } from "../pipeline/harmless.ts";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 } as const;

export type Style = keyof typeof STYLES;

/** A line is plain texts and styled ones. Styles are applied only after the text is made harmless. */
export type Piece = string | readonly [style: Style, text: string];
export type Line = string | readonly Piece[];

const DEFAULT_WIDTH = 100;
const NARROWEST_WRAP = 20;

export function print(lines: readonly Line[], stream: NodeJS.WriteStream = process.stdout): void {
  const colours = stream.isTTY && stream.hasColors();
  const render = (piece: Piece): string =>
    typeof piece === "string"
      ? harmless(piece)
      : colours
        ? `\u001b[${STYLES[piece[0]]}m${harmless(piece[1])}\u001b[0m`
        : harmless(piece[1]);
  stream.write(
    lines.map((line) => `${(typeof line === "string" ? [line] : line).map(render).join("")}\n`).join(""),
  );
}

export function printJson(value: unknown): void {
  // JSON escapes the first range of control characters, but not the second.
  const json = JSON.stringify(value, null, 2).replaceAll(
    /[\u007f-\u009f]/g,
    (character) => `\\u00${character.charCodeAt(0).toString(16)}`,
  );
  process.stdout.write(`${json}\n`);
}

/** Breaks a line between words to fit the terminal; what runs over is indented by `hang`. */
export function wrap(pieces: readonly Piece[], hang: number): Line[] {
  const width = Math.max(hang + NARROWEST_WRAP, process.stdout.columns || DEFAULT_WIDTH);
  const lines: Piece[][] = [[]];
  let used = 0;
  for (const piece of pieces)
    for (const word of (typeof piece === "string" ? piece : piece[1])
      .replaceAll("\n", " ")
      .match(/\s*\S+|\s+/g) ?? []) {
      const overflows = used > hang && used + word.length > width;
      if (overflows) lines.push([" ".repeat((used = hang))]);
      const text = overflows ? word.trimStart() : word;
      lines.at(-1)!.push(typeof piece === "string" ? text : [piece[0], text]);
      used += text.length;
    }
  return lines;
}

export function counted(count: number, noun: string): string {
  // The first use of a locale takes 11 ms.
  return `${count < 1000 ? count : count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** A path as a shell needs it typed. */
export function forShell(location: string): string {
  return /^[\p{L}\p{N}_./-]+$/u.test(location) ? location : `'${location.replaceAll("'", "'\\''")}'`;
}

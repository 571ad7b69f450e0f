import type { Style } from "./terminal.ts";

const STYLES: readonly Style[] = ["red", "yellow", "cyan", "green", "magenta", "blue"];
const MARKS = "XO+#@%";

export function seatStyle(seat: number): Style {
  return STYLES[seat % STYLES.length]!;
}

export function seatMark(seat: number): string {
  return MARKS[seat] ?? `${seat + 1}`;
}

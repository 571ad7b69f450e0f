import type { Span } from "../../../dsl/fault.ts";

export type Quoting = "plain" | "single" | "double" | "block";

const BLANK = /\s/;
const HEX_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

/**
 * Finds where a span of a scalar's value stands in the file. Folding and indentation change only
 * white space, so the n-th visible character of the value is the n-th of the source, escapes aside.
 */
export function locateInScalar(
  file: string,
  scalar: Span,
  quoting: Quoting,
  value: string,
  span: Span,
): Span {
  const before = countVisible(value.slice(0, span.start));
  const through = before + Math.max(1, countVisible(value.slice(span.start, span.end)));
  let at = scalar.start + (quoting === "single" || quoting === "double" ? 1 : 0);
  if (quoting === "block") at = file.indexOf("\n", at) + 1 || scalar.end;
  let start: number | undefined;
  for (let seen = 0; at < scalar.end && seen < through;) {
    const [length, decoded] = readCharacter(file, at, quoting);
    seen += countVisible(decoded);
    if (seen > before) start ??= at;
    at += length;
  }
  return start === undefined ? scalar : { start, end: at };
}

function readCharacter(file: string, at: number, quoting: Quoting): [length: number, decoded: string] {
  const character = file[at]!;
  if (quoting === "single" && character === "'") return [2, "'"];
  if (quoting !== "double" || character !== "\\") return [1, character];
  const escape = file[at + 1] ?? "";
  const digits = HEX_DIGITS[escape];
  if (!digits) return [2, /[ntrvf_LP\s]/.test(escape) ? " " : escape];
  const code = Number.parseInt(file.slice(at + 2, at + 2 + digits), 16);
  return [2 + digits, code <= 0x10ffff ? String.fromCodePoint(code) : "?"];
}

function countVisible(text: string): number {
  let count = 0;
  for (let i = 0; i < text.length; i++) if (!BLANK.test(text[i]!)) count++;
  return count;
}

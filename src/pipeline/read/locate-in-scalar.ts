import type { Span } from "../../../dsl/fault.ts";

export type Quoting = "plain" | "single" | "double" | "block";

const BLANK = /\s/;
const HEX_DIGITS: Readonly<Record<string, number>> = { x: 2, u: 4, U: 8 };

/**
 * Gives a function that finds where a span of a scalar's value stands in the file, in constant time.
 * Folding and indentation change only white space, so the n-th visible character of the value is the
 * n-th of the source, escapes aside.
 */
export function scalarLocator(
  file: string,
  scalar: Span,
  quoting: Quoting,
  value: string,
): (span: Span) => Span {
  const visibleBefore = new Int32Array(value.length + 1);
  for (let i = 0; i < value.length; i++) visibleBefore[i + 1] = visibleBefore[i]! + +!BLANK.test(value[i]!);
  const [starts, ends] = [
    new Int32Array(scalar.end - scalar.start),
    new Int32Array(scalar.end - scalar.start),
  ];
  let seen = 0;
  let at = scalar.start + (quoting === "single" || quoting === "double" ? 1 : 0);
  if (quoting === "block") at = file.indexOf("\n", at) + 1 || scalar.end;
  while (at < scalar.end) {
    const [length, decoded] = readCharacter(file, at, quoting);
    for (let units = BLANK.test(decoded) ? 0 : decoded.length; units > 0; units--) {
      starts[seen] = at;
      ends[seen++] = at + length;
    }
    at += length;
  }
  return ({ start, end }) => {
    const before = visibleBefore[Math.min(start, value.length)]!;
    const through = Math.max(before + 1, visibleBefore[Math.min(end, value.length)]!);
    return before < seen ? { start: starts[before]!, end: ends[Math.min(through, seen) - 1]! } : scalar;
  };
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

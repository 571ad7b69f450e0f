import type { Quoting } from "../../pipeline/read/locate-in-scalar.ts";
import type { Node } from "../../pipeline/read/node.ts";

/** One visible character of a scalar's value, as each style of scalar writes it. */
const VISIBLE: Readonly<Record<Quoting, RegExp>> = {
  plain: /(\S)/u,
  block: /(\S)/u,
  single: /(''|\S)/u,
  double: /(\\(?:x\w{2}|u\w{4}|U\w{8}|[^nrt\s])|(?<!(?<!\\)(?:\\\\)*\\)[^\s\\])/u,
};

/**
 * A scalar's YAML, changed to hold `text`, which has the same visible characters but for their case.
 * It keeps its style and quotes, and where YAML folds its lines, the places where they break.
 */
export function respaceScalar(scalar: Node, text: string): string {
  const { file, span, quoting } = scalar;
  const yaml = file.text.slice(span.start, span.end);
  const quotes = quoting === "single" || quoting === "double" ? 1 : 0;
  const [start, end] = [quoting === "block" ? yaml.indexOf("\n") + 1 : quotes, yaml.length - quotes];
  // Each of these has white space at its even places, and a character at its odd ones.
  const written = yaml.slice(start, end).split(VISIBLE[quoting]);
  const [before, after] = [scalar.text.split(VISIBLE.plain), text.split(VISIBLE.plain)];
  if (written.length !== before.length || after.length !== before.length) return yaml;
  const lastLineOf = (gap: string): number => gap.length - gap.lastIndexOf("\n") - 1;
  const margin = " ".repeat(Math.max(0, lastLineOf(written[0]!) - lastLineOf(before[0]!)));
  const pieces = written.map((piece, i) => {
    const wanted = after[i]!;
    if (wanted === before[i]) return piece;
    if (i % 2 === 1) return quoting === "double" && wanted === '"' ? '\\"' : wanted;
    if (quoting === "block" && i === written.length - 1) return piece.replace(/^[^\n]+/, "");
    if (quoting === "block" && i === 0) return margin + wanted;
    if (yaml.startsWith("|")) return wanted.replace(/\n(?=.*$)/, `\n${margin}`);
    return /[\n\\]/.test(piece) ? piece : wanted;
  });
  return yaml.slice(0, start) + pieces.join("") + yaml.slice(end);
}

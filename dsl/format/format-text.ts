import { looseSource, wholeOf, type Span } from "../fault.ts";
import { parseCriterion, parseEffect, parseExpression } from "../syntax/parse.ts";
import { tokenize } from "../syntax/tokenize.ts";
import type { Word } from "../syntax/tree.ts";
import type { Grammar } from "../syntax/watch-parsing.ts";
import { layOutTokens } from "./lay-out-tokens.ts";

const PARSERS = { effect: parseEffect, expression: parseExpression, criterion: parseCriterion };

/** A stretch of a text that is in the language. */
export interface Stretch {
  readonly grammar: Grammar;
  readonly span: Span;
}

interface Reading {
  /** Equal for two texts exactly if their syntax trees are, positions aside. */
  readonly meaning: string;
  /** The offsets of verbs and of the words that open criteria. */
  readonly openers: ReadonlySet<number>;
}

/** The canonical layout of a text, or nothing if it does not parse. Its syntax tree never changes. */
export function formatText(text: string, grammar: Grammar): string | undefined {
  const before = readText(text, grammar);
  if (!before) return undefined;
  const laidOut = layOut(text, grammar === "effect", before.openers);
  if (laidOut === text.trimEnd()) return laidOut;
  return readText(laidOut, grammar)?.meaning === before.meaning ? laidOut : text.trimEnd();
}

/**
 * Formats the stretches of a text that are in the language: its placeholders, and one that runs to its end,
 * perhaps after some opening words such as `card in`. Gives nothing if any of them does not parse.
 */
export function formatStretches(text: string, stretches: readonly Stretch[]): string | undefined {
  const main = stretches.find(({ span }) => span.end === text.length);
  const placeholders = stretches
    .filter(({ span }) => span.end < text.length)
    .sort((a, b) => a.span.start - b.span.start);
  let [result, done] = ["", 0];
  for (const { grammar, span } of placeholders) {
    if (span.start < done) continue;
    const formatted = formatText(text.slice(span.start, span.end), grammar);
    if (formatted === undefined) return undefined;
    result += text.slice(done, span.start) + formatted;
    done = span.end;
  }
  result += text.slice(done);
  if (!main) return result;
  const opening = result.slice(0, main.span.start);
  const formatted = formatText(result.slice(opening.length), main.grammar);
  return opening && formatted ? `${layOut(opening, false, new Set())} ${formatted}` : formatted;
}

function readText(text: string, grammar: Grammar): Reading | undefined {
  let isFaulty = false;
  const tree = PARSERS[grammar](looseSource("", text), () => void (isFaulty = true));
  if (isFaulty) return undefined;
  const openers = new Set<number>();
  const parts: unknown[] = [];
  // A long sum is a tree too deep for recursion.
  for (const waiting: unknown[] = [tree]; waiting.length > 0;) {
    const node = waiting.pop();
    const members = typeof node === "object" && node ? Object.entries(node) : undefined;
    parts.push(members?.map(([key]) => key) ?? node);
    for (const [key, member] of members ?? []) {
      if (key === "verb" || key === "opening") openers.add((member as Word).span.start);
      if (key !== "span") waiting.push(member);
    }
  }
  return { meaning: JSON.stringify(parts), openers };
}

function layOut(text: string, hasStatements: boolean, openers: ReadonlySet<number>): string {
  const source = looseSource("", text);
  const { tokens, strays } = tokenize(source, wholeOf(source).span, () => {});
  if (strays.length > 0) return text.trimEnd();
  return layOutTokens(text, tokens, hasStatements, ({ startOffset }) => openers.has(startOffset));
}

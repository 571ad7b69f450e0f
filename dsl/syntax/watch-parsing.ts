import type { Source, Span } from "../fault.ts";

export type Grammar = "effect" | "expression" | "criterion";

/** A stretch of a text that was read as the language: all of it, its end, or a placeholder in it. */
export interface Passage {
  readonly grammar: Grammar;
  readonly source: Source;
  readonly span: Span;
}

let watched: Passage[] | undefined;

/** All that the parser is handed during `work`. Only linking and checking know which texts are the language. */
export function watchParsing(work: () => void): Passage[] {
  const outer = watched;
  const passages: Passage[] = (watched = []);
  try {
    work();
  } finally {
    watched = outer;
  }
  return passages;
}

export function noteParsing(grammar: Grammar, source: Source, span: Span): void {
  watched?.push({ grammar, source, span });
}

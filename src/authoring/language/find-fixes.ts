import type { Fault, Site } from "../../../dsl/fault.ts";

/** Hints that name the one word to write. A second word is the one to replace, if that is not the marked one. */
const REPLACING =
  /^(?:Did you mean|Try|Write(?: the number in digits:)?) "([^"…]+)"(?: for "(\w+)")?(?:\?|\.$|, in small letters)/;

/** The change that a fault's hint asks for, where it asks for just one. */
export function findFix({ at, hint = "" }: Fault): { readonly at: Site; readonly text: string } | undefined {
  const [, meant, typed] = REPLACING.exec(hint) ?? [];
  // Capitals stand for what the author must supply.
  if (meant === undefined || /[A-Z]{2}/.test(meant)) return undefined;
  const { source, span } = at;
  if (typed === undefined) {
    const isQuoted = source.text[span.start] === '"';
    const apart = (offset: number): string =>
      /^\w/.test(meant) && /\w/.test(source.text[offset] ?? "") ? " " : "";
    const text = isQuoted ? `"${meant}"` : apart(span.start - 1) + meant + apart(span.end);
    return span.end > span.start ? { at, text } : undefined;
  }
  const word = [...source.text.slice(0, span.end).matchAll(/\w+/g)].findLast(([each]) => each === typed);
  return word && { at: { source, span: { start: word.index, end: word.index + typed.length } }, text: meant };
}

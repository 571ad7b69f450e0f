import type { Fault, Site } from "../../../dsl/fault.ts";

/** Hints that name the one word to write. A second word is the one to replace, if that is not the marked one. */
const REPLACING =
  /^(?:Did you mean|Try|Write(?: the number in digits:)?) "([^"…]+)"(?: for "(\w+)")?(?:\?|\.$|, in small letters)/;

/** The change that a fault's hint asks for, where it asks for just one. */
export function findFix({ at, hint = "" }: Fault): { readonly at: Site; readonly text: string } | undefined {
  const [, meant, typed] = REPLACING.exec(hint) ?? [];
  if (meant === undefined || meant.includes(" of ")) return undefined;
  const { source, span } = at;
  if (typed === undefined) {
    const isQuoted = source.text[span.start] === '"';
    return span.end > span.start ? { at, text: isQuoted ? `"${meant}"` : meant } : undefined;
  }
  const word = [...source.text.slice(0, span.end).matchAll(/\w+/g)].findLast(([each]) => each === typed);
  return word && { at: { source, span: { start: word.index, end: word.index + typed.length } }, text: meant };
}

import type { Source, SourceFile, Span } from "../../../dsl/fault.ts";
import { spanOf, tokenize } from "../../../dsl/syntax/tokenize.ts";
import * as t from "../../../dsl/syntax/tokens.ts";
import { sortOf, type Sort } from "./describe-meaning.ts";
import type { Examination } from "./examine.ts";
import { CONSTANTS } from "./keyword-docs.ts";

export interface Token extends Span {
  readonly sort: Sort;
}

/** The words of the language in a file, in order. None overlaps another, or runs past the end of its line. */
export function listTokens(file: SourceFile, { passages, mentions }: Examination): Token[] {
  const tokens: Token[] = [];
  const add = (source: Source, span: Span, sort: Sort): void =>
    void tokens.push({ ...source.spanInFile(span), sort });
  for (const { at, meaning } of mentions) {
    // A card's keys are YAML, though they name its fields.
    if (at.source.file === file && !isKey(at.source)) add(at.source, at.span, sortOf(meaning));
  }
  for (const { source, span } of passages) {
    if (source.file !== file) continue;
    let end = span.start;
    const addComment = (until: number): void => {
      const start = source.text.slice(end, until).indexOf("#");
      if (start >= 0) add(source, { start: end + start, end: until }, "comment");
    };
    for (const token of tokenize(source, span, () => {}).tokens) {
      const { tokenType, image } = token;
      addComment(token.startOffset);
      end = spanOf(token).end;
      if (tokenType === t.Text)
        for (const piece of image.matchAll(/(?<![^}])[^{]+/g))
          add(
            source,
            {
              start: token.startOffset + piece.index,
              end: token.startOffset + piece.index + piece[0].length,
            },
            "text",
          );
      else if (tokenType === t.Integer) add(source, spanOf(token), "number");
      else if (tokenType === t.Name)
        add(source, spanOf(token), CONSTANTS.includes(image) ? "value" : "variable");
      else if (tokenType !== t.Newline) add(source, spanOf(token), /\w/.test(image) ? "keyword" : "operator");
    }
    addComment(span.end);
  }
  // Sorting is stable, so what a name resolved to comes before what its look suggests.
  let reached = 0;
  return tokens
    .sort((a, b) => a.start - b.start)
    .flatMap(({ start, end, sort }) => {
      if (start < reached) return [];
      reached = end;
      return Array.from(file.text.slice(start, end).matchAll(/\S(.*\S)?/g), (line) => ({
        start: start + line.index,
        end: start + line.index + line[0].length,
        sort,
      }));
    });
}

function isKey(source: Source): boolean {
  return source.file.text[source.spanInFile({ start: 0, end: source.text.length }).end] === ":";
}

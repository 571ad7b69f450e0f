import { Lexer, type IToken } from "chevrotain";
import type { Report, Source, Span } from "../fault.ts";
import { ALL_TOKENS } from "./tokens.ts";

const lexer = new Lexer(ALL_TOKENS, { positionTracking: "onlyOffset", skipValidations: true });

/** Each is tried on the stray character and what follows it. */
const STRAY_HINTS: readonly (readonly [RegExp, string])[] = [
  [/^['’]s\b/, 'A field is written "cost of card".'],
  [/^[–—−]/, 'Write "-".'],
  [/^[$€£]/, 'Write the number and then the name of the resource, as in "2 wood".'],
  [
    /^\p{Cf}/u,
    "It is an invisible character, as in text from a web page. Delete it, or type the line again.",
  ],
  [/^& *\d/, 'Write "+".'],
  [/^[“”‘’']/, 'Write texts between straight double quotes: "like this".'],
  [
    /^"/,
    'This text needs a closing quote on the same line. In YAML, " #" starts a comment unless the whole value is in quotes.',
  ],
  [/^\./, 'Leave out full stops. Numbers are whole, and a field is written "cost of card".'],
  [/^:/, "Leave out the colon: use a comma, or indent the next lines."],
  [/^[&|!]/, 'Write "and", "or" and "not" as words.'],
  [/^[≥≤≠×]/, 'Write ">=", "<=", "!=" and "*".'],
  [/^;/, 'Join effects with "then".'],
];

export interface Tokens {
  readonly tokens: IToken[];
  /** Offsets of characters that belong to no token, which are already reported. */
  readonly strays: readonly number[];
}

export function tokenize(source: Source, span: Span, report: Report): Tokens {
  const { tokens, errors } = lexer.tokenize(source.text.slice(span.start, span.end));
  for (const token of tokens) token.startOffset += span.start;
  const strays = errors.map(({ offset, length }, i) => {
    const start = span.start + offset;
    // A second stray on a line is most often the other half of a pair of quotes.
    if (i > 0 && !source.text.slice(span.start + errors[i - 1]!.offset, start).includes("\n")) return start;
    const stray = source.text.slice(start, start + length);
    report({
      code: "syntax",
      message: `${JSON.stringify(stray.slice(0, 20))} has no meaning here.`,
      hint:
        start === 0 && /^“\w+ \d.*”$/.test(source.text)
          ? "Leave out the quotes around it."
          : STRAY_HINTS.find(([pattern]) => pattern.test(source.text.slice(start, start + 4)))?.[1],
      at: { source, span: { start, end: start + length } },
    });
    return start;
  });
  return { tokens, strays };
}

/** The tokens of a text that is in no file, all placed at one offset. */
export function tokensOf(text: string, offset: number): IToken[] {
  return lexer.tokenize(text).tokens.map((token) => ({ ...token, startOffset: offset }));
}

export function spanOf(token: IToken): Span {
  return { start: token.startOffset, end: token.startOffset + token.image.length };
}

import { EOF, tokenLabel, type IParserErrorMessageProvider, type IRecognitionException } from "chevrotain";
import type { IToken } from "chevrotain";
import type { Fault, Source } from "../fault.ts";
import { nearestName } from "../suggest-name.ts";
import { spanOf } from "./tokenize.ts";
import * as t from "./tokens.ts";

const SOUGHT: Readonly<Record<string, string>> = {
  clause: "an effect",
  simple: "an effect",
  criterion: "a criterion",
};
const END = "the end";

/** Each message is only what was expected; `explainSyntaxError` makes the sentence. */
export const EXPECTATIONS: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => (expected === EOF ? END : tokenLabel(expected)),
  buildNotAllInputParsedMessage: () => END,
  buildNoViableAltMessage: ({ ruleName }) => SOUGHT[ruleName] ?? "a value",
  buildEarlyExitMessage: () => "more",
};

export function explainSyntaxError(error: IRecognitionException, tokens: IToken[], source: Source): Fault {
  const { token, message: expected } = error;
  const atEnd = token.tokenType === EOF;
  const index = atEnd ? tokens.length : tokens.indexOf(token);
  const previous = tokens[index - 1];
  const shown = atEnd ? previous : token;
  const span = shown ? spanOf(shown) : { start: 0, end: source.text.length };
  const message = atEnd
    ? `Expected ${expected}${previous ? ` after "${previous.image}"` : ""}.`
    : expected === END
      ? `"${token.image}" does not fit here.`
      : `Expected ${expected} here, not "${token.image}".`;
  return { code: "syntax", message, hint: hintFor(expected, token, tokens, index), at: { source, span } };
}

function hintFor(expected: string, found: IToken, tokens: IToken[], index: number): string | undefined {
  for (const token of [tokens[0], tokens[index - 1], tokens[index]]) {
    const meant = token?.tokenType === t.Name && token.image.length > 1 && misspeltKeyword(token.image);
    if (meant) return `Did you mean "${meant}" for "${token.image}"?`;
  }
  if (expected === '","') return "Put a comma before what follows, or indent that on the next lines.";
  if (expected === "a name" && t.KEYWORDS.includes(found.image))
    return `"${found.image}" is a word of the language, so it cannot be a name.`;
  if (expected === "an effect" && found.tokenType === t.Integer)
    return 'Each effect starts with its verb, after an "or" too.';
  if (expected !== END) return undefined;
  switch (found.tokenType) {
    case t.If:
      return 'The condition comes first: "if CONDITION, EFFECT".';
    case t.And:
      return 'Join effects with "then" and amounts with "+". Put a condition in parentheses.';
    case t.Otherwise:
      return '"otherwise" follows an "if", a "may" or a "try".';
    case t.CloseParen:
      return "This closes nothing.";
    default:
      return 'Join effects with "then" or "or", and amounts with "+".';
  }
}

function misspeltKeyword(name: string): string | undefined {
  // Short names are within one letter of some keyword by chance.
  return (
    t.KEYWORDS.find((word) => word === name.toLowerCase()) ??
    (name.length > 3
      ? nearestName(
          name,
          t.KEYWORDS.filter((word) => word.length > 3),
        )
      : undefined)
  );
}

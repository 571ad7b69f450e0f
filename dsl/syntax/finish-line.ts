import { EOF, type IRecognitionException, type IToken } from "chevrotain";
import type { Source } from "../fault.ts";
import { MAX_NESTING } from "../limits.ts";
import { CARET, noteWanted } from "../notes.ts";
import { tokensOf } from "./tokenize.ts";
import * as t from "./tokens.ts";

/** For each thing that the grammar may expect, other than one particular word, the shortest that will do. */
const FILLERS: Readonly<Record<string, string>> = {
  "a value": "0",
  "a name": "x",
  "a quoted text": '""',
  "an effect": "stop",
  "a criterion": "at random",
};

/**
 * Makes a line that is being typed whole, so that the checker reaches the caret and notes what could
 * stand there. `firstError` parses a line.
 */
export function finishLine(
  tokens: IToken[],
  source: Source,
  firstError: (tokens: IToken[]) => IRecognitionException | undefined,
): IToken[] {
  const caret = tokens.findIndex(({ image }) => image === CARET);
  if (caret < 0) return tokens;
  const before = tokens.slice(0, caret);
  const typed = (text: string): IToken[] => tokensOf(text, tokens[caret]!.startOffset);
  noteWanted(source, CARET, () => ({
    sort: "keywords",
    before: before.map(({ image }) => image),
    words: [...t.KEYWORDS, "at random"].filter(
      (word) => (firstError([...before, ...typed(word)])?.token.tokenType ?? EOF) === EOF,
    ),
  }));
  // What follows the caret is kept if it can be, since in `CARET of card` it says what is wanted.
  for (const line of [[...tokens], tokens.slice(0, caret + 1)])
    for (let added = 0; added < MAX_NESTING; added++) {
      const error = firstError(line);
      if (!error) return line;
      const filler = FILLERS[error.message] ?? /^"(.+)"$/.exec(error.message)?.[1];
      if (error.token.tokenType !== EOF || filler === undefined) break;
      line.push(...typed(filler));
    }
  return tokens;
}

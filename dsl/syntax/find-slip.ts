import type { IToken } from "chevrotain";
import * as t from "./tokens.ts";

/** Words of everyday English that the language does without, and what to write instead. */
const FOREIGN_WORDS: ReadonlyMap<string, string> = new Map([
  ["the", "Leave it out."],
  ["you", "Leave it out: an effect is an order to the acting player."],
  ["your", 'Write "my".'],
  ["else", 'Write "otherwise".'],
]);

export interface Slip {
  readonly token: IToken;
  readonly hint: string;
}

/** A common slip in a line. The grammar would misread these as something else, and blame the wrong word. */
export function findSlip(tokens: readonly IToken[]): Slip | undefined {
  for (const [i, token] of tokens.entries()) {
    const { image, tokenType } = token;
    const [previous, next] = [tokens[i - 1], tokens[i + 1]];
    const word = image.toLowerCase();
    const opensClause = !previous || previous.tokenType === t.Then;
    const isBeforeWord = next ? /^[\w(]/.test(next.image) : word === "else";
    if (FOREIGN_WORDS.has(word) && isBeforeWord) return { token, hint: FOREIGN_WORDS.get(word)! };
    if (tokenType === t.Name && t.KEYWORDS.includes(word))
      return { token, hint: `Write "${word}", in small letters.` };
    if (image === "=" && next?.image === "=") return { token: next, hint: 'Write a single "=", or "is".' };
    if (opensClause && tokenType === t.Name && next?.image === "=" && tokens[i + 2]?.image !== "=")
      return {
        token: next,
        hint: `Write "set ${image} to …" to change it, or "let ${image} be …" to name a value.`,
      };
  }
  return undefined;
}

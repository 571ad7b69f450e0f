import type { IToken } from "chevrotain";
import type { Span } from "../fault.ts";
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

/** Turns of phrase from rulebooks and from programming. The first group is the part at fault. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/(=>|\b(?:is )?at least\b)/d, 'Write ">=".'],
  [/(=<|\b(?:is )?at most\b)/d, 'Write "<=".'],
  [/(<>)/d, 'Write "!=".'],
  [/\b((?:is )?(?:greater|more|higher) than)\b/d, 'Write ">".'],
  [/\b((?:is )?(?:less|fewer|lower) than)\b/d, 'Write "<".'],
  [/(->|, *then\b)/d, 'Write "then".'],
  [/^pay\b.* (to) \w+ \d/d, 'Write "then".'],
  [/(\/\/)/d, 'A comment starts with "#".'],
  [/\d ?(x) \w/d, "Leave it out: an amount is a number and then a resource."],
  [/^(?:\w+ )?(\+)\d/d, 'An effect is a verb and then an amount, such as "gain 2 wood".'],
  [/^(each player)\b/d, 'For an effect on everyone, write "as each of players, EFFECT".'],
  [/\bchoose (an?) \w+ from\b/d, 'Leave it out: "choose NAME from LIST".'],
  [/\brepeat (twice)\b/d, 'Write "2 times".'],
  [/^\w+ \d+ \w+ (for each)\b/d, 'The loop comes first: "for each NAME in LIST, EFFECT".'],
  [/^\w+ ([a-z_]+ \d+)$/d, 'The number comes first, as in "gain 2 wood".'],
];

const LONGEST_PHRASED_LINE = 300;

/** What a line that did not parse was probably trying to say. Offsets are those of `line`. */
export function findPhrase(line: string): { readonly span: Span; readonly hint: string } | undefined {
  if (line.length > LONGEST_PHRASED_LINE) return undefined;
  const unquoted = line.replaceAll(/"[^"\n]*"|#.*/g, (text) => '"'.repeat(text.length));
  for (const [pattern, hint] of PHRASES) {
    const [start, end] = pattern.exec(unquoted)?.indices![1] ?? [];
    if (start !== undefined) return { span: { start, end: end! }, hint };
  }
  return undefined;
}

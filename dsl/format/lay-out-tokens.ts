import { tokenMatcher, type IToken } from "chevrotain";
import { outlineLines, type Line } from "../syntax/outline-lines.ts";
import { spanOf } from "../syntax/tokenize.ts";
import * as t from "../syntax/tokens.ts";

const INDENT = "  ";

/** Where a statement starts, and where the lines that carry it on do, in levels of indentation. */
interface Levels {
  readonly first: number;
  readonly rest: number;
}

/**
 * Writes a text's tokens and comments again with canonical white space. Its line breaks are the author's.
 * `opensPhrase` marks names that act as a keyword: `gain (n + 1) wood`, but `max(n, 1)`.
 */
export function layOutTokens(
  text: string,
  tokens: readonly IToken[],
  hasStatements: boolean,
  opensPhrase: (name: IToken) => boolean,
): string {
  const statements = new Map(hasStatements ? levelsOf(outlineLines(tokens), 0) : []);
  const words = tokens.filter(({ tokenType }) => tokenType !== t.Newline);
  /** For each open bracket, the level of the line that opened it. */
  const brackets: number[] = [];
  let levels: Levels = { first: 0, rest: 0 };
  let [laidOut, level, end, isSign] = ["", 0, 0, false];
  for (const [i, token] of words.entries()) {
    const previous = words[i - 1];
    const gap = text.slice(end, token.startOffset);
    if (previous && !gap.includes("\n")) laidOut += isSign || touch(previous, token, opensPhrase) ? "" : " ";
    else {
      const [above, opened] = [level, brackets.at(-1)];
      levels = statements.get(token) ?? levels;
      if (statements.has(token)) level = levels.first;
      else if (opened !== undefined && closes(token)) level = opened;
      else level = Math.max(levels.rest, opened === undefined ? 0 : opened + 1);
      laidOut += layOutGap(gap, previous !== undefined, above, level) + INDENT.repeat(level);
    }
    laidOut += token.tokenType === t.AtRandom ? token.image.replace(/ +/, " ") : token.image;
    if (opens(token)) brackets.push(level);
    if (closes(token)) brackets.pop();
    isSign = token.tokenType === t.Minus && !(previous && endsValue(previous, opensPhrase));
    end = spanOf(token).end;
  }
  return (laidOut + layOutGap(`${text.slice(end)}\n`, words.length > 0, level, 0)).trimEnd();
}

function* levelsOf(lines: readonly Line[], depth: number): Generator<[IToken, Levels]> {
  for (const { tokens, children } of lines) {
    // A condition that carries on stands further in than the block that it opens.
    yield [tokens[0]!, { first: depth, rest: depth + (children.length > 0 ? 2 : 1) }];
    yield* levelsOf(children, depth + 1);
  }
}

/** The comments and blank lines between two lines of tokens, up to the last line break. */
function layOutGap(gap: string, followsToken: boolean, above: number, below: number): string {
  const lines = gap.split("\n");
  const nextIndent = lines.pop()!.length;
  const beside = followsToken ? lines.shift()!.trim() : undefined;
  let laidOut = beside === undefined ? "" : beside ? ` ${beside}\n` : "\n";
  let closesBlock = above > below;
  for (const line of lines) {
    // A comment belongs to the line below it, unless it was written as the end of the block above.
    closesBlock &&= line.trim() === "" || line.indexOf("#") > nextIndent;
    if (line.trim() !== "") laidOut += `${INDENT.repeat(closesBlock ? above : below)}${line.trim()}\n`;
    else if (laidOut !== "" && !laidOut.endsWith("\n\n")) laidOut += "\n";
  }
  return laidOut;
}

function touch(left: IToken, right: IToken, opensPhrase: (name: IToken) => boolean): boolean {
  if (opens(left) || closes(right) || right.tokenType === t.Comma) return true;
  return right.tokenType === t.OpenParen && tokenMatcher(left, t.Name) && !opensPhrase(left);
}

function endsValue(token: IToken, opensPhrase: (name: IToken) => boolean): boolean {
  if (tokenMatcher(token, t.Name)) return !opensPhrase(token);
  return closes(token) || token.tokenType === t.Integer || token.tokenType === t.Text;
}

function opens({ tokenType }: IToken): boolean {
  return tokenType === t.OpenParen || tokenType === t.OpenBracket;
}

function closes({ tokenType }: IToken): boolean {
  return tokenType === t.CloseParen || tokenType === t.CloseBracket;
}

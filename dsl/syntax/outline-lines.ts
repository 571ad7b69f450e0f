import type { IToken, TokenType } from "chevrotain";
import * as t from "./tokens.ts";

/** One statement's worth of tokens, and the lines indented under it. */
export interface Line {
  readonly indent: number;
  readonly tokens: IToken[];
  readonly children: Line[];
}

const JOINS_PREVIOUS: ReadonlySet<TokenType> = new Set([t.And, t.Or, t.Then, t.Where, t.Asking, t.Plus]);
const JOINS_NEXT: ReadonlySet<TokenType> = new Set([t.And, t.Or, t.Then, t.Where, t.Plus, t.Be]);

/** Nests lines by indentation. Each is then parsed alone, so a fault in one cannot derail the next. */
export function outlineLines(tokens: readonly IToken[]): Line[] {
  const root: Line = { indent: -1, tokens: [], children: [] };
  const open = [root];
  let nextIndent: number | undefined = 0;
  let brackets = 0;
  for (const token of tokens) {
    if (token.tokenType === t.Newline) {
      nextIndent = token.image.length - 1;
      continue;
    }
    if (nextIndent !== undefined && !continues(open.at(-1)!, token, nextIndent, brackets)) {
      while (open.at(-1)!.indent >= nextIndent) open.pop();
      const line: Line = { indent: nextIndent, tokens: [], children: [] };
      open.at(-1)!.children.push(line);
      open.push(line);
      brackets = 0;
    }
    nextIndent = undefined;
    open.at(-1)!.tokens.push(token);
    if (token.tokenType === t.OpenParen || token.tokenType === t.OpenBracket) brackets++;
    if (closes(token)) brackets--;
  }
  return root.children;
}

function continues(line: Line, next: IToken, indent: number, brackets: number): boolean {
  const last = line.tokens.at(-1);
  if (last === undefined) return false;
  if (brackets > 0 && (indent > line.indent || closes(next))) return true;
  return JOINS_PREVIOUS.has(next.tokenType) || JOINS_NEXT.has(last.tokenType);
}

function closes(token: IToken): boolean {
  return token.tokenType === t.CloseParen || token.tokenType === t.CloseBracket;
}

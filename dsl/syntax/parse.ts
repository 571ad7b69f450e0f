import { EOF, type IToken, type TokenType } from "chevrotain";
import { wholeOf, type Report, type Source, type Span } from "../fault.ts";
import { MAX_NESTING } from "../limits.ts";
import { CARET, hasCaret } from "../notes.ts";
import { CriterionGrammar } from "./criterion-grammar.ts";
import { EXPECTATIONS, explainSyntaxError } from "./explain-syntax-error.ts";
import { NestingError } from "./expression-grammar.ts";
import { findPhrase, findSlip } from "./find-slip.ts";
import { finishLine } from "./finish-line.ts";
import { outlineLines, type Line } from "./outline-lines.ts";
import { spanOf, tokenize } from "./tokenize.ts";
import * as t from "./tokens.ts";
import type { Block, Criterion, Expression, Statement, TemplatePiece } from "./tree.ts";
import { noteParsing, type Grammar } from "./watch-parsing.ts";

// The grammar's own validation is slow, so a test runs it instead.
const grammar = new CriterionGrammar(EXPECTATIONS, true);

/** After one fault, these are likely to close a construct that recovery skipped. */
const CLOSERS: ReadonlySet<TokenType> = new Set([t.Otherwise, t.CloseParen, t.CloseBracket, EOF]);

interface Reading {
  readonly source: Source;
  readonly report: Report;
  readonly strays: ReadonlySet<number>;
}

/** Gives as much of the effect as parses; each part that does not is reported and left `broken`. */
export function parseEffect(source: Source, report: Report): Block {
  const span = wholeOf(source).span;
  return (
    parseText("effect", source, span, report, (tokens, reading) =>
      parseLines(outlineLines(tokens), 0, reading),
    ) ?? []
  );
}

export function parseExpression(
  source: Source,
  report: Report,
  span: Span = wholeOf(source).span,
): Expression | undefined {
  return parseWhole("expression", source, report, span, () => grammar.expression());
}

export function parseCriterion(source: Source, report: Report): Criterion | undefined {
  return parseWhole("criterion", source, report, wholeOf(source).span, () => grammar.criterion());
}

/** For texts in which line breaks mean nothing. */
function parseWhole<Tree>(
  form: Grammar,
  source: Source,
  report: Report,
  span: Span,
  rule: () => Tree,
): Tree | undefined {
  const run = (words: IToken[]): Tree => {
    grammar.input = words;
    grammar.depth = 0;
    return rule();
  };
  return parseText(form, source, span, report, (tokens, reading) => {
    if (reading.strays.size > 0) return undefined;
    const words = finished(
      tokens.filter((token) => token.tokenType !== t.Newline),
      source,
      run,
    );
    const tree = run(words);
    const [error] = grammar.errors;
    if (error && !reportSlip(words, reading) && !reportPhrase(words, reading))
      reading.report(explainSyntaxError(error, words, source));
    return error ? undefined : tree;
  });
}

/** Splits a text at its `{placeholders}`. */
export function parseTemplate(
  source: Source,
  report: Report,
  span: Span = wholeOf(source).span,
): TemplatePiece[] {
  const pieces: TemplatePiece[] = [];
  const text = source.text.slice(span.start, span.end);
  for (const match of text.matchAll(/\{([^{}|]+)(?:\|([^{}|]*)\|([^{}|]*))?\}|[^{}]+|[{}]/g)) {
    const [whole, inside, one, many] = match;
    const start = span.start + match.index;
    if (inside !== undefined) {
      const value = parseExpression(source, report, { start: start + 1, end: start + 1 + inside.length });
      if (value) pieces.push({ value, plural: one === undefined ? undefined : [one, many!] });
    } else if (whole === "{" && hasCaret(source)) {
      // A placeholder that is still being typed.
      const end = Math.max(start + 1, source.text.indexOf(CARET) + CARET.length);
      const value = parseExpression(source, report, { start: start + 1, end });
      if (value) pieces.push({ value });
    } else if (whole === "{" || whole === "}") {
      report({
        code: "syntax",
        message: "This brace is not part of a placeholder.",
        hint: "Write {value}, or {number|one|many} for a word that depends on a number.",
        at: { source, span: { start, end: start + 1 } },
      });
      break;
    } else pieces.push(whole);
  }
  return pieces;
}

/** A file with a memo keeps each tree that had no fault, which nothing changes once it is made. */
function parseText<Tree>(
  form: Grammar,
  source: Source,
  span: Span,
  report: Report,
  parse: (tokens: IToken[], reading: Reading) => Tree,
): Tree | undefined {
  const trees = source.file.memo?.trees;
  noteParsing(form, source, span);
  // A text is a key by itself, so that it is hashed only once.
  if (trees && !trees.has(source.text)) trees.set(source.text, new Map());
  const kept = trees?.get(source.text);
  const key =
    span.start === 0 && span.end === source.text.length ? form : `${form} ${span.start} ${span.end}`;
  if (kept?.has(key)) return kept.get(key) as Tree;
  let isSound = true;
  const spoil: Report = (fault) => {
    isSound = false;
    report(fault);
  };
  try {
    const { tokens, strays } = tokenize(source, span, spoil);
    const tree = parse(tokens, { source, report: spoil, strays: new Set(strays) });
    if (isSound) kept?.set(key, tree);
    return tree;
  } catch (error) {
    if (!(error instanceof NestingError)) throw error;
    report({ code: "too-deep", message: error.message, at: { source, span: error.span } });
    return undefined;
  }
}

function parseLines(lines: readonly Line[], depth: number, reading: Reading): Block {
  const block: Statement[] = [];
  // The end of any chain, so that a long one is not walked again for each link.
  let last: Statement | undefined;
  for (const line of lines) {
    const first = line.tokens[0]!;
    if (depth > MAX_NESTING) throw new NestingError(spanOf(first));
    const awaiting = first.tokenType === t.Otherwise ? awaitingOtherwise(last) : undefined;
    const statements = parseLine(line, depth, reading);
    last = statements.at(-1);
    if (awaiting) awaiting.otherwise = statements;
    else {
      if (first.tokenType === t.Otherwise && block.at(-1)?.form !== "broken")
        complain(reading, first, 'This "otherwise" has no "if", "may" or "try" above it at the same indent.');
      for (const statement of statements) block.push(statement);
    }
  }
  return block;
}

/** The last link of an `if … otherwise if …` chain, unless the chain is already closed. */
function awaitingOtherwise(statement: Statement | undefined): { otherwise?: Block | undefined } | undefined {
  while (statement?.form === "if" || statement?.form === "may" || statement?.form === "try") {
    if (!statement.otherwise) return statement;
    statement = statement.otherwise.at(-1);
  }
  return undefined;
}

function parseLine({ tokens: typed, children }: Line, depth: number, reading: Reading): Block {
  const indented = children.length > 0 ? parseLines(children, depth + 1, reading) : undefined;
  const run = (line: IToken[]): Block => {
    grammar.input = line;
    grammar.depth = depth;
    grammar.indented = indented;
    return (line[0]!.tokenType === t.Otherwise ? grammar.otherwise() : grammar.line()) ?? [];
  };
  const tokens = finished(typed, reading.source, run);
  const span = { start: tokens[0]!.startOffset, end: spanOf(tokens.at(-1)!).end };
  const broken = (body: Block): Block => [{ form: "broken", names: namesDefinedIn(tokens), body, span }];
  if (touchesStray(span, reading) || reportSlip(tokens, reading)) return broken(indented ?? []);
  const block = run(tokens);
  const unused = grammar.indented;
  if (grammar.errors.length === 0) {
    if (!unused) return block;
    complain(
      reading,
      children[0]!.tokens[0]!,
      "This line is indented, but the one above does not open a block.",
    );
    return [...block, ...unused];
  }
  // What was made of such a line would only add faults that echo this one.
  if (reportPhrase(tokens, reading)) return broken(indented ?? []);
  grammar.errors.forEach((error, i, errors) => {
    const echoesEarlier =
      i > 0 && (error.token === errors[i - 1]!.token || CLOSERS.has(error.token.tokenType));
    if (!echoesEarlier) reading.report(explainSyntaxError(error, tokens, reading.source));
  });
  return broken([...block, ...(unused ?? [])]);
}

function finished(tokens: IToken[], source: Source, run: (tokens: IToken[]) => unknown): IToken[] {
  return hasCaret(source) ? finishLine(tokens, source, (line) => (run(line), grammar.errors[0])) : tokens;
}

function touchesStray({ start, end }: Span, { strays }: Reading): boolean {
  if (strays.size > 0) for (let at = start - 1; at <= end + 1; at++) if (strays.has(at)) return true;
  return false;
}

function reportSlip(tokens: readonly IToken[], reading: Reading): boolean {
  const slip = findSlip(tokens);
  if (slip) reportMisfit(spanOf(slip.token), slip.hint, reading);
  return slip !== undefined;
}

function reportPhrase(tokens: readonly IToken[], reading: Reading): boolean {
  if (tokens.length === 0) return false;
  const start = tokens[0]!.startOffset;
  const phrase = findPhrase(reading.source.text.slice(start, spanOf(tokens.at(-1)!).end));
  if (phrase)
    reportMisfit({ start: start + phrase.span.start, end: start + phrase.span.end }, phrase.hint, reading);
  return phrase !== undefined;
}

function reportMisfit(span: Span, hint: string, { source, report }: Reading): void {
  const message = `"${source.text.slice(span.start, span.end)}" does not fit here.`;
  report({ code: "syntax", message, hint, at: { source, span } });
}

function namesDefinedIn(tokens: readonly IToken[]): string[] {
  const definers = [t.Let, t.Choose, t.Each];
  return tokens
    .filter((_, i) => i > 0 && definers.includes(tokens[i - 1]!.tokenType))
    .map(({ image }) => image);
}

function complain({ source, report }: Reading, token: IToken, message: string): void {
  report({ code: "syntax", message, at: { source, span: spanOf(token) } });
}

import { createToken, Lexer, type TokenType } from "chevrotain";

export const Name = createToken({ name: "Name", label: "a name", pattern: /[A-Za-z_][A-Za-z0-9_]*/ });
export const Integer = createToken({ name: "Integer", label: "a number", pattern: /[0-9]+/ });
export const Text = createToken({ name: "Text", label: "a quoted text", pattern: /"[^"\n]*"/ });
export const AtRandom = createToken({ name: "AtRandom", label: '"at random"', pattern: /at +random\b/ });
export const Newline = createToken({ name: "Newline", pattern: /\n[ \t]*/, line_breaks: true });

const category = (name: string): TokenType => createToken({ name, pattern: Lexer.NA });
export const Preposition = category("Preposition");
export const Comparison = category("Comparison");
export const Additive = category("Additive");
export const Multiplicative = category("Multiplicative");
/** Words that turn a list into one value: `any`, `total` and the like. */
export const Summary = category("Summary");

const words = new Map<string, TokenType>();
function word(text: string, ...categories: TokenType[]): TokenType {
  const token = createToken({
    name: text.toUpperCase(),
    label: `"${text}"`,
    pattern: text,
    longer_alt: Name,
    categories,
  });
  words.set(text, token);
  return token;
}

const symbols: TokenType[] = [];
function symbol(name: string, text: string, ...categories: TokenType[]): TokenType {
  const token = createToken({ name, label: `"${text}"`, pattern: text, categories });
  symbols.push(token);
  return token;
}

export const And = word("and");
export const As = word("as");
export const Asking = word("asking");
export const Be = word("be");
export const By = word("by", Preposition);
export const Can = word("can");
export const Choose = word("choose");
export const Each = word("each");
export const Every = word("every");
export const For = word("for", Preposition);
export const From = word("from", Preposition);
export const If = word("if");
export const In = word("in");
export const Is = word("is");
export const Let = word("let");
export const May = word("may");
export const My = word("my");
export const Not = word("not");
export const Of = word("of");
export const Or = word("or");
export const Otherwise = word("otherwise");
export const Repeat = word("repeat");
export const Require = word("require");
export const Secretly = word("secretly");
export const Stop = word("stop");
export const Supposing = word("supposing");
export const Then = word("then");
export const Times = word("times");
export const Try = word("try");
export const Until = word("until", Preposition);
export const Where = word("where");
export const While = word("while");
for (const text of ["to", "with", "on", "at", "into"]) word(text, Preposition);
for (const text of ["any", "no", "total", "highest", "lowest"]) word(text, Summary);

symbol("AtMost", "<=", Comparison);
symbol("AtLeast", ">=", Comparison);
symbol("Differs", "!=", Comparison);
symbol("Less", "<", Comparison);
symbol("More", ">", Comparison);
symbol("Equals", "=", Comparison);
export const Plus = symbol("Plus", "+", Additive);
export const Minus = symbol("Minus", "-", Additive);
symbol("Multiply", "*", Multiplicative);
symbol("Divide", "/", Multiplicative);
symbol("Remainder", "%", Multiplicative);
export const Comma = symbol("Comma", ",");
export const OpenParen = symbol("OpenParen", "(");
export const CloseParen = symbol("CloseParen", ")");
export const OpenBracket = symbol("OpenBracket", "[");
export const CloseBracket = symbol("CloseBracket", "]");

export const KEYWORDS: readonly string[] = [...words.keys()];
export const PREPOSITIONS: readonly string[] = KEYWORDS.filter((text) =>
  words.get(text)!.CATEGORIES!.includes(Preposition),
);

export const ALL_TOKENS: TokenType[] = [
  Newline,
  createToken({ name: "Space", pattern: /[ \t\r\u00a0]+/, group: Lexer.SKIPPED }),
  createToken({ name: "Comment", pattern: /#[^\n]*/, group: Lexer.SKIPPED }),
  AtRandom,
  // Longest first, so that "asking" is not read as "as" and then found to be a name.
  ...KEYWORDS.toSorted((a, b) => b.length - a.length).map((text) => words.get(text)!),
  Name,
  Integer,
  Text,
  ...symbols,
  Preposition,
  Comparison,
  Additive,
  Multiplicative,
  Summary,
];

import { EmbeddedActionsParser, type IToken, type ParserMethod, type TokenType } from "chevrotain";
import type { Span } from "../fault.ts";
import { MAX_NESTING } from "../limits.ts";
import { spanOf } from "./tokenize.ts";
import * as t from "./tokens.ts";
import { spanning, type Argument, type Expression, type Statement, type Word } from "./tree.ts";

export class NestingError extends Error {
  readonly span: Span;

  constructor(span: Span) {
    super(`This is nested more than ${MAX_NESTING} levels deep.`);
    this.span = span;
  }
}

export type GrammarRule<Result> = ParserMethod<[], Result>;

export function wordOf(token: IToken): Word {
  return { text: token.image, span: spanOf(token) };
}

/**
 * Chevrotain first runs each rule on dummy values to record the grammar, so whatever reads a
 * sub-rule's result does so inside ACTION.
 */
export class ExpressionGrammar extends EmbeddedActionsParser {
  depth = 0;

  // Guessing a missing or surplus word would hide the author's meaning: skip to the next clause instead.
  protected override canTokenTypeBeInsertedInRecovery(): boolean {
    return false;
  }

  protected override canTokenTypeBeDeletedInRecovery(): boolean {
    return false;
  }

  protected rule<Result>(name: string, define: () => Result): GrammarRule<Result> {
    return this.RULE(name, define, { resyncEnabled: false });
  }

  protected nested<Result>(index: number, rule: GrammarRule<Result>): Result {
    if (this.RECORDING_PHASE) return this.subrule(index, rule);
    if (this.depth >= MAX_NESTING) throw new NestingError(spanOf(this.LA(0)));
    this.depth++;
    try {
      return this.subrule(index, rule);
    } finally {
      this.depth--;
    }
  }

  /** The span from `first` to the token just consumed. */
  protected since(first: IToken): Span {
    return this.ACTION(() => ({ start: first.startOffset, end: spanOf(this.LA(0)).end }));
  }

  private operation(first: IToken, operator: string, ...operands: Expression[]): Expression {
    return { form: "operation", operator, operands, span: this.since(first) };
  }

  private chained(operator: TokenType, operand: GrammarRule<Expression>): Expression {
    const first = this.LA(1);
    let left = this.SUBRULE(operand);
    this.MANY(() => {
      left = this.operation(first, this.CONSUME(operator).image, left, this.SUBRULE1(operand));
    });
    return left;
  }

  readonly expression: GrammarRule<Expression> = this.rule("expression", () => {
    const first = this.LA(1);
    const value = this.SUBRULE(this.disjunction);
    const supposed = this.OPTION1((): Expression => {
      this.CONSUME(t.Supposing);
      return { form: "supposing", value, effect: this.nested(3, this.verb), span: this.since(first) };
    });
    const whenTrue = supposed ?? value;
    const conditional = this.OPTION((): Expression => {
      this.CONSUME(t.If);
      const condition = this.SUBRULE1(this.disjunction);
      this.CONSUME(t.Otherwise);
      const whenFalse = this.nested(2, this.expression);
      return { form: "conditional", condition, whenTrue, whenFalse, span: this.since(first) };
    });
    return conditional ?? whenTrue;
  });

  readonly disjunction: GrammarRule<Expression> = this.rule("disjunction", () =>
    this.chained(t.Or, this.conjunction),
  );

  readonly conjunction: GrammarRule<Expression> = this.rule("conjunction", () =>
    this.chained(t.And, this.negation),
  );

  readonly negation: GrammarRule<Expression> = this.rule("negation", () =>
    this.OR<Expression>([
      { ALT: () => this.operation(this.CONSUME(t.Not), "not", this.nested(0, this.negation)) },
      {
        ALT: () => {
          const first = this.CONSUME(t.Can);
          return { form: "can", effect: this.nested(1, this.verb), span: this.since(first) };
        },
      },
      { ALT: () => this.SUBRULE2(this.comparison) },
    ]),
  );

  readonly comparison: GrammarRule<Expression> = this.rule("comparison", () => {
    const first = this.LA(1);
    const left = this.SUBRULE(this.sum);
    const compared = this.OPTION(() =>
      this.OR<Expression>([
        { ALT: () => this.operation(first, this.CONSUME(t.Comparison).image, left, this.SUBRULE1(this.sum)) },
        {
          ALT: () => {
            this.CONSUME(t.Is);
            const negated = this.OPTION1(() => this.CONSUME(t.Not));
            const test = this.OR1<Expression>([
              {
                GATE: () => /^an?$/.test(this.LA(1).image) && this.LA(2).tokenType === t.Name,
                ALT: () => {
                  this.CONSUME(t.Name);
                  return {
                    form: "is_a",
                    value: left,
                    kind: wordOf(this.CONSUME1(t.Name)),
                    span: this.since(first),
                  };
                },
              },
              { ALT: () => this.operation(first, "=", left, this.SUBRULE2(this.sum)) },
            ]);
            return negated ? this.operation(first, "not", test) : test;
          },
        },
        {
          ALT: () => {
            const negated = this.OPTION2(() => this.CONSUME1(t.Not));
            this.CONSUME(t.In);
            const test = this.operation(first, "in", left, this.SUBRULE3(this.sum));
            return negated ? this.operation(first, "not", test) : test;
          },
        },
      ]),
    );
    return compared ?? left;
  });

  readonly sum: GrammarRule<Expression> = this.rule("sum", () => this.chained(t.Additive, this.product));

  readonly product: GrammarRule<Expression> = this.rule("product", () =>
    this.chained(t.Multiplicative, this.factor),
  );

  readonly factor: GrammarRule<Expression> = this.rule("factor", () => {
    const first = this.LA(1);
    return this.OR<Expression>([
      { ALT: () => this.operation(this.CONSUME(t.Minus), "negative", this.nested(0, this.factor)) },
      { ALT: () => this.operation(first, this.CONSUME(t.Summary).image, this.nested(1, this.factor)) },
      {
        ALT: () => {
          const value = this.SUBRULE2(this.chain);
          const extended = this.OPTION(() =>
            this.OR1<Expression>([
              {
                ALT: () => {
                  this.CONSUME(t.Where);
                  const condition = this.nested(3, this.disjunction);
                  return { form: "where", source: value, condition, span: this.since(first) };
                },
              },
              {
                ALT: () => {
                  const resource = this.SUBRULE4(this.named);
                  return { form: "amount", count: value, resource, span: this.since(first) };
                },
              },
            ]),
          );
          return extended ?? value;
        },
      },
    ]);
  });

  readonly chain: GrammarRule<Expression> = this.rule("chain", () => {
    const first = this.LA(1);
    return this.OR<Expression>([
      { ALT: () => this.SUBRULE(this.named) },
      {
        ALT: () => ({
          form: "number",
          value: Number(this.CONSUME(t.Integer).image),
          span: this.since(first),
        }),
      },
      { ALT: () => this.SUBRULE1(this.text) },
      {
        ALT: () => {
          const me = wordOf(this.CONSUME(t.My));
          const target: Expression = { form: "name", name: { ...me, text: "me" }, span: me.span };
          return { form: "of", name: wordOf(this.CONSUME(t.Name)), target, span: this.since(first) };
        },
      },
      {
        ALT: () => {
          this.CONSUME(t.Every);
          return { form: "every", kind: wordOf(this.CONSUME1(t.Name)), span: this.since(first) };
        },
      },
      {
        ALT: () => {
          this.CONSUME(t.OpenParen);
          const inner = this.nested(2, this.expression);
          this.CONSUME(t.CloseParen);
          return { form: "group", inner, span: this.since(first) };
        },
      },
      {
        ALT: () => {
          this.CONSUME(t.OpenBracket);
          const items = this.nested(3, this.items);
          this.CONSUME(t.CloseBracket);
          return { form: "list", items, span: this.since(first) };
        },
      },
    ]);
  });

  readonly text: GrammarRule<Expression> = this.rule("text", () => {
    const token = this.CONSUME(t.Text);
    return { form: "text", value: token.image.slice(1, -1), span: spanOf(token) };
  });

  readonly named: GrammarRule<Expression> = this.rule("named", () => {
    const first = this.CONSUME(t.Name);
    const name = wordOf(first);
    const applied = this.OPTION(() =>
      this.OR<Expression>([
        {
          ALT: () => {
            this.CONSUME(t.Of);
            const target = this.nested(0, this.chain);
            return this.ACTION(() => ({ form: "of", name, target, span: spanning(name, target) }));
          },
        },
        {
          ALT: () => {
            this.CONSUME(t.OpenParen);
            const args = this.nested(1, this.items);
            this.CONSUME(t.CloseParen);
            return { form: "call", name, args, span: this.since(first) };
          },
        },
      ]),
    );
    return applied ?? { form: "name", name, span: name.span };
  });

  readonly items: GrammarRule<Expression[]> = this.rule("items", () => {
    const items: Expression[] = [];
    this.MANY_SEP({ SEP: t.Comma, DEF: () => items.push(this.SUBRULE(this.expression)) });
    return items;
  });

  /** Arguments stop short of `and` and `or`, which leaves `or` free to join effects. */
  readonly verb: GrammarRule<Statement> = this.rule("verb", () => {
    const first = this.CONSUME(t.Name);
    const args: Argument[] = [];
    this.OPTION(() => args.push({ value: this.SUBRULE(this.negation) }));
    this.MANY(() => {
      const preposition = wordOf(this.CONSUME(t.Preposition));
      args.push({ preposition, value: this.SUBRULE1(this.negation) });
    });
    return { form: "verb", verb: wordOf(first), args, span: this.since(first) };
  });
}

import type { IParserErrorMessageProvider } from "chevrotain";
import { EffectGrammar } from "./effect-grammar.ts";
import { wordOf, type GrammarRule } from "./expression-grammar.ts";
import * as t from "./tokens.ts";
import type { Criterion, Expression } from "./tree.ts";

const ONE_WORD_OPENINGS: readonly string[] = ["only", "prefer", "avoid", "scan", "use"];

/** The whole grammar. A criterion's opening words are ordinary names, so games remain free to use them. */
export class CriterionGrammar extends EffectGrammar {
  constructor(errorMessageProvider: IParserErrorMessageProvider, skipValidations: boolean) {
    super(t.ALL_TOKENS, { recoveryEnabled: true, maxLookahead: 1, errorMessageProvider, skipValidations });
    this.performSelfAnalysis();
  }

  readonly criterion: GrammarRule<Criterion> = this.rule("criterion", () => {
    const first = this.LA(1);
    return this.OR<Criterion>([
      {
        ALT: () => {
          this.CONSUME(t.If);
          const condition = this.SUBRULE(this.disjunction);
          this.CONSUME(t.Comma);
          return {
            form: "if",
            condition,
            criterion: this.nested(1, this.criterion),
            span: this.since(first),
          };
        },
      },
      {
        ALT: () => {
          const preferred = this.SUBRULE2(this.ranking);
          const fallback = this.OPTION(() => (this.CONSUME(t.Otherwise), this.nested(3, this.criterion)));
          return fallback ? { form: "otherwise", preferred, fallback, span: this.since(first) } : preferred;
        },
      },
    ]);
  });

  /** Opening words, values, and for a scan `from START in ORDER`. The checker knows which words take what. */
  readonly ranking: GrammarRule<Criterion> = this.rule("ranking", () => {
    const first = this.OR([
      { ALT: () => this.CONSUME(t.Name) },
      { ALT: () => this.CONSUME(t.Summary) },
      { ALT: () => this.CONSUME(t.AtRandom) },
    ]);
    const second = this.OPTION({
      GATE: () => first.tokenType === t.Name && !ONE_WORD_OPENINGS.includes(first.image),
      DEF: () =>
        this.OR1([{ ALT: () => this.CONSUME1(t.Summary) }, { ALT: () => this.CONSUME(t.Preposition) }]),
    });
    const values: Expression[] = [];
    this.MANY_SEP({ SEP: t.Comma, DEF: () => values.push(this.SUBRULE(this.expression)) });
    const start = this.OPTION1(() => (this.CONSUME(t.From), this.SUBRULE(this.sum)));
    const order = this.OPTION2(() => (this.CONSUME(t.In), this.SUBRULE1(this.sum)));
    return this.ACTION(() => {
      const text = `${first.image} ${second?.image ?? ""}`.trim().replace(/ +/, " ");
      const opening = { text, span: { start: first.startOffset, end: wordOf(second ?? first).span.end } };
      return { form: "ranking", opening, values, start, order, span: this.since(first) };
    });
  });
}

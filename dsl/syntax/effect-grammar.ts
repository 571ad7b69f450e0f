import { EOF } from "chevrotain";
import { ExpressionGrammar, wordOf, type GrammarRule } from "./expression-grammar.ts";
import * as t from "./tokens.ts";
import type { Block, Expression, RepeatLimit, Statement } from "./tree.ts";

/** What a clause that did not parse leaves in the tree. */
const BROKEN: Statement = { form: "broken", names: [], body: [], span: { start: 0, end: 0 } };

/** The grammar of one line. Lines indented under it are parsed beforehand and handed over in `indented`. */
export class EffectGrammar extends ExpressionGrammar {
  indented: Block | undefined;

  private clauses(): Block {
    const block = [this.SUBRULE(this.clause)];
    this.MANY(() => {
      this.CONSUME(t.Then);
      block.push(this.SUBRULE1(this.clause));
    });
    return block;
  }

  /** A rule of its own, because Chevrotain skips stray words up to the next `then` only in a top rule. */
  readonly line: GrammarRule<Block | undefined> = this.rule("line", () => this.clauses());

  readonly sequence: GrammarRule<Block> = this.rule("sequence", () => this.clauses());

  /** The rest of the line, or the indented lines where the line ends here. */
  readonly rest: GrammarRule<Block> = this.rule("rest", () => {
    const indented = this.ACTION(() => this.takeIndented());
    if (!this.RECORDING_PHASE && indented) return indented;
    return this.nested(0, this.sequence);
  });

  readonly body: GrammarRule<Block> = this.rule("body", () => {
    if (this.RECORDING_PHASE || !this.indented || this.LA(1).tokenType !== EOF) this.CONSUME(t.Comma);
    return this.SUBRULE(this.rest);
  });

  private takeIndented(): Block | undefined {
    if (this.LA(1).tokenType !== EOF) return undefined;
    const block = this.indented;
    this.indented = undefined;
    return block;
  }

  readonly otherwise: GrammarRule<Block> = this.rule("otherwise", () => {
    this.CONSUME(t.Otherwise);
    this.OPTION(() => this.CONSUME(t.Comma));
    return this.SUBRULE(this.rest);
  });

  readonly clause: GrammarRule<Statement> = this.RULE(
    "clause",
    () =>
      this.OR<Statement>([
        { ALT: () => this.SUBRULE(this.conditional) },
        { ALT: () => this.SUBRULE(this.optional) },
        { ALT: () => this.SUBRULE(this.attempt) },
        { ALT: () => this.SUBRULE(this.loop) },
        { ALT: () => this.SUBRULE(this.forEach) },
        { ALT: () => this.SUBRULE(this.actAs) },
        { ALT: () => this.SUBRULE(this.naming) },
        { ALT: () => this.SUBRULE(this.requirement) },
        { ALT: () => this.SUBRULE(this.alternatives) },
      ]),
    { recoveryValueFunc: () => BROKEN },
  );

  readonly conditional: GrammarRule<Statement> = this.rule("conditional", () => {
    const first = this.CONSUME(t.If);
    const condition = this.SUBRULE(this.expression);
    const body = this.SUBRULE(this.body);
    const otherwise = this.OPTION(() => this.SUBRULE(this.otherwise));
    return { form: "if", condition, body, otherwise, span: this.since(first) };
  });

  readonly optional: GrammarRule<Statement> = this.rule("optional", () => {
    const first = this.CONSUME(t.May);
    const body = this.SUBRULE(this.rest);
    const otherwise = this.OPTION(() => this.SUBRULE(this.otherwise));
    return this.ACTION((): Statement => {
      const [only] = body;
      if (body.length === 1 && only?.form === "repeat" && !only.optional && !otherwise)
        return { ...only, optional: true, span: this.since(first) };
      return { form: "may", body, otherwise, span: this.since(first) };
    });
  });

  readonly attempt: GrammarRule<Statement> = this.rule("attempt", () => {
    const first = this.CONSUME(t.Try);
    const body = this.SUBRULE(this.rest);
    const otherwise = this.OPTION(() => this.SUBRULE(this.otherwise));
    return { form: "try", body, otherwise, span: this.since(first) };
  });

  readonly loop: GrammarRule<Statement> = this.rule("loop", () => {
    const first = this.CONSUME(t.Repeat);
    const limit = this.OPTION(() =>
      this.OR<RepeatLimit>([
        { ALT: () => (this.CONSUME(t.While), { form: "while", value: this.SUBRULE(this.expression) }) },
        { ALT: () => (this.CONSUME(t.Until), { form: "until", value: this.SUBRULE1(this.expression) }) },
        {
          ALT: () => {
            const value = this.SUBRULE2(this.expression);
            this.CONSUME(t.Times);
            return { form: "times", value };
          },
        },
      ]),
    );
    const body = this.SUBRULE(this.body);
    return {
      form: "repeat",
      optional: false,
      limit: limit ?? { form: "forever" },
      body,
      span: this.since(first),
    };
  });

  readonly forEach: GrammarRule<Statement> = this.rule("forEach", () => {
    const first = this.CONSUME(t.For);
    this.CONSUME(t.Each);
    const name = wordOf(this.CONSUME(t.Name));
    this.CONSUME(t.In);
    const list = this.SUBRULE(this.expression);
    return { form: "for", name, list, body: this.SUBRULE(this.body), span: this.since(first) };
  });

  readonly actAs: GrammarRule<Statement> = this.rule("actAs", () => {
    const first = this.LA(1);
    const secretly = this.OPTION(() => this.CONSUME(t.Secretly)) !== undefined;
    this.CONSUME(t.As);
    const each = this.OPTION1(() => (this.CONSUME(t.Each), this.CONSUME(t.Of))) !== undefined;
    const who = this.SUBRULE(this.expression);
    return { form: "as", who, each, secretly, body: this.SUBRULE(this.body), span: this.since(first) };
  });

  readonly naming: GrammarRule<Statement> = this.rule("naming", () => {
    const first = this.CONSUME(t.Let);
    const name = wordOf(this.CONSUME(t.Name));
    this.CONSUME(t.Be);
    return { form: "let", name, value: this.SUBRULE(this.expression), span: this.since(first) };
  });

  readonly requirement: GrammarRule<Statement> = this.rule("requirement", () => {
    const first = this.CONSUME(t.Require);
    return { form: "require", condition: this.SUBRULE(this.expression), span: this.since(first) };
  });

  readonly alternatives: GrammarRule<Statement> = this.rule("alternatives", () => {
    const first = this.LA(1);
    const options = [this.SUBRULE(this.simple)];
    this.MANY(() => {
      this.CONSUME(t.Or);
      options.push(this.SUBRULE1(this.simple));
    });
    const choice: Statement =
      options.length > 1 ? { form: "either", options, span: this.since(first) } : options[0]!;
    const purpose = this.OPTION(() => (this.CONSUME(t.As), wordOf(this.CONSUME(t.Name))));
    const prompt = this.OPTION1((): Expression => (this.CONSUME(t.Asking), this.SUBRULE(this.text)));
    return purpose || prompt ? { form: "asked", choice, purpose, prompt, span: this.since(first) } : choice;
  });

  readonly simple: GrammarRule<Statement> = this.rule("simple", () => {
    const first = this.LA(1);
    return this.OR<Statement>([
      { ALT: () => this.SUBRULE(this.verb) },
      { ALT: () => ({ form: "stop", span: this.since(this.CONSUME(t.Stop)) }) },
      {
        ALT: () => {
          this.CONSUME(t.Choose);
          const name = wordOf(this.CONSUME(t.Name));
          this.CONSUME(t.From);
          const from = this.SUBRULE(this.negation);
          const by = this.OPTION1(() => (this.CONSUME(t.By), this.SUBRULE(this.chain)));
          const atRandom = this.OPTION(() => this.CONSUME(t.AtRandom)) !== undefined;
          return { form: "choose", name, from, by, atRandom, span: this.since(first) };
        },
      },
      {
        ALT: () => {
          this.CONSUME(t.OpenParen);
          const body = this.nested(0, this.sequence);
          this.CONSUME(t.CloseParen);
          return { form: "group", body, span: this.since(first) };
        },
      },
    ]);
  });
}

import type { Span } from "../fault.ts";

export interface Word {
  readonly text: string;
  readonly span: Span;
}

export type Expression = { readonly span: Span } & (
  | { readonly form: "number"; readonly value: number }
  | { readonly form: "text"; readonly value: string }
  | { readonly form: "name"; readonly name: Word }
  | { readonly form: "call"; readonly name: Word; readonly args: readonly Expression[] }
  | { readonly form: "of"; readonly name: Word; readonly target: Expression }
  | { readonly form: "every"; readonly kind: Word }
  | { readonly form: "list"; readonly items: readonly Expression[] }
  | { readonly form: "group"; readonly inner: Expression }
  | { readonly form: "where"; readonly source: Expression; readonly condition: Expression }
  | { readonly form: "amount"; readonly count: Expression; readonly resource: Expression }
  | { readonly form: "operation"; readonly operator: string; readonly operands: readonly Expression[] }
  | { readonly form: "is_a"; readonly value: Expression; readonly kind: Word }
  | {
      readonly form: "conditional";
      readonly condition: Expression;
      readonly whenTrue: Expression;
      readonly whenFalse: Expression;
    }
  | { readonly form: "supposing"; readonly value: Expression; readonly effect: Statement }
  | { readonly form: "can"; readonly effect: Statement }
);

export interface Argument {
  readonly preposition?: Word | undefined;
  readonly value: Expression;
}

export type Block = readonly Statement[];

export type RepeatLimit =
  { readonly form: "times" | "while" | "until"; readonly value: Expression } | { readonly form: "forever" };

export type Statement = { readonly span: Span } & (
  | { readonly form: "verb"; readonly verb: Word; readonly args: readonly Argument[] }
  | { readonly form: "let"; readonly name: Word; readonly value: Expression }
  | { readonly form: "require"; readonly condition: Expression }
  | { readonly form: "stop" }
  | { readonly form: "group"; readonly body: Block }
  | {
      readonly form: "choose";
      readonly name: Word;
      readonly from: Expression;
      readonly by?: Expression | undefined;
      readonly atRandom: boolean;
    }
  | { readonly form: "either"; readonly options: readonly Statement[] }
  | {
      readonly form: "asked";
      readonly choice: Statement;
      readonly purpose?: Word | undefined;
      readonly prompt?: Expression | undefined;
    }
  | {
      readonly form: "if";
      readonly condition: Expression;
      readonly body: Block;
      otherwise?: Block | undefined;
    }
  | { readonly form: "may" | "try"; readonly body: Block; otherwise?: Block | undefined }
  | { readonly form: "for"; readonly name: Word; readonly list: Expression; readonly body: Block }
  | { readonly form: "repeat"; readonly optional: boolean; readonly limit: RepeatLimit; readonly body: Block }
  | {
      readonly form: "as";
      readonly who: Expression;
      readonly each: boolean;
      readonly secretly: boolean;
      readonly body: Block;
    }
  /** Stands for text that did not parse. `names` are those that it may have meant to define. */
  | { readonly form: "broken"; readonly names: readonly string[]; readonly body: Block }
);

export type Criterion = { readonly span: Span } & (
  | {
      readonly form: "ranking";
      readonly opening: Word;
      readonly values: readonly Expression[];
      readonly start?: Expression | undefined;
      readonly order?: Expression | undefined;
    }
  | { readonly form: "if"; readonly condition: Expression; readonly criterion: Criterion }
  | { readonly form: "otherwise"; readonly preferred: Criterion; readonly fallback: Criterion }
);

/** A piece of `Build {card} for {price|coin|coins}`. */
export type TemplatePiece =
  string | { readonly value: Expression; readonly plural?: readonly [one: string, many: string] | undefined };

export function spanning(first: { span: Span }, last: { span: Span }): Span {
  return { start: Math.min(first.span.start, last.span.start), end: Math.max(first.span.end, last.span.end) };
}

// The checked form of the language: every name is resolved and every value has a type.
import type { Site } from "../fault.ts";
import type { Procedure } from "./automa.ts";
import type { FunctionName, OperatorName, VerbName } from "./builtins.ts";
import type { Kinds, Type } from "./types.ts";
import type { Entry, Field, Option, Rule } from "./vocabulary.ts";

export interface Variable {
  readonly name: string;
  readonly type: Type;
  /** Some effect sets it, so it needs a place of its own. */
  changes?: boolean;
}

export type Term = { readonly type: Type; readonly at: Site } & TermShape;

export type TermShape =
  | { readonly op: "constant"; readonly value: number }
  | { readonly op: "text"; readonly value: string }
  | { readonly op: "template"; readonly template: Template }
  | { readonly op: "game" }
  | { readonly op: "entry"; readonly entry: Entry }
  | { readonly op: "option"; readonly option: Option }
  | { readonly op: "variable"; readonly variable: Variable }
  /** `fields` are the distinct declarations of one name among the kinds that `of` may be. */
  | {
      readonly op: "field";
      readonly of: Term;
      readonly fields: readonly Field[];
      readonly me?: Term | undefined;
    }
  | { readonly op: "holding"; readonly player: Term; readonly resource: Term }
  | { readonly op: "every"; readonly kinds: Kinds }
  | { readonly op: "is_a"; readonly value: Term; readonly kinds: Kinds }
  /** The thing if it is of this term's kinds, else nothing. For a list, those that are. */
  | { readonly op: "narrow"; readonly value: Term }
  | { readonly op: "contents"; readonly zone: Term }
  | { readonly op: "list"; readonly items: readonly Term[] }
  | { readonly op: "filter"; readonly source: Term; readonly subject: Variable; readonly condition: Term }
  | { readonly op: "map"; readonly source: Term; readonly subject: Variable; readonly value: Term }
  /** A condition or score that a built-in applies to values of its own choosing. */
  | { readonly op: "test"; readonly subject: Variable; readonly condition: Term }
  | {
      readonly op: "conditional";
      readonly condition: Term;
      readonly whenTrue: Term;
      readonly whenFalse: Term;
    }
  | { readonly op: "operator"; readonly name: OperatorName; readonly args: readonly Term[] }
  | ({ readonly op: "function"; readonly name: FunctionName } & Arguments)
  | ({ readonly op: "apply"; readonly rule: Rule } & Arguments)
  | ({ readonly op: "priority"; readonly rule: Rule } & Arguments)
  | { readonly op: "supposing"; readonly value: Term; readonly effect: Block }
  | { readonly op: "can"; readonly effect: Block };

export interface Arguments {
  /** In the order of the parameters. Optional ones that were left out of a built-in are missing. */
  readonly args: readonly Term[];
  /** Present where the callee needs the acting player. */
  readonly me?: Term | undefined;
}

export type Template = readonly (
  string | { readonly value: Term; readonly plural?: readonly [one: string, many: string] | undefined }
)[];

export type Block = readonly Instruction[];

/** What every choice has: who makes it, how it is put, and what it is for. */
export interface Question {
  readonly me: Term;
  readonly prompt?: Template | undefined;
  readonly purpose?: string | undefined;
  /** The priority list that makes the choice, whoever's it is. */
  readonly ranking?: Term | undefined;
  /** The names in scope, whose values appear in the labels of options. */
  readonly visible: readonly Variable[];
}

export type Branch =
  | { readonly sort: "action"; readonly id: string; readonly rule: Rule }
  | { readonly sort: "effect"; readonly id: string; readonly body: Block };

export type Instruction = { readonly at: Site } & InstructionShape;

export type InstructionShape =
  | ({ readonly op: "builtin"; readonly name: VerbName } & Arguments)
  | ({ readonly op: "call"; readonly rule: Rule } & Arguments)
  | { readonly op: "let"; readonly variable: Variable; readonly value: Term }
  | { readonly op: "require"; readonly condition: Term }
  | { readonly op: "stop" }
  | { readonly op: "procedure"; readonly procedure: Procedure; readonly me: Term }
  | { readonly op: "group"; readonly body: Block }
  | { readonly op: "if"; readonly condition: Term; readonly body: Block; readonly otherwise: Block }
  | { readonly op: "try"; readonly body: Block; readonly otherwise: Block }
  | { readonly op: "may"; readonly question: Question; readonly body: Block; readonly otherwise: Block }
  | {
      readonly op: "for";
      readonly variable: Variable;
      readonly list: Term;
      readonly body: Block;
      readonly secretly: boolean;
    }
  | {
      readonly op: "repeat";
      readonly times?: Term | undefined;
      readonly condition?: Term | undefined;
      /** Present where the player may stop before each round. */
      readonly question?: Question | undefined;
      readonly body: Block;
    }
  | {
      readonly op: "choose";
      readonly question: Question;
      readonly variable: Variable;
      readonly list: Term;
      /** Given where only some of the list are options. */
      readonly offered?: Term;
    }
  | { readonly op: "roll"; readonly variable: Variable; readonly list: Term }
  | { readonly op: "menu"; readonly question: Question; readonly branches: readonly Branch[] };

export type TermOf<Op extends Term["op"]> = Extract<Term, { op: Op }>;
export type InstructionOf<Op extends Instruction["op"]> = Extract<Instruction, { op: Op }>;

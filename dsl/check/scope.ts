import type { FaultCode, Report, Site, Source, Span } from "../fault.ts";
import { MAX_EXPANDED_DEPTH } from "../limits.ts";
import type { Term, TermShape, Variable } from "../model/program.ts";
import { UNKNOWN, type Type } from "../model/types.ts";
import type { Rule, Vocabulary } from "../model/vocabulary.ts";
import { noteMention, noteWanted, type Meaning, type Wanted } from "../notes.ts";
import { suggestName } from "../suggest-name.ts";
import type { Word } from "../syntax/tree.ts";
import { variableTerm } from "../terms.ts";

/** What the checks of all of a game's rules share. */
export interface Checking {
  readonly vocabulary: Vocabulary;
  readonly report: Report;
  /** The rules being checked, outermost first, each with the depth at which it began. */
  readonly open: { readonly rule: Rule; readonly depth: number }[];
  depth: number;
}

/** The names visible at one place in a rule. Adding one gives a new scope. */
export class Scope {
  readonly checking: Checking;
  readonly rule: Rule;
  readonly source: Source;
  private readonly outer: Scope | undefined;
  private readonly variable: Variable | undefined;

  constructor(checking: Checking, rule: Rule, source: Source, outer?: Scope, variable?: Variable) {
    this.checking = checking;
    this.rule = rule;
    this.source = source;
    this.outer = outer;
    this.variable = variable;
  }

  get vocabulary(): Vocabulary {
    return this.checking.vocabulary;
  }

  with(variable: Variable | undefined): Scope {
    return variable ? new Scope(this.checking, this.rule, this.source, this, variable) : this;
  }

  /** The scope as it was before a name was defined; for what must not depend on the candidate. */
  without(name: string): Scope {
    const kept = this.variables().filter((variable) => variable.name !== name);
    return kept.reduceRight(
      (scope, variable) => scope.with(variable),
      new Scope(this.checking, this.rule, this.source),
    );
  }

  reading(source: Source): Scope {
    return new Scope(this.checking, this.rule, source, this);
  }

  /** Innermost first, shadowed ones included. */
  variables(): Variable[] {
    const variables = this.variable ? [this.variable] : [];
    for (let scope = this.outer; scope; scope = scope.outer)
      if (scope.variable) variables.push(scope.variable);
    return variables;
  }

  find(name: string): Variable | undefined {
    if (this.variable?.name === name) return this.variable;
    for (let scope = this.outer; scope; scope = scope.outer)
      if (scope.variable?.name === name) return scope.variable;
    return undefined;
  }

  /** The things whose fields may be named without `of`, innermost first. */
  subjects(): Variable[] {
    return this.variables().filter(({ name }) => name === "it");
  }

  site(span: Span): Site {
    return { source: this.source, span };
  }

  /** Notes for an editor what a name stands for, and gives that. */
  mention<Meant extends Meaning>({ span }: Word, meaning: Meant): Meant {
    noteMention(this.source, span, meaning);
    return meaning;
  }

  /** Notes for an editor what could stand in a name's place. */
  want({ text }: Word, wanted: () => Wanted): void {
    noteWanted(this.source, text, wanted);
  }

  /** Takes the shape for its own, since copying objects of so many layouts is slow. */
  term(span: Span, type: Type, shape: TermShape): Term {
    const term = shape as TermShape & { type: Type; at: Site };
    term.type = type;
    term.at = this.site(span);
    return term;
  }

  read(variable: Variable, span: Span): Term {
    if (variable === this.rule.me) this.rule.usesMe = true;
    return variableTerm(variable, this.site(span));
  }

  /** The acting player, which `what` needs. */
  me(span: Span, what: string): Term {
    const me = this.find("me");
    if (me) return this.read(me, span);
    const hint = 'Say who acts: "as each of players, …" or "as first of players, …".';
    return this.fail("no-player", span, `${what} needs an acting player, and here there is none.`, hint);
  }

  /** Reports a fault, and gives a term that causes no further ones. */
  fail(code: FaultCode, span: Span, message: string, hint?: string): Term {
    this.checking.report({ code, message, hint, at: this.site(span) });
    return this.unknown(span);
  }

  /** Reports that the game has no such `noun`. */
  failToFind(noun: string, { text, span }: Word, names: Iterable<string>, suggest = suggestName): Term {
    const message = `${this.vocabulary.gameName} has no ${noun} called "${text}".`;
    return this.fail("unknown-name", span, message, suggest(text, names));
  }

  unknown(span: Span): Term {
    return this.term(span, UNKNOWN, { op: "constant", value: 0 });
  }

  /** Counts `levels` of depth below the current place against the limit. */
  reach(levels: number, span: Span): boolean {
    const { checking, rule } = this;
    if (checking.depth + levels > MAX_EXPANDED_DEPTH) {
      const message = `With the rules that it uses, this is more than ${MAX_EXPANDED_DEPTH} levels deep.`;
      this.fail("too-deep", span, message);
      return false;
    }
    rule.depth = Math.max(rule.depth, checking.depth + levels - checking.open.at(-1)!.depth);
    return true;
  }

  descend<Result>(span: Span, check: () => Result): Result | undefined {
    if (!this.reach(1, span)) return undefined;
    this.rule.size++;
    this.checking.depth++;
    const result = check();
    this.checking.depth--;
    return result;
  }
}

export function subjectOf(type: Type): Variable {
  return { name: "it", type };
}

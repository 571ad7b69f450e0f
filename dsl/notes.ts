// What the stages write down for an editor as they read a file. An ordinary load has no notes, and pays nothing.
import type { Site, Source, Span } from "./fault.ts";
import type { Builtin } from "./model/builtins.ts";
import type { Variable } from "./model/program.ts";
import type { Type } from "./model/types.ts";
import type { Deck, Entry, Field, Kind, Menu, Option, Rule } from "./model/vocabulary.ts";

/** What a name stands for. A source is the YAML that defines it, and a string says in words what it is. */
export type Meaning =
  | Variable
  | Field
  | Entry
  | Option
  | Rule
  | Kind
  | Menu
  | Deck
  | Builtin
  | Type
  | Source
  | string
  | readonly Meaning[];

/** What could stand where the caret is. */
export type Wanted =
  | { readonly sort: "names"; readonly among: Iterable<readonly [string, Meaning]> }
  | { readonly sort: "value" | "resource"; readonly variables: readonly Variable[] }
  | { readonly sort: "property"; readonly of: Type }
  | { readonly sort: "verb" | "function" | "purpose" }
  /** `before` are the words of the line so far. */
  | { readonly sort: "keywords"; readonly words: readonly string[]; readonly before: readonly string[] };

export interface Mention {
  readonly at: Site;
  readonly meaning: Meaning;
  /** This is where a rule's own name is made. */
  readonly defines?: true;
}

export interface Notes {
  readonly mentions: Mention[];
  /** Present where the file has the word `CARET` in it, for completion. */
  readonly wanted?: Wanted[] | undefined;
}

/** A valid name that nothing has, so that every stage takes it as far as looking it up. */
export const CARET = "zzcaretzz";

export function noteMention(source: Source, span: Span, meaning: Meaning): void {
  source.file.notes?.mentions.push({ at: { source, span }, meaning });
}

export function noteDefinition(source: Source, span: Span, variable: Variable): Variable {
  source.file.notes?.mentions.push({ at: { source, span }, meaning: variable, defines: true });
  return variable;
}

export function noteWanted(source: Source, name: string, wanted: () => Wanted): void {
  if (name === CARET) source.file.notes?.wanted?.push(wanted());
}

/** Notes a name that is a whole text, and the names that it is looked up among. */
export function noteLookUp(name: Source, among: ReadonlyMap<string, Meaning>): void {
  const found = among.get(name.text);
  if (found) noteMention(name, { start: 0, end: name.text.length }, found);
  else noteWanted(name, name.text, () => ({ sort: "names", among }));
}

export function hasCaret({ file, text }: Source): boolean {
  return file.notes?.wanted !== undefined && text.includes(CARET);
}

import type { Notes } from "./notes.ts";

/** Every fault's stable code, with the line that the manual prints for it. */
export const FAULT_CODES = {
  unreadable: "A file or folder is missing or cannot be read.",
  "too-large": "A file, a game or a rule is past a size limit.",
  "too-deep": "YAML or the language is nested past the limit.",
  "yaml-syntax": "The file is not well-formed YAML.",
  duplicate: "A key, id or name is defined twice.",
  "unknown-key": "A key means nothing in that place.",
  "missing-key": "An entry lacks a key that it needs.",
  "wrong-value": "A value has the wrong form or is out of range.",
  "bad-id": "An id is not snake_case, or is a word that the language keeps for itself.",
  syntax: "An effect or expression does not follow the grammar.",
  "unknown-name": "A name is not defined.",
  "wrong-type": "A value's type does not fit where it is used.",
  "wrong-arguments": "A verb or expression is given too much, too little or the wrong preposition.",
  "read-only": "An effect changes something that cannot change.",
  "no-player": "A rule needs a current player where there is none.",
  recursion: "A rule or kind depends on itself.",
  "bad-option": "An option is unknown or has a value that it cannot take.",
  "wrong-game": "A mod is for another game.",
  "no-such-entry": "A mod edits an entry or list item that does not exist.",
  "needs-question":
    "A step of a procedure depends on the table, and gives a companion no way to learn of it.",
  "needs-person":
    "A game that is played in full has a criterion or question that only a person could settle.",
  arithmetic: "While playing, a number overflowed or was divided by zero.",
  "endless-loop": "While playing, the rules ran past the step or memory limit without a choice.",
  "scenario-failed": "A scenario step did not turn out as written.",
} as const;

/** What is legal but surely unintended. None of these stops a game from loading. */
export const WARNING_CODES = {
  "unused-list": "No rule, card or automa uses a priority list.",
  "idle-criterion": "A criterion can never change which candidate is picked.",
  "unplaced-card": "A card is in no deck, starts in no zone and is named by no rule.",
  "unused-option": "No rule reads an option, so setting it changes nothing.",
  unreachable: "An effect follows a `stop`, a `win` or an `end_game`, so it never happens.",
  "cut-text": "A text such as `Robot #1` loses its end, which YAML takes for a comment.",
  "hidden-read": "An automa's step or list tests the faces of cards that nobody sees.",
} as const;

export type FaultCode = keyof typeof FAULT_CODES | keyof typeof WARNING_CODES;

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Memo {
  yaml?: unknown;
  /** By their text, and then by how it was read. */
  readonly trees: Map<string, Map<string, unknown>>;
}

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  /** What was parsed in it, where the file will be read again. */
  readonly memo?: Memo | undefined;
  notes?: Notes | undefined;
}

/** A text in the language, which knows where its characters stand in their file. */
export interface Source {
  readonly text: string;
  readonly file: SourceFile;
  /** The text that a mod replaced with this one. */
  readonly replaces?: Source | undefined;
  /** For a key: where a mod took something out of its entry. */
  readonly removal?: Site | undefined;
  spanInFile(span: Span): Span;
}

export interface Site {
  readonly source: Source;
  readonly span: Span;
}

export interface Fault {
  readonly code: FaultCode;
  readonly message: string;
  readonly at: Site;
  readonly hint?: string | undefined;
  /** Where it was found, if it is shown at the change in a mod that caused it. */
  readonly origin?: Site | undefined;
  readonly related?: readonly { readonly message: string; readonly at: Site }[] | undefined;
}

export type Report = (fault: Fault) => void;

/** A text that is a whole file of its own, such as an expression handed to the library. */
export function looseSource(path: string, text: string): Source {
  return { text, file: { path, text }, spanInFile: (span) => span };
}

export function wholeOf(source: Source): Site {
  return { source, span: { start: 0, end: source.text.length } };
}

/** What a card says, before it is laid out. A long one takes several cards. */
export interface Face {
  readonly title: string;
  readonly subtitle: string;
  /** A cost that is a number, for the corner. */
  readonly cost?: string | undefined;
  /** The paragraphs of a section stay on one card if they can. */
  readonly sections: readonly (readonly Paragraph[])[];
  readonly stats: readonly Stat[];
  readonly footer: string;
  /** Faces with the same number have the same colour; one with none is grey. */
  readonly colour?: number | undefined;
}

export interface Paragraph {
  /** A step's or a part's number. */
  readonly marker?: string | undefined;
  /** Opening words, in bold. */
  readonly lead?: string | undefined;
  readonly text: string;
  /** A note stands under the numbered paragraph before it. */
  readonly style?: "heading" | "detail" | "note" | undefined;
}

export interface Stat {
  readonly label: string;
  readonly value: string;
}

export function heading(text: string): Paragraph {
  return { text, style: "heading" };
}

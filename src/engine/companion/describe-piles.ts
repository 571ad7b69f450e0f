import { capitalised } from "../../../dsl/english/words.ts";
import type { Entry } from "../../../dsl/model/vocabulary.ts";
import type { CardView } from "../present/view.ts";
import type { Stage } from "../run/stage.ts";

/** A zone that the app keeps. */
export interface Pile {
  readonly name: string;
  readonly count: number;
  /** Empty where they lie face down. */
  readonly cards: readonly PileCard[];
}

export interface PileCard {
  readonly name: string;
  readonly text: string;
  readonly facts: readonly string[];
  /** Its parts in words, under the names of the fields that hold them. */
  readonly sections: readonly { readonly name: string; readonly lines: readonly string[] }[];
}

export function describePiles({ table, viewer }: Stage): Pile[] {
  const entries = new Map(table.things.map(({ id, entry }) => [id, entry]));
  const describeCard = ({ id, name, text, facts, parts }: CardView): PileCard => {
    const { kind, values } = entries.get(id)!;
    const lines = parts.map(wordsOfPart);
    const sections = [...kind.fields.values()].flatMap((field) => {
      const count = field.parts ? ((values.get(field.id) ?? []) as readonly Entry[]).length : 0;
      return count > 0 ? { name: capitalised(field.name), lines: lines.splice(0, count) } : [];
    });
    return { name, text, facts, sections };
  };
  return viewer.tracked().zones.map(({ name, count, cards }) => ({
    name: capitalised(name),
    count,
    cards: cards.map(describeCard),
  }));
}

/** A part with a single field needs no name for it. */
function wordsOfPart({ text, fields, facts, details: [first] }: CardView): string {
  const lone = Object.keys(fields).length === 1 ? first?.words : undefined;
  return capitalised([text, ...(lone ? [lone] : facts)].filter(Boolean).join(", "));
}

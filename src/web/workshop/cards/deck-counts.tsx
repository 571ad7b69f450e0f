import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  isSame,
  ModDraft,
  spaced,
  textOf,
  valueAt,
  withKey,
  type Written,
  type WrittenMap,
} from "../../../authoring.ts";
import type { Files } from "../../../index.ts";
import { draftOf, useBench } from "../bench.ts";
import { Field } from "../field.tsx";
import { findingsUnder } from "../findings.ts";
import { asMap } from "./form.ts";

interface Pile {
  readonly deck: string;
  readonly zone: string;
  readonly counts: WrittenMap;
}

/** Where players bring decks, a card is played only once it is in one. */
export function DeckCounts({ card, peers }: { card: string; peers: readonly string[] }): VNode | null {
  const bench = useBench();
  const draft = draftOf(bench);
  const piles = pilesOf(draft);
  const [zones] = useState(() => {
    const alike = piles.filter(({ counts }) => [card, ...peers].some((id) => Object.hasOwn(counts, id)));
    return new Set((alike.length > 0 ? alike : piles).map(({ zone }) => zone));
  });
  if (piles.length === 0) return null;
  return (
    <fieldset class="ws-part">
      <legend>Copies in each deck</legend>
      <div class="ws-fields">
        {piles
          .filter(({ zone }) => zones.has(zone))
          .map((pile) => (
            <Field
              key={`${pile.deck} ${pile.zone}`}
              shape="medium"
              label={`${textOf(valueAt(draft.entry("decks", pile.deck), ["name"])) || pile.deck}: ${spaced(pile.zone)}`}
              hint={`${Object.values(pile.counts).reduce((sum: number, count) => sum + Number(count), 0)} in all`}
              findings={findingsUnder(bench.findings, ["decks", pile.deck, "cards", pile.zone, card])}
            >
              {(labels) => (
                <input
                  {...labels}
                  type="number"
                  min={0}
                  placeholder="0"
                  value={textOf(valueAt(pile.counts, [card]))}
                  onInput={({ currentTarget }) =>
                    bench.edit(() => withCount(draft, pile, card, +currentTarget.value || undefined))
                  }
                />
              )}
            </Field>
          ))}
      </div>
    </fieldset>
  );
}

/** The mod once every deck holds as many of a card as it does in `model`. */
export function withDeckCounts(draft: ModDraft, card: string, model: WrittenMap): Files {
  for (const pile of pilesOf(draft)) {
    const count = valueAt(model, ["decks", pile.deck, "cards", pile.zone, card]);
    if (!isSame(count, valueAt(pile.counts, [card])))
      draft = new ModDraft(draft.base, withCount(draft, pile, card, count));
  }
  return draft.files;
}

function pilesOf(draft: ModDraft): Pile[] {
  return draft
    .ids("decks")
    .filter((deck) => draft.applies("decks", deck))
    .flatMap((deck) =>
      Object.entries(asMap(valueAt(draft.entry("decks", deck), ["cards"]))).map(([zone, counts]) => ({
        deck,
        zone,
        counts: asMap(counts),
      })),
    );
}

function withCount(
  draft: ModDraft,
  { deck, zone, counts }: Pile,
  card: string,
  count: Written | undefined,
): Files {
  const entry = asMap(draft.entry("decks", deck));
  const cards = withKey(asMap(entry["cards"]), zone, withKey(counts, card, count));
  return draft.withEntry("decks", deck, { ...entry, cards });
}

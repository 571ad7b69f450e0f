import type { Deck, Entry } from "../../../dsl/model/vocabulary.ts";
import { MAX_CARDS } from "../limits.ts";
import { zonesOf } from "./declare-zones.ts";
import type { Linker } from "./linker.ts";

/** The decks that players bring: for each of a player's zones, how many of each card start there. */
export function linkDecks(linker: Linker): void {
  const { content, vocabulary, faults } = linker;
  const zones = zonesOf(vocabulary.player);
  for (const node of content.members("decks")) {
    let size = 0;
    const cards = node.members("cards").flatMap((pile): Deck["cards"] => {
      const zone = linker.find(pile.key!, "player's zone", zones);
      return [...(pile.map?.values() ?? [])].flatMap((count) => {
        const card: Entry | undefined = count.faulty
          ? undefined
          : linker.find(count.key!, "card", vocabulary.cards);
        if (!card || zone?.type.is !== "zone") return [];
        if (!zone.type.kinds.has(card.kind))
          faults.add("wrong-type", count.key!, `"${zone.id}" does not hold the kind "${card.kind.id}".`);
        size += count.number;
        return [{ card, zone, count: count.number }];
      });
    });
    if (size > MAX_CARDS) faults.add("too-large", node, `A deck may have at most ${MAX_CARDS} cards.`);
    const description = node.get("description")?.text.trim() ?? "";
    vocabulary.decks.set(node.id, {
      id: node.id,
      name: node.get("name")?.text ?? node.id,
      description,
      cards,
    });
  }
}

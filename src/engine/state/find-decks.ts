import type { Deck, Vocabulary } from "../../../dsl/model/vocabulary.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { idFrom } from "../../pipeline/slug.ts";
import { InputError } from "../input-error.ts";

/** A deck for each seat, by id or name; unless told, the game's decks in turn. */
export function findDecks(
  { decks, gameName }: Vocabulary,
  seats: number,
  named?: readonly string[],
): Deck[] | undefined {
  const all = [...decks.values()];
  if (all.length === 0 && !named?.length) return undefined;
  if (!named) return Array.from({ length: seats }, (_, seat) => all[seat % all.length]!);
  if (all.length === 0) throw new InputError(`Players bring no decks to ${gameName}.`);
  if (named.length !== seats)
    throw new InputError(
      `There are ${seats} seats, but ${named.length} ${named.length === 1 ? "deck" : "decks"}.`,
    );
  return named.map((name) => {
    const deck = decks.get(name) ?? all.find((each) => [each.id, idFrom(each.name)].includes(idFrom(name)));
    if (!deck)
      throw new InputError(`${gameName} has no deck called "${name}". ${suggestName(name, decks.keys())}`);
    return deck;
  });
}

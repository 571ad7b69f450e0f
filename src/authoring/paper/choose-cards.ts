import type { Automa } from "../../../dsl/model/automa.ts";
import { kindsOf } from "../../../dsl/model/types.ts";
import type { Entry, Kind, Vocabulary } from "../../../dsl/model/vocabulary.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { InputError } from "../../engine/input-error.ts";
import { findDecks } from "../../engine/state/find-decks.ts";
import type { Rules } from "../../pipeline/rules.ts";
import { idFrom } from "../../pipeline/slug.ts";
import { cardKindsOf, kindCalled } from "../find-kind.ts";
import { cardFace } from "./card-face.ts";
import type { Face } from "./face.ts";
import { automaFaces, gameListFaces } from "./reference-faces.ts";

/** Everything is printed unless `cards`, `kinds`, `decks` or `automas` names a part. Each takes ids or names. */
export interface Selection {
  readonly cards?: readonly string[] | undefined;
  readonly kinds?: readonly string[] | undefined;
  readonly decks?: readonly string[] | undefined;
  /** Whose reference cards to print. */
  readonly automas?: readonly string[] | undefined;
  /** How many sets of the cards that each player starts with; the most who can play unless given. */
  readonly players?: number | undefined;
  /** One of each card, whatever its copies. */
  readonly once?: boolean | undefined;
}

export interface Stack {
  readonly face: Face;
  readonly copies: number;
}

/** The cards kind by kind, and then the reference cards. */
export function chooseCards(rules: Rules, selection: Selection): Stack[] {
  const { vocabulary } = rules;
  const { cards: names = [], kinds = [], decks = [], automas = [] } = selection;
  const isWhole = names.length + kinds.length + decks.length + automas.length === 0;
  const cardKinds = [...cardKindsOf(rules).values()];
  const wanted = kinds.flatMap((name) => [...kindCalled(name, rules).family]);
  const copies = countCopies(rules, selection);
  // Where no zone can hold a kind, its cards are only names for the rules to use.
  const zones = [...vocabulary.kinds.values()].flatMap(({ fields }) =>
    [...fields.values()].filter(({ zone }) => zone),
  );
  const isOnTable = (kind: Kind): boolean =>
    zones.some(({ type }) => kindsOf(type).has(kind)) || !kind.entries.some((card) => card.named);
  const named = new Set(
    names.map(
      (name) =>
        vocabulary.cards.get(name) ?? findNamed(name, [...vocabulary.cards.values()], "card", vocabulary),
    ),
  );
  const ofKinds = cardKinds
    .filter((kind) =>
      kinds.length > 0 ? wanted.includes(kind) : decks.length > 0 || (isWhole && isOnTable(kind)),
    )
    .flatMap(({ entries }) => entries.filter((card) => copies(card) > 0));
  const cards = [...new Set([...named, ...ofKinds])].map((card) => ({
    face: cardFace(card, vocabulary),
    copies: selection.once ? 1 : Math.max(1, copies(card)),
  }));
  const opponents = isWhole
    ? vocabulary.automas
    : automas.map((name) => findNamed(name, vocabulary.automas, "automa", vocabulary));
  const levelsOf = (id: string): Automa[] => vocabulary.automas.filter((automa) => automa.id === id);
  const references = [
    ...[...new Set(opponents.map(({ id }) => id))].flatMap((id) => automaFaces(levelsOf(id), vocabulary)),
    ...(isWhole ? gameListFaces(vocabulary) : []),
  ];
  return [...cards, ...references.map((face) => ({ face, copies: 1 }))];
}

function countCopies(
  rules: Rules,
  { decks = [], players = rules.players.max }: Selection,
): (card: Entry) => number {
  const { vocabulary } = rules;
  const brought = new Map<Entry, number>();
  for (const { cards } of decks.length > 0
    ? findDecks(vocabulary, decks.length, decks)!
    : vocabulary.decks.values())
    for (const { card, count } of cards) brought.set(card, (brought.get(card) ?? 0) + count);
  return (card) => {
    const { copies, named, startsIn } = card;
    if (brought.has(card) || decks.length > 0) return brought.get(card) ?? 0;
    const isEachPlayers = startsIn !== undefined && vocabulary.player.fields.get(startsIn.id) === startsIn;
    return Math.max(copies * (isEachPlayers ? players : 1), named ? 1 : 0);
  };
}

function findNamed<Named extends { readonly id: string; readonly name: string }>(
  typed: string,
  among: readonly Named[],
  noun: string,
  { gameName }: Vocabulary,
): Named {
  const found =
    among.find(({ id }) => id === idFrom(typed)) ?? among.find(({ name }) => idFrom(name) === idFrom(typed));
  if (found) return found;
  const hint = suggestName(typed, new Set(among.map(({ id }) => id))) ?? "It has none.";
  throw new InputError(`${gameName} has no ${noun} called "${typed}". ${hint}`);
}

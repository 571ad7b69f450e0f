import type { Automa } from "../../../dsl/model/automa.ts";
import { createEntry, createKind, partsOf } from "../../../dsl/model/vocabulary.ts";
import type { Entry, Field, Kind, Value, Vocabulary } from "../../../dsl/model/vocabulary.ts";
import { ContentError } from "../../pipeline/diagnostic.ts";
import { siteOfPath } from "../../pipeline/fault-list.ts";
import { MAX_THINGS } from "../limits.ts";
import type { Seating } from "./table.ts";

/** One instance of an entry. While playing it is known by its index among the table's things. */
export interface Thing {
  readonly index: number;
  readonly entry: Entry;
  /** Unique on the table: copies of a card are `id#1`, `id#2`. */
  readonly id: string;
  readonly owner: Thing | undefined;
  readonly whole: Thing | undefined;
  readonly startsIn: Field | undefined;
  readonly parts: Thing[];
}

type Place = readonly [owner: Thing | undefined, zone: Field | undefined];

/**
 * Numbers the things of a match, with 0 for nothing. Resources come first, to index a player's
 * holdings; then the others by role, so that the column of a field ends soon after its last holder.
 */
export function listThings(
  vocabulary: Vocabulary,
  cards: readonly Entry[],
  { automas, decks = [], standIns = 0 }: Seating,
): Thing[] {
  const things: Thing[] = [];
  const weights = new Map<Entry, number>();
  let weight = -standIns;
  const add = (entry: Entry, id = entry.id, owner?: Thing, whole?: Thing, startsIn?: Field): Thing => {
    const thing = { index: things.length, entry, id, owner, whole, startsIn, parts: [] };
    things.push(thing);
    if (!weights.has(entry)) weights.set(entry, 1 + (printedLength(entry) >> 8));
    if ((weight += weights.get(entry)!) > MAX_THINGS)
      throw tooLarge(`${MAX_THINGS} things, parts and long texts included`, vocabulary);
    return thing;
  };
  const addAll = (role: Kind["role"]): void => {
    for (const kind of vocabulary.kinds.values())
      if (kind.role === role) for (const entry of kind.entries) add(entry);
  };

  const blank = createEntry("nothing", "nothing", createKind("nothing", "value"));
  add(blank);
  addAll("resource");
  addAll("game");
  const players = automas.map((_, seat) => add(playerEntry(vocabulary, automas, seat)));
  players.forEach(({ entry }, i) => entry.values.set("next", players[(i + 1) % players.length]!.entry));
  addAll("cell");
  const places = new Map<Entry, Place[]>();
  const placesOf = (card: Entry): Place[] => places.get(card) ?? places.set(card, []).get(card)!;
  for (const [seat, deck] of decks.entries())
    for (const { card, zone, count } of deck.cards)
      for (let i = 0; i < count; i++) placesOf(card).push([players[seat], zone]);
  for (const card of cards) {
    const { copies } = card;
    const zone = copies > 0 ? card.startsIn : undefined;
    if (!zone && places.has(card)) continue;
    const holders = players.filter(({ entry }) => zone && entry.kind.fields.get(zone.id) === zone);
    for (const owner of holders.length > 0 ? holders : [undefined])
      for (let i = 0; i < Math.max(1, copies); i++) placesOf(card).push([owner, zone]);
  }
  const wholes = [...places].flatMap(([card, copies]) =>
    copies.map(([owner, zone], i) =>
      add(card, copies.length > 1 ? `${card.id}#${i + 1}` : card.id, owner, undefined, zone),
    ),
  );
  for (const whole of wholes)
    for (const part of partsOf(whole.entry))
      whole.parts.push(add(part, whole.id + part.id.slice(whole.entry.id.length), undefined, whole));
  addAll("value");
  for (let i = 0; i < standIns; i++) add(blank);
  return things;
}

function printedLength({ name, text = "", values }: Entry): number {
  let length = name.length + text.length;
  for (const value of values.values()) if (typeof value === "string") length += value.length;
  return length;
}

export function tooLarge(limit: string, { gameName }: Vocabulary): ContentError {
  return new ContentError([
    { code: "too-large", message: `A match may have at most ${limit}.`, at: siteOfPath(gameName) },
  ]);
}

function playerEntry(vocabulary: Vocabulary, automas: readonly (Automa | undefined)[], seat: number): Entry {
  const automa = automas[seat];
  const values = new Map<string, Value>([["seat", seat + 1]]);
  if (automa?.level) values.set("level", automa.level);
  const isAlone = automas.filter((other) => other?.name === automa?.name).length === 1;
  const name = automa && isAlone ? automa.name : `${automa?.name ?? "Player"} ${seat + 1}`;
  return {
    id: `player_${seat + 1}`,
    name,
    kind: automa ? vocabulary.automa : vocabulary.player,
    values,
    copies: 1,
    named: false,
  };
}

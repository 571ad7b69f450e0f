import type { Automa } from "../../../dsl/model/automa.ts";
import { createEntry, createKind, partsOf } from "../../../dsl/model/vocabulary.ts";
import type { Entry, Kind, Value, Vocabulary } from "../../../dsl/model/vocabulary.ts";

/** One instance of an entry. While playing it is known by its index among the table's things. */
export interface Thing {
  readonly index: number;
  readonly entry: Entry;
  /** Unique on the table: copies of a card are `id#1`, `id#2`. */
  readonly id: string;
  readonly owner: Thing | undefined;
  readonly whole: Thing | undefined;
  readonly parts: Thing[];
}

/**
 * Numbers the things of a match, with 0 for nothing. Resources come first, to index a player's
 * holdings; then the others by role, so that the column of a field ends soon after its last holder.
 */
export function listThings(
  vocabulary: Vocabulary,
  cards: readonly Entry[],
  automas: readonly (Automa | undefined)[],
  standIns: number,
): Thing[] {
  const things: Thing[] = [];
  const add = (entry: Entry, id = entry.id, owner?: Thing, whole?: Thing): Thing => {
    const thing = { index: things.length, entry, id, owner, whole, parts: [] };
    things.push(thing);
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
  const wholes = cards.flatMap((card) => {
    const { startsIn, copies } = card;
    const holders = players.filter(
      ({ entry }) => copies > 0 && startsIn && entry.kind.fields.get(startsIn.id) === startsIn,
    );
    const owners = (holders.length > 0 ? holders : [undefined]).flatMap((owner) =>
      Array.from({ length: Math.max(1, copies) }, () => owner),
    );
    return owners.map((owner, i) => add(card, owners.length > 1 ? `${card.id}#${i + 1}` : card.id, owner));
  });
  for (const whole of wholes)
    for (const part of partsOf(whole.entry))
      whole.parts.push(add(part, whole.id + part.id.slice(whole.entry.id.length), undefined, whole));
  addAll("value");
  for (let i = 0; i < standIns; i++) add(blank);
  return things;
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

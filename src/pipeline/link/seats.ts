import type { Automa } from "../../../dsl/model/automa.ts";
import type { Vocabulary } from "../../../dsl/model/vocabulary.ts";

/** Seats whose choices come from outside the rules. */
const OUTSIDE_SEATS: readonly string[] = ["human", "random"];

/**
 * Every way to name a seat, with its automa if it is one: `automa`, `automa:ID`, `automa:ID:LEVEL`, and
 * `automa:LEVEL` for the default automa.
 */
export function seatsOf({ automas }: Vocabulary): Map<string, Automa | undefined> {
  const seats = new Map<string, Automa | undefined>(OUTSIDE_SEATS.map((seat) => [seat, undefined]));
  const add = (name: string, automa: Automa): unknown => seats.has(name) || seats.set(name, automa);
  for (const automa of automas) for (const name of ["automa", `automa:${automa.id}`]) add(name, automa);
  for (const automa of automas) {
    if (automa.level && automa.id === automas[0]!.id) add(`automa:${automa.level.id}`, automa);
    if (automa.level) add(fullSeatName(automa), automa);
  }
  return seats;
}

export function fullSeatName({ id, level }: Automa): string {
  return level ? `automa:${id}:${level.id}` : `automa:${id}`;
}

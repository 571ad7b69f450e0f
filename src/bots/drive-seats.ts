import { InputError } from "../engine/input-error.ts";
import { DEFAULT_MAX_DECISIONS } from "../engine/limits.ts";
import type { Match } from "../engine/match.ts";
import type { Pending } from "../engine/present/list-choices.ts";
import type { View } from "../engine/present/view.ts";
import type { Result } from "../engine/run/stage.ts";
import { botChoice } from "./share-match.ts";

/** All that a seat may know when it must choose. */
export interface Turn extends Pending {
  view(): View;
  log(): string[];
}

/** The host's own code in a seat. It gives the id of a choice. */
export type Driver = (turn: Turn) => string | Promise<string>;

/** Plays on, with `drivers` by seat and the bots in theirs. Gives the result, or null once a seat with neither must choose. */
export async function driveSeats(
  match: Match,
  drivers: Readonly<Record<number, Driver | undefined>> = {},
): Promise<Result | null> {
  for (let left = DEFAULT_MAX_DECISIONS; match.pending; left--) {
    if (left === 0)
      throw new InputError(`The game has not ended after ${DEFAULT_MAX_DECISIONS} more decisions.`);
    const { player } = match.pending;
    const turn = { ...match.pending, view: () => match.view(player), log: () => match.log(player) };
    const id = await (drivers[player] ? drivers[player](turn) : botChoice(match));
    if (id === undefined && !drivers[player]) return null;
    match.choose(id!);
  }
  return match.result;
}

import type { Site } from "../../../dsl/fault.ts";
import type { Term } from "../../../dsl/model/program.ts";
import { thingOf } from "../../../dsl/model/types.ts";
import type { Table } from "../state/table.ts";

/** The automa that a companion guides, which sits first. */
export function guidedPlayer({ players, rules }: Table, at: Site): Term {
  return { op: "constant", value: players[0]!.index, type: thingOf(rules.vocabulary.player), at };
}

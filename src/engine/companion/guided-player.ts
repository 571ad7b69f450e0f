import type { Site } from "../../../dsl/fault.ts";
import type { Term } from "../../../dsl/model/program.ts";
import { thingOf } from "../../../dsl/model/types.ts";
import type { Table } from "../state/table.ts";

/** The automa that a companion guides, which sits first. */
export function guidedPlayer({ firstPlayer, rules }: Table, at: Site): Term {
  return { op: "constant", value: firstPlayer, type: thingOf(rules.vocabulary.player), at };
}

import { kindsOf } from "../../../dsl/model/types.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { readPlainValue } from "../../pipeline/link/link-options.ts";
import { InputError } from "../input-error.ts";
import type { Table } from "../state/table.ts";

/** Where and what `FIELD=VALUE` writes. Counters are the tracked numbers, flags and members of enums. */
export function readCorrection(text: string, table: Table): { address: number; value: number } {
  const [, written = "", typed = ""] = /^(.*?)=(.*)$/s.exec(text) ?? [];
  const name = written.trim().toLowerCase().replaceAll(" ", "_");
  const counters = [table.players[0]!, table.game].flatMap((holder) =>
    [...holder.entry.kind.fields.values()]
      .filter(
        ({ tracked, changes, type }) =>
          tracked &&
          changes &&
          (type.is === "number" || type.is === "flag" || [...kindsOf(type)][0]?.role === "value"),
      )
      .map((field) => ({ holder, field })),
  );
  const counter = counters.find(
    ({ field }) => field.id === name || field.name.toLowerCase() === written.trim().toLowerCase(),
  );
  if (!counter)
    throw new InputError(
      `There is no counter called "${written}". ${
        suggestName(
          name,
          counters.map(({ field }) => field.id),
        ) ?? "This automa has none."
      }`,
    );
  const { holder, field } = counter;
  const { value, wanted } = readPlainValue(typed, field.type);
  if (value === undefined) throw new InputError(`"${field.id}" must be ${wanted}.`);
  return { address: table.column(field.id).address + holder.index, value: table.encode(value) };
}

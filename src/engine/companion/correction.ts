import type { Field } from "../../../dsl/model/vocabulary.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { InputError } from "../input-error.ts";
import type { Thing } from "../state/list-things.ts";
import type { Table } from "../state/table.ts";
import { isPlain, readFieldValue } from "./describe-field.ts";

/** The fields that the app keeps, of the game and then of the automa. */
export function trackedFields(table: Table): { holder: Thing; field: Field }[] {
  return [table.game, table.players[0]!].flatMap((holder) =>
    [...holder.entry.kind.fields.values()].flatMap((field) => (field.tracked ? { holder, field } : [])),
  );
}

export function isCorrectable({ changes, type }: Field): boolean {
  return changes && isPlain(type);
}

/** Where and what `FIELD=VALUE` writes. */
export function readCorrection(text: string, table: Table): { address: number; value: number } {
  const [, written = "", typed = ""] = /^(.*?)=(.*)$/s.exec(text) ?? [];
  const name = written.trim().toLowerCase().replaceAll(" ", "_");
  const counters = trackedFields(table).filter(({ field }) => isCorrectable(field));
  const counter =
    counters.find(({ field }) => field.id === name) ??
    counters.find(({ field }) => field.name.toLowerCase() === written.trim().toLowerCase());
  if (!counter) {
    const ids = counters.map(({ field }) => field.id);
    throw new InputError(
      `There is no counter called "${written}". ${suggestName(name, ids) ?? "This automa has none."}`,
    );
  }
  const { holder, field } = counter;
  return {
    address: table.column(field.id).address + holder.index,
    value: readFieldValue(typed, field, table),
  };
}

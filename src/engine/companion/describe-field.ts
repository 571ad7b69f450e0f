import { capitalised, nounOf } from "../../../dsl/english/words.ts";
import { DIRECTIONS, ROW_HEIGHT } from "../../../dsl/model/grid.ts";
import { kindsOf, type Type } from "../../../dsl/model/types.ts";
import { typeOfField, type Field, type Vocabulary } from "../../../dsl/model/vocabulary.ts";
import { readPlainValue } from "../../pipeline/link/link-options.ts";
import { InputError } from "../input-error.ts";
import type { Table } from "../state/table.ts";

export type FieldValue = number | boolean | string;

export interface Answer {
  readonly id: string;
  readonly label: string;
  /** For a direction: where it points, clockwise from the top of the map. */
  readonly degrees?: number | undefined;
}

/** A field whose value a person can enter. */
export interface FieldView {
  readonly id: string;
  readonly name: string;
  readonly type: "number" | "flag" | "text" | "one of";
  /** The members of its enum. */
  readonly members: readonly Answer[];
  readonly min: number | null;
  readonly max: number | null;
}

/** A number, a flag or a member of an enum. */
export function isPlain(type: Type): boolean {
  const isEnum = type.is === "thing" && [...type.kinds][0]?.role === "value";
  return isEnum || type.is === "number" || type.is === "flag";
}

export function describeField(field: Field, vocabulary: Vocabulary): FieldView {
  const type = typeOfField(field);
  const members = [...kindsOf(type)].flatMap(({ entries }) => entries);
  return {
    id: field.id,
    name: capitalised(nounOf(field)),
    type: type.is === "number" || type.is === "flag" || type.is === "text" ? type.is : "one of",
    members: members.map(({ id, name }) => ({ id, label: capitalised(name), ...bearingOf(id, vocabulary) })),
    min: field.min ?? null,
    max: field.max ?? null,
  };
}

/** Empty unless the id is a direction's. */
export function bearingOf(id: string, { grids: [grid] }: Vocabulary): Pick<Answer, "degrees"> {
  const step = grid && DIRECTIONS[grid.shape].find((direction) => direction.id === id);
  if (!step) return {};
  const radians = Math.atan2(step.x, step.y * ROW_HEIGHT[grid.shape]);
  return { degrees: (Math.round((radians * 180) / Math.PI) + 360) % 360 };
}

/** A plain field's value as a person typed it, as the machine holds it. */
export function readFieldValue(typed: string, field: Field, table: Table): number {
  const { value, wanted } = readPlainValue(typed, typeOfField(field));
  const { id, min = -Infinity, max = Infinity } = field;
  if (value === undefined) throw new InputError(`"${id}" must be ${wanted}.`);
  if (typeof value === "number" && (value < min || value > max))
    throw new InputError(`"${id}" must be ${value < min ? `at least ${min}` : `at most ${max}`}.`);
  return table.encode(value);
}

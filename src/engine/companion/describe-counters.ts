import { typeOfField } from "../../../dsl/model/vocabulary.ts";
import type { Stage } from "../run/stage.ts";
import { isCorrectable, trackedFields } from "./correction.ts";
import { describeField, isPlain, type FieldValue, type FieldView } from "./describe-field.ts";

/** A number, flag or member of an enum that the app keeps and shows. */
export interface Counter extends FieldView {
  /** Null for an enum that is not set. */
  readonly value: FieldValue | null;
  /** False where it follows from others, or never changes. */
  readonly canCorrect: boolean;
}

export function describeCounters({ table, viewer }: Stage): Counter[] {
  const { fields } = viewer.tracked();
  return trackedFields(table)
    .filter(({ field }) => field.shown && isPlain(typeOfField(field)))
    .map(({ field }) => ({
      ...describeField(field, table.rules.vocabulary),
      value: fields[field.id] as FieldValue | null,
      canCorrect: isCorrectable(field),
    }));
}

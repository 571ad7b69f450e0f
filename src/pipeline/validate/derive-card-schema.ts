import type { Type } from "../../../dsl/model/types.ts";
import type { Field, Kind } from "../../../dsl/model/vocabulary.ts";
import schema from "../../../schemas/content.schema.json" with { type: "json" };
import { MAX_CARDS } from "../limits.ts";
import type { Schema } from "./find-violations.ts";

const { text, flag, integer } = schema.definitions as Record<"text" | "flag" | "integer", Schema>;

const KEYS_OF_ALL = { name: text, text };
const KEYS_OF_CARDS = {
  kind: text,
  copies: { ...integer, minimum: 0, maximum: MAX_CARDS },
  starts_in: text,
  script: text,
};

/** Keys that no field may take as its id. */
export const CARD_KEYS: readonly string[] = [
  "id",
  "remove",
  "edit",
  ...Object.keys({ ...KEYS_OF_ALL, ...KEYS_OF_CARDS }),
];

export function printedFields(kind: Kind): Field[] {
  return [...kind.fields.values()].filter(({ access }) => access !== "engine");
}

/** The JSON Schema of one entry of a kind. */
export function deriveCardSchema(kind: Kind): Schema {
  const fields = printedFields(kind);
  return {
    type: "object",
    additionalProperties: false,
    required: fields.flatMap(({ id, required }) => (required ? id : [])),
    properties: {
      ...(kind.role === "card" ? KEYS_OF_CARDS : {}),
      ...KEYS_OF_ALL,
      ...Object.fromEntries(fields.map((field) => [field.id, deriveFieldSchema(field)])),
    },
  };
}

export function deriveFieldSchema({ type, parts, min, max }: Field): Schema {
  if (type.is === "number")
    return { ...integer, minimum: min ?? integer.minimum, maximum: max ?? integer.maximum };
  if (type.is !== "list") return schemaOf(type);
  const size = {
    ...(min === undefined ? {} : { minItems: min }),
    ...(max === undefined ? {} : { maxItems: max }),
  };
  if (parts) {
    // A part may be written as the bare value of its first field.
    const [first] = printedFields(parts);
    const short = first && first.type.is !== "list" ? deriveFieldSchema(first) : {};
    const types = ["object" as const, short.type ?? []].flat();
    return { type: "array", ...size, items: { ...short, ...deriveCardSchema(parts), type: types } };
  }
  const item = schemaOf(type.item);
  // One value stands for a list of one, unless that would be too few.
  return (min ?? 0) > 1
    ? { type: "array", ...size, items: item }
    : { ...item, type: ["array" as const, item.type ?? []].flat(), ...size, items: item };
}

function schemaOf(type: Type): Schema {
  return type.is === "number" ? integer : type.is === "flag" ? flag : type.is === "unknown" ? {} : text;
}

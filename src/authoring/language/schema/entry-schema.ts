import { capitalised } from "../../../../dsl/english/words.ts";
import { wholeOf } from "../../../../dsl/fault.ts";
import { describeType, itemOf, kindsOf } from "../../../../dsl/model/types.ts";
import type { Field, Kind } from "../../../../dsl/model/vocabulary.ts";
import { declarationOf } from "../../../pipeline/link/declare-fields.ts";
import { deriveCardSchema, printedFields } from "../../../pipeline/validate/derive-card-schema.ts";
import type { Schema } from "../../../pipeline/validate/find-violations.ts";
import { commentAbove } from "../describe-meaning.ts";

export const BUILTIN_KEYS: Readonly<Record<string, string>> = {
  kind: "Its kind, which gives its other keys.",
  name: "The name that players read.",
  text: "Rules text that replaces the generated one.",
  copies: "How many there are; 1 unless given.",
  starts_in: "The zone where it begins, if not that of its kind.",
  script: "The code of a script, which gives the keys that this lacks.",
  owner: "The player whose it is, which only effects set.",
  plural: "How several are worded.",
  pays_for: "The resources that this one can stand in for.",
};

const EXAMPLES: Readonly<Record<string, string>> = {
  bundle: "Amounts of resources, such as 2 wood + 1 stone.",
  effect: "An effect, written in the language.",
  trigger: "When it responds: before, after, instead of or never, then a verb, then perhaps where CONDITION.",
  modifier: "What it changes for as long as it is in play.",
};

/** The schema by which an entry of a kind is validated, with descriptions and the members of enums. */
export function entrySchema(kind: Kind): Schema {
  const schema = deriveCardSchema(kind);
  const fields = new Map(printedFields(kind).map((field) => [field.id, field]));
  const properties = Object.entries(schema.properties as Record<string, Schema>).map(([key, plain]) => {
    const field = fields.get(key);
    const description =
      Object.hasOwn(BUILTIN_KEYS, key) && !(field && declarationOf(field))
        ? BUILTIN_KEYS[key]
        : describeField(field!);
    return [key, { ...(field ? withMembers(plain, field) : plain), description }];
  });
  return { ...schema, properties: Object.fromEntries(properties) };
}

function describeField(field: Field): string {
  const node = declarationOf(field)!;
  const { type, holds, parts } = field;
  const shape = parts
    ? `A list of its parts, each ${describeType(itemOf(type)!)}.`
    : (EXAMPLES[holds ?? type.is] ?? `${capitalised(describeType(type))}.`);
  const usual = node.get("default");
  return [commentAbove(wholeOf(node.key!)), shape, usual?.isScalar && `Unless given: ${usual.text.trim()}.`]
    .filter(Boolean)
    .join(" ");
}

function withMembers(schema: Schema, { type, parts }: Field): Schema {
  const items = schema.items as Schema | undefined;
  if (parts) return { ...schema, items: { ...items, properties: entrySchema(parts).properties! } };
  const kinds = [...kindsOf(type)];
  if (kinds.length === 0 || kinds.some(({ role }) => role !== "value")) return schema;
  const members = { enum: [...kinds.flatMap(({ entries }) => entries.map(({ id }) => id)), "nothing"] };
  return items ? { ...schema, items: members, if: { type: "array" }, else: members } : members;
}

import type { Schema } from "../../../pipeline/validate/find-violations.ts";
import { EDITS, REMOVE } from "./edit-schema.ts";
import { resolved } from "./schema-at.ts";

type Form = "whole" | "change";

/**
 * Widens a schema to what a file may hold before merging. A key may have no value unless it is required.
 * As a `change`, nothing is required, anything may be removed and a list may be edited.
 */
export function loosen(schema: Schema, form: Form): Schema {
  const { $ref, description, required = [], ...rest } = schema;
  const described = description === undefined ? {} : { description };
  if ($ref && !$ref.startsWith("#/definitions/")) return loosen(resolved(schema), form);
  // Draft 7 ignores whatever stands beside a `$ref`.
  if ($ref)
    return {
      ...described,
      allOf: [{ $ref: form === "change" ? $ref.replace(/[^/]+$/, "change.$&") : $ref }],
    };
  const loose: Schema = { ...described, ...rest };
  const types = [schema.type ?? []].flat();
  const inner = (part: Schema): Schema => loosen(part, form);
  if (schema.properties)
    loose.properties = Object.fromEntries(
      Object.entries(schema.properties as Record<string, Schema>).map(([key, part]) => [key, inner(part)]),
    );
  if (typeof schema.additionalProperties === "object")
    loose.additionalProperties = inner(schema.additionalProperties);
  // A list is replaced as a whole, so its items are whole too.
  if (schema.items) loose.items = loosen(schema.items as Schema, "whole");
  if (schema.else) loose.else = inner(schema.else);
  if (form === "whole" && required.length > 0) return { ...loose, required };
  if (types.length > 0) loose.type = [...types, "null"];
  if (schema.enum) loose.enum = [...schema.enum, null];
  if (form === "whole") return loose;

  const changes = { remove: REMOVE, ...(types.includes("array") && { edit: EDITS }) };
  if (schema.enum) {
    const { enum: members, ...others } = loose;
    const removal = { properties: changes, additionalProperties: false, minProperties: 1 };
    return { ...others, ...removal, if: { type: "object" }, else: { enum: members! } };
  }
  if (types.length === 0) return loose;
  if (!types.includes("object"))
    return {
      ...loose,
      type: [...types, "null", "object"],
      properties: changes,
      additionalProperties: false,
      minProperties: 1,
    };
  return { ...loose, properties: { ...changes, ...loose.properties } };
}

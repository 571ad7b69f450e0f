import fixed from "../../../../schemas/content.schema.json" with { type: "json" };
import type { Kind } from "../../../../dsl/model/vocabulary.ts";
import type { Linker } from "../../../pipeline/link/linker.ts";
import { referredTo, type Schema } from "../../../pipeline/validate/find-violations.ts";
import { EDITS } from "./edit-schema.ts";
import { entrySchema } from "./entry-schema.ts";

export const FIXED = fixed as Schema;

/** The sections whose entries take their keys from their kind. */
export const CARD_SECTIONS: readonly string[] = ["cards", "spots", "fixtures", "scripts"];

export function resolved({ $ref, ...own }: Schema): Schema {
  return $ref ? { ...referredTo($ref, FIXED), ...own } : own;
}

/** The schema of the value that some keys lead to. An item of a list has no key. */
export function schemaAt(
  keys: readonly (string | undefined)[],
  linker: Linker | undefined,
): Schema | undefined {
  let schema = FIXED;
  for (const [i, key] of keys.entries()) {
    const properties: Record<string, Schema> = (schema.properties as Record<string, Schema>) ?? {};
    const inner =
      key === undefined
        ? schema.items
        : Object.hasOwn(properties, key)
          ? properties[key]
          : key === "edit" && schema.items
            ? EDITS
            : schema.additionalProperties;
    if (typeof inner !== "object") return undefined;
    const kind = linker && kindAt(keys.slice(0, i + 1), linker);
    schema = kind ? entrySchema(kind) : resolved(inner as Schema);
  }
  return schema;
}

/** The kind of the entry that some keys lead to. */
export function kindAt(
  keys: readonly (string | undefined)[],
  { content, vocabulary }: Linker,
): Kind | undefined {
  const [section = "", id = "", key] = keys;
  const entry = content.get(section)?.map?.get(id);
  const named = (name: string | undefined): Kind | undefined => vocabulary.kinds.get(name ?? "");
  if (keys.length === 4 && section === "grids" && key === "legend") return named(entry?.get("cells")?.text);
  if (keys.length !== 2) return undefined;
  if (section === "resources") return vocabulary.resource;
  const usual = section === "spots" ? "spot" : undefined;
  return CARD_SECTIONS.includes(section) ? named(entry?.get("kind")?.text ?? usual) : undefined;
}

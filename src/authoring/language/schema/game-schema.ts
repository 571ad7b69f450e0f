import type { Kind } from "../../../../dsl/model/vocabulary.ts";
import { linkSources } from "../../../pipeline/build-rules.ts";
import { FaultList } from "../../../pipeline/fault-list.ts";
import type { Linker } from "../../../pipeline/link/linker.ts";
import type { Schema } from "../../../pipeline/validate/find-violations.ts";
import { sourcesOf, type Project } from "../check-game.ts";
import { BUILTIN_KEYS, entrySchema } from "./entry-schema.ts";
import { loosen } from "./loosen-schema.ts";
import { CARD_SECTIONS, FIXED, kindAt } from "./schema-at.ts";

const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** JSON Schema's `if`, `then` and `else`. */
function when(condition: Schema, holds: Schema, otherwise?: Schema): Schema {
  // oxlint-disable-next-line unicorn/no-thenable
  return { if: condition, then: holds, ...(otherwise && { else: otherwise }) };
}

/**
 * The JSON Schema (draft 7) of any one file of a game or of a mod for it. As in a mod, an entry with a
 * new id must be complete, and one that the game has may be given in part. Throws if the game has errors.
 */
export function gameSchema(project: Project): Record<string, unknown> {
  const faults = new FaultList();
  const { linker } = linkSources(sourcesOf(project), false, faults);
  faults.throwIfAny();
  const definitions: Record<string, Schema> = {};
  /** Defines the whole form of something and, beside it, the form of a change to it. */
  const define = (name: string, schema: Schema): void => {
    definitions[name] = loosen(schema, "whole");
    definitions[`change.${name}`] = loosen(schema, "change");
  };
  for (const [name, schema] of Object.entries<Schema>(FIXED.definitions)) define(name, schema);
  const kinds = [...linker.vocabulary.kinds.values()].filter(
    ({ role }) => role === "card" || role === "resource",
  );
  for (const kind of kinds) define(`kind.${kind.id}`, { ...entrySchema(kind), title: kind.name });

  const sections = Object.entries(FIXED.properties as Record<string, Schema>).map(([id, section]) => {
    const entry = section.additionalProperties;
    // Each of the game's files may give some of the keys of `game`.
    if (typeof entry !== "object") return [id, loosen(section, id === "mod" ? "whole" : "change")];
    define(`entry.${id}`, entry);
    if (CARD_SECTIONS.includes(id))
      definitions[`entry.${id}`] = newCardSchema(id, definitions[`entry.${id}`]!, kinds);
    const known = [...(linker.content.get(id)?.map?.keys() ?? [])].map((key) => [
      key,
      changeSchema(id, key, linker),
    ]);
    return [
      id,
      {
        ...section,
        type: ["object", "null"],
        properties: Object.fromEntries(known),
        additionalProperties: ref(
          id === "resources" ? "kind.resource" : APART.includes(id) ? `change.entry.${id}` : `entry.${id}`,
        ),
      },
    ];
  });
  return {
    ...FIXED,
    title: linker.vocabulary.gameName,
    description: `One file of ${linker.vocabulary.gameName}, or of a mod for it.`,
    properties: Object.fromEntries(sections),
    definitions,
  };
}

/** The schema is made without the game's scenarios, any of which a mod may change. */
const APART: readonly string[] = ["scenarios"];

function changeSchema(section: string, id: string, linker: Linker): Schema {
  const kind = kindAt([section, id], linker);
  if (!kind) return ref(`change.entry.${section}`);
  if (kind.role !== "card") return ref(`change.kind.${kind.id}`);
  const isOfAnotherKind = {
    type: "object",
    required: ["kind"],
    properties: { kind: { not: { const: kind.id } } },
  } satisfies Schema;
  return when(isOfAnotherKind, ref(`change.entry.${section}`), ref(`change.kind.${kind.id}`));
}

function newCardSchema(section: string, { required = [], ...common }: Schema, all: readonly Kind[]): Schema {
  const kinds = all.filter(({ role }) => role === "card");
  const hasScript: Schema = { type: "object", required: ["script"] };
  const byKind = kinds.map(({ id }) => {
    const isUsual = section === "spots" && id === "spot";
    const isOfKind: Schema = {
      type: "object",
      required: isUsual ? [] : ["kind"],
      properties: { kind: { const: id } },
    };
    // A card and its script are complete only together.
    const [whole, part] = [ref(`kind.${id}`), ref(`change.kind.${id}`)];
    return when(isOfKind, section === "scripts" ? part : when(hasScript, part, whole));
  });
  const kind = { description: BUILTIN_KEYS.kind, enum: kinds.map(({ id }) => id) };
  return {
    ...common,
    properties: { ...common.properties, ...(kinds.length > 0 && { kind }) },
    allOf: [{ if: hasScript, else: { required } }, ...byKind],
  };
}

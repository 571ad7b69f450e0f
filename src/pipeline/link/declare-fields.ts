import { subjectOf } from "../../../dsl/check/scope.ts";
import { spaced } from "../../../dsl/english/words.ts";
import { EFFECT, listOf, NUMBER, TEXT, thingOf, UNKNOWN, type Type } from "../../../dsl/model/types.ts";
import { kindsWithRole, type Field, type Kind } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../read/node.ts";
import { CARD_KEYS } from "../validate/derive-card-schema.ts";
import { assignRole } from "./declare-kinds.ts";
import type { Linker } from "./linker.ts";
import { readType } from "./read-type.ts";

const declarations = new WeakMap<Field, Node>();

export function createField(id: string, type: Type, details: Partial<Field> = {}): Field {
  return { id, name: spaced(id), type, access: "engine", shown: false, changes: false, ...details };
}

/** The YAML that declared a field; built-in ones have none. */
export function declarationOf(field: Field): Node | undefined {
  return declarations.get(field);
}

/** Gives a field to a kind and to all that extend it. */
export function addField(kind: Kind, field: Field, node: Node, linker: Linker): void {
  const key = node.key!;
  if (CARD_KEYS.includes(field.id))
    return linker.faults.add(
      "bad-id",
      key,
      `"${field.id}" has a meaning of its own on every card, so it cannot be declared.`,
    );
  const isGlobal = kind.role === "game";
  if (!(isGlobal ? linker.claimGlobal(key) : linker.isSayable(key))) return;
  declarations.set(field, node);
  if (kind === linker.vocabulary.automa) field.tracked = true;
  for (const member of kind.family) {
    const first = member.fields.get(field.id);
    if (first) return linker.faults.duplicate(key, declarations.get(first)!.key!);
    member.fields.set(field.id, field);
  }
}

export function declareFields(linker: Linker): void {
  for (const node of linker.content.members("kinds")) {
    const kind = linker.vocabulary.kinds.get(node.id)!;
    for (const field of node.members("fields"))
      addField(kind, readStoredField(field, kind, linker), field, linker);
    for (const field of node.members("derived")) {
      const derived = linker.addRule({
        id: field.id,
        sort: "expression",
        sources: { main: field.main("is") },
        me: linker.actingPlayer(),
        subject: subjectOf(thingOf(kind)),
      });
      const details = {
        derived,
        name: field.get("name")?.text ?? spaced(field.id),
        shown: field.get("show")?.flag ?? false,
      };
      addField(kind, createField(field.id, UNKNOWN, details), field, linker);
    }
  }
}

function readStoredField(node: Node, kind: Kind, linker: Linker): Field {
  const written = node.main("type");
  const holds = (["trigger", "modifier"] as const).find((sort) => sort === written?.text);
  let { type, parts } =
    written && !holds ? readType(written, linker) : { type: holds ? EFFECT : UNKNOWN, parts: undefined };
  if (holds && ["game", "player", "resource"].includes(kind.role))
    linker.faults.add("wrong-value", written!, `Only cards and their parts have a ${holds}.`);
  if (node.get("anywhere") && holds !== "modifier")
    linker.faults.add("wrong-value", node.get("anywhere")!.key!, 'Only a modifier can work "anywhere".');
  if (type.is === "zone")
    linker.faults.add(
      "wrong-value",
      written!,
      'Zones are declared under "zones".',
      `Give it "per: ${kind.id}".`,
    );
  if (
    parts &&
    (kind.role !== "card" || parts === kind || [...parts.fields.values()].some((field) => field.parts))
  ) {
    linker.faults.add("wrong-value", written!, "Only cards have parts, and parts have none of their own.");
    [type, parts] = [UNKNOWN, undefined];
  }
  if (parts && !assignRole(parts, "part", written!, linker)) [type, parts] = [UNKNOWN, undefined];
  return createField(node.id, type, {
    name: node.get("name")?.text ?? spaced(node.id),
    access: "open",
    holds,
    worksAnywhere: node.get("anywhere")?.flag,
    parts,
    required: node.get("required")?.flag,
    min: node.get("min")?.number,
    max: node.get("max")?.number,
    shown: node.get("show")?.flag ?? true,
  });
}

/** The fields that things have by their role, once roles are settled. */
export function addBuiltinFields(linker: Linker): void {
  const { vocabulary } = linker;
  const player = thingOf(vocabulary.player);
  const everyThing = [createField("id", TEXT), createField("name", TEXT)];
  const fieldsByRole: Record<Kind["role"], Field[]> = {
    game: [],
    value: everyThing,
    player: [...everyThing, createField("seat", NUMBER), createField("next", player)],
    cell: [...everyThing, createField("column", NUMBER), createField("row", NUMBER)],
    part: [...everyThing, createField("position", NUMBER)],
    resource: [
      ...everyThing,
      createField("plural", TEXT, { access: "printed" }),
      createField("pays_for", listOf(thingOf(vocabulary.resource)), { access: "printed" }),
    ],
    card: [
      ...everyThing,
      createField("owner", player, { access: "open" }),
      createField("zone", { is: "zone", kinds: kindsWithRole(vocabulary, "card") }, { changes: true }),
    ],
  };
  for (const kind of vocabulary.kinds.values()) {
    const wholes = [...vocabulary.kinds.values()].filter(({ fields }) =>
      [...fields.values()].some(({ parts }) => parts === kind),
    );
    const whole = kind.role === "part" ? [createField("whole", { is: "thing", kinds: new Set(wholes) })] : [];
    const levels = kind === vocabulary.automa ? vocabulary.kinds.get("level") : undefined;
    const level = levels?.role === "value" ? [createField("level", thingOf(levels))] : [];
    for (const field of [...fieldsByRole[kind.role], ...whole, ...level]) {
      const own = kind.fields.get(field.id);
      if (own)
        linker.faults.add(
          "duplicate",
          declarations.get(own)!.key!,
          `Every ${kind.role} already has "${field.id}".`,
        );
      kind.fields.set(field.id, field);
    }
  }
}

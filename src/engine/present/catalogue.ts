// What a game is made of, as read-only plain data.
import { titleOf } from "../../../dsl/english/words.ts";
import { broadestKinds, kindsOf, typeName, type Type } from "../../../dsl/model/types.ts";
import { typeOfField, type Field, type Kind, type Option, type Rule } from "../../../dsl/model/vocabulary.ts";
import { wordsOf } from "../companion/describe-list.ts";
import { printedValue } from "./plain-value.ts";
import type { PlainValue } from "./view.ts";

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface KindInfo extends Named {
  readonly role: Kind["role"];
  readonly extends: string | null;
  readonly fields: readonly FieldInfo[];
  /** Its cards, resources or enum members. */
  readonly members: readonly Named[];
}

export interface FieldInfo extends Named {
  /** As it is declared: `number`, `list of suit`, `parts of tier`, `trigger`. */
  readonly type: string;
  /** Whether a card may give it a value; false for derived fields and zones. */
  readonly printed: boolean;
  readonly required: boolean;
  readonly shown: boolean;
  /** Some effect sets it. */
  readonly changes: boolean;
  readonly default: PlainValue;
  readonly min: number | null;
  readonly max: number | null;
  /** The enum members, resources or cards that it may name. */
  readonly values: readonly Named[];
  /** The kind of its parts. */
  readonly parts: string | null;
}

export interface ListInfo extends Named {
  readonly among: string | null;
  readonly parameters: readonly string[];
  /** A list that it chains to with `then` is its last criterion, whose `uses` names that list. */
  readonly criteria: readonly {
    readonly rule: string;
    readonly words: string;
    readonly uses: string | null;
  }[];
}

export interface OptionInfo {
  readonly id: string;
  readonly description: string;
  readonly default: boolean | number | string;
  /** The members of its enum, if it has one. */
  readonly values: readonly Named[];
}

export function catalogueKind(kind: Kind): KindInfo {
  const { id, name, role, parent, fields } = kind;
  return {
    id,
    name,
    role,
    extends: parent?.id ?? null,
    fields: [...fields.values()].map(catalogueField),
    members: membersOf(kind),
  };
}

function catalogueField(field: Field): FieldInfo {
  const { id, name, parts, holds, access, shown, changes } = field;
  const type = typeOfField(field);
  const printed = access !== "engine";
  return {
    id,
    name,
    type: holds ?? (parts ? `parts of ${parts.id}` : declaredName(type)),
    printed,
    required: field.required ?? false,
    shown,
    changes,
    default: printed ? printedValue(field.default, field, type) : null,
    min: field.min ?? null,
    max: field.max ?? null,
    values: printed && !parts ? valuesOf(type) : [],
    parts: parts?.id ?? null,
  };
}

function declaredName(type: Type): string {
  if (type.is === "list") return `list of ${declaredName(type.item)}`;
  return type.is === "thing" || type.is === "zone" ? typeName(type) : type.is;
}

export function catalogueList(list: Rule): ListInfo {
  const { id, subject, parameters, ranking } = list;
  return {
    id,
    name: titleOf(list),
    among: subject ? (broadestKinds(kindsOf(subject.type))[0]?.id ?? subject.type.is) : null,
    parameters: parameters.map(({ variable }) => variable.name),
    criteria: ranking!.criteria.map((criterion) => {
      const { rule, test } = criterion;
      const uses = test.sort === "use" && test.list.op === "priority" ? test.list.rule.id : null;
      return { rule, words: wordsOf(criterion), uses };
    }),
  };
}

export function catalogueOption({ id, description, type, default: value }: Option): OptionInfo {
  const plain = typeof value === "object" ? (value as Named).id : type.is === "flag" ? Boolean(value) : value;
  return { id, description, default: plain, values: valuesOf(type) };
}

function valuesOf(type: Type): Named[] {
  return [...kindsOf(type)].flatMap(membersOf);
}

function membersOf({ entries }: Kind): Named[] {
  return entries.map(({ id, name }) => ({ id, name }));
}

import type { Kind } from "./vocabulary.ts";

export type Kinds = ReadonlySet<Kind>;

export type Type =
  | { readonly is: "number" | "flag" | "text" | "bundle" | "effect" | "priority" }
  /** Left where a fault was reported. It fits everything, so that one fault gives one message. */
  | { readonly is: "unknown" }
  /** With no kinds, the type of `nothing`. */
  | { readonly is: "thing"; readonly kinds: Kinds }
  | { readonly is: "zone"; readonly kinds: Kinds }
  | { readonly is: "list"; readonly item: Type };

export const NUMBER: Type = { is: "number" };
export const FLAG: Type = { is: "flag" };
export const TEXT: Type = { is: "text" };
export const BUNDLE: Type = { is: "bundle" };
export const EFFECT: Type = { is: "effect" };
export const PRIORITY: Type = { is: "priority" };
export const UNKNOWN: Type = { is: "unknown" };
export const NOTHING: Type = { is: "thing", kinds: new Set() };

export const PLAIN_TYPES: ReadonlyMap<string, Type> = new Map(
  [NUMBER, FLAG, TEXT, BUNDLE, EFFECT, PRIORITY].map((type) => [type.is, type]),
);

export function thingOf(kind: Kind): Type {
  return { is: "thing", kinds: kind.family };
}

export function listOf(item: Type): Type {
  return item.is === "unknown" ? item : { is: "list", item };
}

/** The type of what a list or zone holds; undefined for any other type. */
export function itemOf(type: Type): Type | undefined {
  if (type.is === "zone") return { is: "thing", kinds: type.kinds };
  return type.is === "list" ? type.item : type.is === "unknown" ? type : undefined;
}

/** Whether values of this type are runs of integers, rather than one. */
export function isSequence(type: Type): boolean {
  return type.is === "list" || type.is === "bundle";
}

export function kindsOf(type: Type): Kinds {
  return type.is === "list" ? kindsOf(type.item) : "kinds" in type ? type.kinds : new Set();
}

export function isWithin(inner: Kinds, outer: Kinds): boolean {
  for (const kind of inner) if (!outer.has(kind)) return false;
  return true;
}

export function overlaps(a: Kinds, b: Kinds): boolean {
  return a.size === 0 || b.size === 0 || [...a].some((kind) => b.has(kind));
}

/** The narrowest type that holds the values of both, if there is one. */
export function commonType(a: Type, b: Type): Type | undefined {
  if (a.is === "unknown" || b.is === "unknown") return UNKNOWN;
  if (a.is === b.is && "kinds" in a && "kinds" in b)
    return { is: a.is, kinds: new Set([...a.kinds, ...b.kinds]) };
  const [itemA, itemB] = [itemOf(a), itemOf(b)];
  if (itemA && itemB) {
    // The empty list goes with any other.
    if (itemA === NOTHING || itemB === NOTHING) return listOf(itemA === NOTHING ? itemB : itemA);
    const item = commonType(itemA, itemB);
    return item && listOf(item);
  }
  return a.is === b.is ? a : undefined;
}

/** The kinds without those that another of them already covers by `extends`. */
export function broadestKinds(kinds: Kinds): Kind[] {
  return [...kinds].filter((kind) => !kind.parent || !kinds.has(kind.parent));
}

const VOWEL_SOUND = /^(?!uni[cfoqtv]|us[eu]|ura|eu|one\b)[aeiou]|^(hour|hono|heir)/i;

export function withArticle(noun: string): string {
  return `${VOWEL_SOUND.test(noun) ? "an" : "a"} ${noun}`;
}

export function describeType(type: Type): string {
  return type.is === "thing" && type.kinds.size === 0 ? "nothing" : withArticle(typeName(type));
}

export function typeName(type: Type): string {
  switch (type.is) {
    case "thing":
      return (
        broadestKinds(type.kinds)
          .map(({ id }) => id)
          .join(" or ") || "nothing"
      );
    case "list":
      return `list of ${typeName(type.item)}`;
    case "zone":
      return `zone of ${typeName({ is: "thing", kinds: type.kinds })}`;
    case "flag":
      return "flag (true or false)";
    case "priority":
      return "priority list";
    case "bundle":
      return "bundle of resources";
    default:
      return type.is;
  }
}

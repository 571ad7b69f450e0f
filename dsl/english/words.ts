import type { Entry, Field, Rule } from "../model/vocabulary.ts";

/** The words before "highest" or "lowest", by place. */
export const PLACES = ["", "second ", "third "];

export function spaced(id: string): string {
  return id.replaceAll("_", " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A field's name may be a label that leads into its value, such as "at"; then its id is the noun. */
export function nounOf({ id, name }: Field): string {
  return /(\b(at|by|in|is|of|on|or|to)|:)$/.test(name) ? spaced(id) : name;
}

export function titleOf({ id, sources }: Rule): string {
  return sources.title?.text ?? capitalised(spaced(id));
}

/** Judged by its last word, or by the one before a preposition: "cards in play", "rounds of play". */
export function isPlural(noun: string): boolean {
  return /[^sui']s$/.test(
    noun.split(/(?<!\bout) (?:of|in|at|on|with|among|except|outside|that|who|where|whose) /)[0]!,
  );
}

/** "a, b and c" */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`
    : (items[0] ?? "nothing");
}

export function pluralOf(resource: Entry): string {
  return (resource.values.get("plural") as string | undefined) ?? resource.name;
}

export function describeAmount(count: number, resource: Entry): string {
  return `${count} ${count === 1 ? resource.name : pluralOf(resource)}`;
}

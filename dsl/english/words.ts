import type { Entry } from "../model/vocabulary.ts";

export function spaced(id: string): string {
  return id.replaceAll("_", " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a, b and c" */
export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`
    : (items[0] ?? "nothing");
}

export function describeAmount(count: number, resource: Entry): string {
  const plural = count === 1 ? undefined : (resource.values.get("plural") as string | undefined);
  return `${count} ${plural ?? resource.name}`;
}

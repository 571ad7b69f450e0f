import type { ErrorObject } from "ajv";
import { listed } from "../../../dsl/english/words.ts";
import { nearestName, suggestName } from "../../../dsl/suggest-name.ts";
import type { FaultList } from "../fault-list.ts";
import { idFrom } from "../merge/apply-mod.ts";
import type { Node } from "../read/node.ts";

const SHAPES: Readonly<Record<string, string>> = {
  object: "a map of keys and values",
  array: "a list",
  integer: "a whole number",
  string: "a text",
};

/** Words Ajv's errors for authors, and marks the nodes that later stages must pass over. */
export function reportSchemaErrors(errors: readonly ErrorObject[], root: Node, faults: FaultList): void {
  const located = errors.map((error) => ({ error, node: nodeAt(root, error.instancePath) }));
  const lacking = new Map<Node, string[]>();
  for (const { error, node } of located) {
    if (error.keyword !== "required") reportError(error, node, faults);
    else if (!isMisspelt(error, node))
      lacking.set(node, [...(lacking.get(node) ?? []), `"${error.params.missingProperty}"`]);
  }
  for (const [node, keys] of lacking) reportLack(node, keys, faults);
}

export function reportLack(node: Node, keys: readonly string[], faults: FaultList): void {
  if (node.faulty) return;
  const removal = [...(node.removed ?? [])].find(([key]) => keys.includes(`"${key}"`))?.[1];
  if (removal)
    return faults.add("missing-key", removal, `${subjectOf(node)} cannot do without "${removal.id}".`);
  if (!node.addedTo) return faults.add("missing-key", node, `${subjectOf(node)} needs ${listed(keys)}.`);
  const existing = [...node.addedTo.map!.keys()].filter((id) => id !== node.id);
  const message = `There is no "${node.id}" to change, and as a new entry this lacks ${listed(keys)}.`;
  faults.add("no-such-entry", node, message, suggestName(node.id, existing));
  refuse(node, faults);
}

function reportError(error: ErrorObject, node: Node, faults: FaultList): void {
  const { keyword, params, parentSchema, propertyName } = error;
  if (keyword === "propertyNames") return;
  if (propertyName !== undefined) {
    const member = node.map!.get(propertyName)!;
    const hint = `Try "${idFrom(propertyName)}".`;
    faults.add("bad-id", member.key!, `"${propertyName}" must be ${parentSchema?.title}.`, hint);
    faults.loseName(propertyName.toLowerCase());
  } else if (keyword === "additionalProperties") {
    const member = node.map!.get(params.additionalProperty)!;
    const message = `${node.key ? `"${node.id}" has no key` : "There is no key"} called "${member.id}".`;
    faults.add(
      "unknown-key",
      member.key!,
      message,
      member.id.startsWith("\u00a0")
        ? "Indent with plain spaces, not non-breaking ones."
        : suggestName(member.id, keysOf(error)),
    );
    refuse(member, faults);
  } else if (!node.faulty) {
    faults.add("wrong-value", node, `${subjectOf(node)} must ${requirement(error)}.`, hintFor(error, node));
    refuse(node, faults);
  }
}

function requirement({ keyword, params, parentSchema }: ErrorObject): string {
  switch (keyword) {
    case "minimum":
      return `be at least ${params.limit}`;
    case "maximum":
      return `be at most ${params.limit}`;
    case "minItems":
    case "minProperties":
      return params.limit === 1 ? "not be empty" : `have at least ${params.limit} items`;
    case "maxItems":
      return `have at most ${params.limit} items`;
    case "enum":
      return `be ${listed(params.allowedValues, "or")}`;
    default:
      return `be ${
        parentSchema?.title ??
        listed(
          [params.type].flat().map((type: string) => SHAPES[type] ?? type),
          "or",
        )
      }`;
  }
}

function hintFor({ keyword, params }: ErrorObject, node: Node): string | undefined {
  if (keyword === "enum") return suggestName(node.text, params.allowedValues);
  if (keyword !== "type" || ![params.type].flat().includes("string")) return undefined;
  if (node.list)
    return 'Write one text. Effects are joined by "then", or stand on lines of their own under "|".';
  if ([...(node.map?.values() ?? [])].every(({ value }) => typeof value === "number"))
    return node.map && 'Amounts are written "2 wood + 1 stone".';
  return 'A text that holds ": " or starts with "{" needs quotes around all of it.';
}

function subjectOf(node: Node): string {
  return node.key ? `"${node.id}"` : "This";
}

function keysOf({ parentSchema }: ErrorObject): string[] {
  return Object.keys(parentSchema?.properties ?? {});
}

/** A key that is missing because it is misspelt is told once, as an unknown key. */
function isMisspelt(error: ErrorObject, node: Node): boolean {
  const valid = keysOf(error);
  if (error.parentSchema?.additionalProperties !== false) return false;
  return [...node.map!.keys()].some(
    (key) => !valid.includes(key) && nearestName(key, valid) === error.params.missingProperty,
  );
}

function refuse(node: Node, faults: FaultList): void {
  node.faulty = true;
  const lose = (inner: Node): void => {
    if (inner.key) faults.loseName(inner.id);
    else if (inner.isScalar) faults.loseName(inner.text);
    for (const child of inner.map?.values() ?? inner.list ?? []) lose(child);
  };
  lose(node);
}

function nodeAt(root: Node, pointer: string): Node {
  const keys = pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  return keys.reduce((node, key) => (node.map?.get(key) ?? node.list?.[Number(key)])!, root);
}

import { listed } from "../../../dsl/english/words.ts";
import { nearestName, suggestName } from "../../../dsl/suggest-name.ts";
import type { FaultList } from "../fault-list.ts";
import type { Node } from "../read/node.ts";
import { idFrom } from "../slug.ts";
import type { Schema, Violation } from "./find-violations.ts";

const SHAPES: Readonly<Record<string, string>> = {
  object: "a map of keys and values",
  array: "a list",
  integer: "a whole number",
  string: "a text",
};

const INDENT_FURTHER = "If it belongs to the entry above, indent it further.";

/** Words violations for authors, and marks the nodes that later stages must pass over. */
export function reportSchemaErrors(violations: readonly Violation[], faults: FaultList): void {
  const incomplete = new Map<Node, Schema>();
  for (const violation of violations)
    if (violation.keyword === "required") incomplete.set(violation.node, violation.schema);
    else reportError(violation, faults);
  for (const [node, schema] of incomplete) {
    const lacking = (schema.required ?? []).filter(
      (key) => (node.map!.get(key)?.isBlank ?? true) && !isMisspelt(key, schema, node),
    );
    if (lacking.length > 0)
      reportLack(
        node,
        lacking.map((key) => `"${key}"`),
        faults,
      );
  }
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

function reportError(violation: Violation, faults: FaultList): void {
  const { keyword, node, parent, schema } = violation;
  if (keyword === "propertyNames") {
    faults.add("bad-id", node.key!, `"${node.id}" must be ${schema.title}.`, `Try "${idFrom(node.id)}".`);
    faults.loseName(node.id.toLowerCase());
  } else if (keyword === "additionalProperties") {
    faults.add(
      "unknown-key",
      node.key!,
      `${parent!.key ? `"${parent!.id}" has no key` : "There is no key"} called "${node.id}".`,
      hintForKey(violation),
    );
    refuse(node, faults);
  } else if (!node.faulty) {
    faults.add("wrong-value", node, `${subjectOf(node)} must ${requirement(violation)}.`, hintFor(violation));
    refuse(node, faults);
  }
}

function hintForKey({ node, parent, schema }: Violation): string | undefined {
  const keys = keysOf(schema);
  if (node.id.startsWith("\u00a0")) return "Indent with plain spaces, not non-breaking ones.";
  if (nearestName(node.id, keys) || !node.isScalar || node.isBlank) return suggestName(node.id, keys);
  if (keys.includes("game") && keys.includes("mod")) return INDENT_FURTHER;
  // An item of a list that may be a text, which a colon has made a map.
  const isText = !parent!.key && parent!.map!.size === 1 && [schema.type].flat().includes("string");
  return `${suggestName(node.id, keys)}${isText ? " If this is one text, leave out the colon." : ""}`;
}

function requirement({ keyword, schema }: Violation): string {
  const limit: number = schema[keyword];
  switch (keyword) {
    case "minimum":
      return `be at least ${limit}`;
    case "maximum":
      return `be at most ${limit}`;
    case "minItems":
    case "minProperties":
      return limit === 1 ? "not be empty" : `have at least ${limit} items`;
    case "maxItems":
      return `have at most ${limit} items`;
    case "enum":
      return `be ${listed(schema.enum!, "or")}`;
    default:
      return `be ${
        schema.title ??
        listed(
          [schema.type!].flat().map((type) => SHAPES[type] ?? type),
          "or",
        )
      }`;
  }
}

function hintFor({ keyword, schema, node }: Violation): string | undefined {
  if (keyword === "enum") return suggestName(node.text, schema.enum!);
  if (keyword !== "type") return undefined;
  if ([schema.type].flat()[0] === "integer" && node.isScalar)
    return /^-?\d+$/.test(node.text) ? "Leave out the quotes." : "Write it in digits alone, such as 2 or -1.";
  if (schema.type === "array" && node.isScalar)
    return 'Put each item on a line of its own, after a dash and a space: "- ".';
  if (schema.type === "object" && node.isScalar && node.key) return INDENT_FURTHER;
  if (![schema.type].flat().includes("string")) return undefined;
  if (node.list)
    return 'Write one text. Effects are joined by "then", or stand on lines of their own under "|"; amounts are joined by "+".';
  if (node.children.every(({ value }) => typeof value === "number"))
    return node.map && 'Amounts are written "2 wood + 1 stone".';
  return 'A text that holds ": " or starts with "{" needs quotes around all of it.';
}

function subjectOf(node: Node): string {
  return node.key ? `"${node.id}"` : "This";
}

function keysOf({ properties = {} }: Schema): string[] {
  return Object.keys(properties);
}

/** A key that is missing because it is misspelt is told once, as an unknown key. */
function isMisspelt(missing: string, schema: Schema, node: Node): boolean {
  const valid = keysOf(schema);
  if (schema.additionalProperties !== false) return false;
  return [...node.map!.keys()].some((key) => !valid.includes(key) && nearestName(key, valid) === missing);
}

function refuse(node: Node, faults: FaultList): void {
  node.faulty = true;
  const lose = (inner: Node): void => {
    if (inner.key) faults.loseName(inner.id);
    else if (inner.isScalar) faults.loseName(inner.text);
    for (const child of inner.children) lose(child);
  };
  lose(node);
}

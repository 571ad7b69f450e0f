import { Validator, type OutputUnit, type Schema } from "@cfworker/json-schema";
import { ContentError } from "../diagnostic.ts";
import type { Node } from "../read/node.ts";

export type { Schema };

/** One way in which a node fails a JSON Schema. */
export interface Violation {
  /** `additionalProperties` and `propertyNames` concern the node's key; `required` may concern several keys. */
  readonly keyword: string;
  readonly node: Node;
  readonly parent: Node | undefined;
  /** The part of the schema that holds the keyword. */
  readonly schema: Schema;
}

/** Keywords whose errors only lead to those that follow them. */
const WRAPPERS: ReadonlySet<string> = new Set([
  "$ref",
  "if",
  "items",
  "additionalProperties",
  "propertyNames",
]);
const OF_NAMED_PROPERTY = /\/properties\/[^/]+(\/\$ref)*\/\w+$/;
/** A field may have a keyword for its id, which is a fault of its own. */
const OF_KEY = /(?<!\/properties)\/propertyNames\//;

/** The schema is interpreted, so no code is generated and a page needs no `unsafe-eval`. */
export function violationFinder(root: Schema): (node: Node) => Violation[] {
  const validator = new Validator(root, "7", false);
  const validate = (node: Node): OutputUnit[] => {
    try {
      return validator.validate(toData(node)).errors;
    } catch (error) {
      // The library passes its errors as arguments, so a hundred thousand overflow the stack.
      if (!(error instanceof RangeError)) throw error;
      throw new ContentError([
        { code: "too-large", message: "There are too many faults here to list.", at: node.site },
      ]);
    }
  };
  const schemaOf = ({ keywordLocation }: OutputUnit): Schema =>
    keysIn(keywordLocation)
      .slice(0, -1)
      .reduce(
        (schema, key) =>
          key === "$ref" && typeof schema.$ref === "string" ? referredTo(schema.$ref, root) : schema[key],
        root,
      );
  return (top) => {
    const errors = validate(top);
    return errors.flatMap((error, i): Violation | [] => {
      const { keyword, keywordLocation } = error;
      if (WRAPPERS.has(keyword)) return [];
      let [node, parent]: [Node, Node | undefined] = [top, undefined];
      for (const key of keysIn(error.instanceLocation))
        [node, parent] = [(node.map?.get(key) ?? node.list?.[Number(key)])!, node];
      if (keyword === "false")
        return { keyword: "additionalProperties", node, parent, schema: schemaOf(errors[i - 1]!) };
      // A key with no value counts as absent, unless it is unknown.
      if (keyword === "properties") return { keyword: "required", node, parent, schema: schemaOf(error) };
      if (OF_KEY.test(keywordLocation))
        return { keyword: "propertyNames", node, parent, schema: schemaOf(error) };
      return node.isBlank && OF_NAMED_PROPERTY.test(keywordLocation)
        ? []
        : { keyword, node, parent, schema: schemaOf(error) };
    });
  };
}

export function referredTo(reference: string, root: Schema): Schema {
  return keysIn(reference).reduce((schema, key) => schema[key], root);
}

/** The library writes half of a surrogate pair as three bytes, which `decodeURIComponent` refuses. */
const HALF_CHARACTER = /%ED%([AB][\dA-F])%([\dA-F]{2})/g;

function restoreHalf(_: string, second: string, third: string): string {
  return String.fromCharCode(0xd000 | ((parseInt(second, 16) & 63) << 6) | (parseInt(third, 16) & 63));
}

/** The keys of a JSON Pointer in a URI fragment. */
function keysIn(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) =>
      decodeURIComponent(key.replaceAll(HALF_CHARACTER, restoreHalf))
        .replaceAll("~1", "/")
        .replaceAll("~0", "~"),
    );
}

function toData(node: Node): unknown {
  if (node.list) {
    node.list = node.list.filter((item) => !item.isBlank);
    return node.list.map(toData);
  }
  if (!node.map) return node.value;
  const data: Record<string, unknown> = Object.create(null);
  for (const [key, member] of node.map) data[key] = toData(member);
  return data;
}

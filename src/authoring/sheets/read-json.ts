import type { SourceFile } from "../../../dsl/fault.ts";
import { siteInFile, type FaultList } from "../../pipeline/fault-list.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { readYaml } from "../../pipeline/read/read-yaml.ts";
import { scalarAt } from "./draft.ts";

/** JSON is YAML, whose reader knows places. Its own parser goes first, as it knows what JSON allows. */
export function readJson(file: SourceFile, faults: FaultList): Node | undefined {
  try {
    JSON.parse(file.text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const start = Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    return faults.add("syntax", siteInFile(file, { start, end: start + 1 }), `This is not JSON: ${message}`);
  }
  return readYaml(file, faults)[0];
}

/** The value under a key, or under a path of them such as `card.code`. An empty text counts as none. */
export function valueUnder(node: Node, path: string): Node | undefined {
  const value =
    node.get(path) ?? path.split(".").reduce<Node | undefined>((inner, key) => inner?.get(key), node);
  if (typeof value?.value !== "string") return value;
  // Only YAML's reader leaves a text without quotes: a `name` of null.
  return value.quoting === "plain" || value.text.trim() === ""
    ? undefined
    : scalarAt(value, value.text.trim());
}

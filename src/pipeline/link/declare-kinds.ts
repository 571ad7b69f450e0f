import { spaced } from "../../../dsl/english/words.ts";
import { MAX_NESTING } from "../../../dsl/limits.ts";
import { DIRECTIONS, type Shape } from "../../../dsl/model/grid.ts";
import { PLAIN_TYPES } from "../../../dsl/model/types.ts";
import { createEntry, createKind, type Kind, type Role } from "../../../dsl/model/vocabulary.ts";
import type { Node } from "../read/node.ts";
import type { Linker } from "./linker.ts";

/** Makes every kind and enum, with its family and role, before any field can name one. */
export function declareKinds(linker: Linker): void {
  const { content, vocabulary, faults } = linker;
  const { kinds } = vocabulary;
  const add = (id: string, role: Role): Kind => kinds.set(id, createKind(id, role)).get(id)!;
  const isFree = (node: Node): boolean => {
    if (!PLAIN_TYPES.has(node.id) && !kinds.has(node.id)) return linker.isSayable(node.key!);
    faults.add("duplicate", node.key!, `There is already a type called "${node.id}".`);
    return false;
  };

  const [grid] = content.members("grids");
  if (grid) {
    const direction = add("direction", "value");
    for (const { id } of DIRECTIONS[shapeOf(grid)])
      vocabulary.values.set(id, createEntry(id, spaced(id), direction));
  }
  const levels = new Map(content.members("automas").flatMap((automa) => levelsOf(automa)));
  if (levels.size > 0) add("level", "value");
  for (const [id, node] of levels)
    if (linker.claimGlobal(node)) vocabulary.values.set(id, createEntry(id, spaced(id), kinds.get("level")!));
  for (const node of content.members("enums")) {
    if (!isFree(node)) continue;
    const kind = add(node.id, "value");
    for (const item of node.items)
      if (linker.claimGlobal(item))
        vocabulary.values.set(item.text, createEntry(item.text, spaced(item.text), kind));
  }
  const declared = content.members("kinds").filter((node) => {
    if (["game", "player", "automa", "resource"].includes(node.id) || (isFree(node) && add(node.id, "card")))
      return true;
    node.faulty = true;
    return false;
  });
  if (content.members("spots").length > 0 && !kinds.has("spot")) add("spot", "card");
  for (const node of declared) {
    const kind = kinds.get(node.id)!;
    kind.name = node.get("name")?.text ?? kind.name;
    const parent = node.get("extends");
    if (parent) extend(kind, parent, linker);
  }
  for (const kind of kinds.values())
    for (let above = kind.parent; above; above = above.parent) above.family.add(kind);
}

export function shapeOf(grid: Node): Shape {
  return grid.get("shape")?.text === "hexes" ? "hexes" : "squares";
}

/** An automa's levels, each with the node of its id. */
export function levelsOf(automa: Node): [string, Node][] {
  const levels = automa.get("levels");
  return (levels?.list ?? automa.members("levels").map(({ key }) => key!)).map((id) => [id.text, id]);
}

function extend(kind: Kind, name: Node, linker: Linker): void {
  const parent = linker.findKind(name);
  if (!parent) return;
  if (kind.role !== "card" || parent.role !== "card")
    return linker.faults.add(
      "wrong-value",
      name,
      "Built-in kinds and enums neither extend nor are extended.",
    );
  let depth = 0;
  for (let above: Kind | undefined = parent; above; above = above.parent) {
    if (above === kind) return linker.faults.add("recursion", name, `"${kind.id}" would extend itself.`);
    if (++depth > MAX_NESTING)
      return linker.faults.add("too-deep", name, `Kinds extend at most ${MAX_NESTING} levels deep.`);
  }
  kind.parent = parent;
}

/** A kind is of cards until a grid or a `parts of` field takes it for its own. */
export function assignRole(kind: Kind, role: "part" | "cell", where: Node, linker: Linker): boolean {
  if (kind.role === role) return true;
  if (kind.role !== "card" || kind.parent || kind.family.size > 1) {
    linker.faults.add(
      "wrong-value",
      where,
      `"${kind.id}" has another use, so it cannot be a kind of ${role}.`,
      "Declare a kind for this alone.",
    );
    return false;
  }
  kind.role = role;
  return true;
}

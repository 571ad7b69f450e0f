import { suggestName } from "../../../dsl/suggest-name.ts";
import type { FaultList } from "../fault-list.ts";
import type { Node } from "../read/node.ts";
import { slugOf } from "../slug.ts";
import { editList } from "./edit-list.ts";

export function gameIdOf(content: Node): string {
  const game = content.get("game");
  return game?.get("id")?.text ?? slugOf(game?.get("name")?.text ?? "");
}

/** Changes `content` by a mod: maps merge by id, and anything else replaces. */
export function applyMod(content: Node, mod: Node, gameId: string, faults: FaultList): void {
  const target = mod.get("mod")?.get("for");
  if (target && slugOf(target.text) !== slugOf(gameId)) {
    const name = mod.get("mod")?.get("name")?.text ?? "This mod";
    faults.add(
      "wrong-game",
      target,
      `${name} is for "${target.text}", not for "${gameId}".`,
      suggestName(target.text, [gameId]),
    );
    return;
  }
  for (const [id, section] of mod.map!) if (id === "mod" || section.isBlank) mod.map!.delete(id);
  mergeInto(content, mod, faults);
}

/** The value after a mod's change to it. */
export function changed(base: Node, change: Node, faults: FaultList): Node {
  if (base.map && change.map) mergeInto(base, change, faults);
  else if (base.list && change.get("edit")) editList(base, change, faults);
  else if (change.isBlank)
    faults.add(
      "wrong-value",
      change,
      `"${change.id}" has no value.`,
      'To take it away, write "{ remove: true }".',
    );
  else {
    markReplacing(change, base.isScalar ? base : base.key);
    return change;
  }
  return base;
}

function markReplacing(node: Node, replaced: Node | undefined): void {
  node.replaces = replaced;
  if (node.key && !node.isScalar) node.key.replaces = replaced;
  for (const child of node.children) markReplacing(child, replaced);
}

function mergeInto(base: Node, changes: Node, faults: FaultList): void {
  const members = base.map!;
  for (const [id, change] of changes.map!) {
    const existing = members.get(id);
    const removal = findRemoval(change);
    if (existing && removal === change) {
      members.delete(id);
      (base.removed ??= new Map()).set(id, change);
      for (const { key } of [base, ...members.values()]) if (key) key.removal = change.site;
      faults.noteRemoval(id, change.site);
    } else if (existing) members.set(id, changed(existing, change, faults));
    else if (removal ?? change.get("edit"))
      faults.add(
        "no-such-entry",
        change.key!,
        `There is no "${id}" here to change.`,
        suggestName(id, members.keys()),
      );
    else {
      change.addedTo = base;
      members.set(id, change);
    }
  }
}

/** The node, or one inside it, that says `remove: true`. */
function findRemoval(node: Node): Node | undefined {
  if (node.map?.size === 1 && node.get("remove")?.flag) return node;
  for (const member of node.map?.values() ?? []) {
    const removal = findRemoval(member);
    if (removal) return removal;
  }
  return undefined;
}

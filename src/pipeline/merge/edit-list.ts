import { nearestName, suggestName } from "../../../dsl/suggest-name.ts";
import type { FaultList } from "../fault-list.ts";
import type { Node } from "../read/node.ts";
import { changed } from "./apply-mod.ts";

/** Each edit, with the other keys that it takes. */
const EDITS: ReadonlyMap<string, readonly string[]> = new Map([
  ["insert", ["before", "after"]],
  ["move", ["before", "after"]],
  ["drop", []],
  ["change", ["to"]],
]);

/** Applies `edit:` to a list, whose items are named by their text, their `id` or their position. */
export function editList(list: Node, change: Node, faults: FaultList): void {
  refuseOtherKeys(change, ["edit"], faults);
  for (const edit of change.get("edit")!.items) {
    const verb = [...EDITS.keys()].find((name) => edit.get(name));
    if (!verb) {
      const typed = edit.map?.values().next().value?.key ?? edit;
      faults.add(
        "unknown-key",
        typed,
        "An edit is an insert, a move, a drop or a change.",
        suggestName(typed.text, EDITS.keys()),
      );
    } else if (refuseOtherKeys(edit, [verb, ...EDITS.get(verb)!], faults))
      applyEdit(verb, edit, list.list!, faults);
  }
}

function applyEdit(verb: string, edit: Node, items: Node[], faults: FaultList): void {
  const subject = edit.get(verb)!;
  const item = verb === "insert" ? subject : findItem(subject, items, faults);
  if (!item) return;
  const index = items.indexOf(item);
  if (verb === "drop") items.splice(index, 1);
  else if (verb === "change") {
    const to = edit.get("to");
    if (to) items[index] = changed(item, to, faults);
    else faults.add("missing-key", subject.key!, 'A change needs "to".');
  } else {
    const [before, after] = [edit.get("before"), edit.get("after")];
    if (before && after) return faults.add("unknown-key", after.key!, 'Give "before" or "after", not both.');
    const named = before ?? after;
    const anchor = named && findItem(named, items, faults);
    if ((named && !anchor) || anchor === item) return;
    if (verb === "move") items.splice(index, 1);
    items.splice(anchor ? items.indexOf(anchor) + (after ? 1 : 0) : items.length, 0, item);
  }
}

function findItem(name: Node, items: readonly Node[], faults: FaultList): Node | undefined {
  const names = items.map(nameOf);
  // Formatting may change the spaces in a criterion.
  const unspaced = (text: string): string => text.replaceAll(" ", "");
  const position =
    typeof name.value === "number" ? name.value - 1 : names.map(unspaced).indexOf(unspaced(nameOf(name)));
  const found = items[position];
  if (found) return found;
  const nearest = nearestName(
    nameOf(name),
    names.map((each) => each.replaceAll(" ", "_")),
  );
  const meant = names.find((each) => each.replaceAll(" ", "_") === nearest);
  const hint = meant
    ? `Did you mean "${meant}"?`
    : `It has: ${names.map((each, i) => `${i + 1}. ${each}`).join("; ")}.`;
  return faults.add("no-such-entry", name, `The list has no item "${name.text}".`, hint);
}

export function nameOf(item: Node): string {
  const named = item.get("id") ?? item.get("rule") ?? item.map?.values().next().value ?? item;
  return named.text.trim().replaceAll(/\s+/g, " ");
}

function refuseOtherKeys(node: Node, keys: readonly string[], faults: FaultList): boolean {
  const others = [...node.map!.values()].filter(({ id }) => !keys.includes(id));
  for (const other of others)
    faults.add("unknown-key", other.key!, `"${other.id}" means nothing here.`, suggestName(other.id, keys));
  return others.length === 0;
}

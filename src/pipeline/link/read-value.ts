import { isNameable, NOT_NAMEABLE } from "../../../dsl/check/check-priority.ts";
import { wholeOf } from "../../../dsl/fault.ts";
import { describeType, kindsOf, type Kinds, type Type } from "../../../dsl/model/types.ts";
import type { Entry, Field, Rule, Value, Vocabulary } from "../../../dsl/model/vocabulary.ts";
import { noteMention, noteWanted } from "../../../dsl/notes.ts";
import { suggestName } from "../../../dsl/suggest-name.ts";
import { parseExpression } from "../../../dsl/syntax/parse.ts";
import type { Expression } from "../../../dsl/syntax/tree.ts";
import type { FaultList } from "../fault-list.ts";
import type { Node } from "../read/node.ts";
import { namesInCard } from "./link-triggers.ts";
import type { Linker } from "./linker.ts";

/** A field's value as printed on an entry of one of `kinds`, from a node that has passed validation. */
export function readValue(
  node: Node,
  field: Field,
  kinds: Kinds,
  ownerId: string,
  linker: Linker,
  event?: Rule,
): Value | undefined {
  const { type } = field;
  if (field.holds === "trigger") return undefined;
  if (type.is === "list") return readList(node, type.item, linker);
  if (type.is === "bundle") return [...readBundle(node, linker.vocabulary, linker.faults)].flat();
  if (type.is === "priority") return readPriority(node, linker);
  if (type.is !== "effect") return readSingle(node, type, linker);
  return linker.addRule({
    id: `${field.id} of ${ownerId}`,
    sort: field.holds ?? "effect",
    sources: { main: node },
    ...namesInCard(kinds, field.holds ? undefined : event, linker),
  });
}

function readPriority(node: Node, linker: Linker): Value | undefined {
  const list = linker.find(node, "priority list", linker.vocabulary.priorities);
  if (!list || !isNameable(list)) return list && linker.faults.add("wrong-type", node, NOT_NAMEABLE);
  linker.vocabulary.heldPriorities.add(list);
  return list;
}

function readList(node: Node, type: Type, linker: Linker): Value[] {
  const seen = new Map<Value, Node>();
  return node.items.flatMap((item) => {
    const value = readSingle(item, type, linker);
    if (value === undefined) return [];
    if (type.is === "thing" && seen.has(value)) linker.faults.duplicate(item, seen.get(value)!);
    seen.set(value, item);
    return value;
  });
}

function readSingle(node: Node, type: Type, linker: Linker): Exclude<Value, readonly Value[]> | undefined {
  if (type.is === "number") return node.number;
  if (type.is === "flag") return node.flag;
  if (type.is === "text") return node.text;
  if (type.is !== "thing" || node.text === "nothing") return undefined;
  const { values, cards } = linker.vocabulary;
  const entry = [values.get(node.text), cards.get(node.text)].find(
    (each) => each && type.kinds.has(each.kind),
  );
  if (entry) {
    entry.named = true;
    noteMention(node, wholeOf(node).span, entry);
  }
  return entry ?? linker.find(node, describeType(type).replace(/^an? /, ""), entriesOf(type));
}

function entriesOf(type: Type): Map<string, Entry> {
  const nameable = [...kindsOf(type)].filter(({ role }) => ["card", "resource", "value"].includes(role));
  return new Map(nameable.flatMap(({ entries }) => entries.map((entry) => [entry.id, entry])));
}

/** A printed bundle: numbers and resources joined by `+`. */
export function readBundle(
  node: Node,
  { resource, values, gameName }: Vocabulary,
  faults: FaultList,
): Map<Entry, number> {
  const amounts = new Map<Entry, number>();
  const parts: Expression[] = [];
  let rest = node.text === "nothing" || node.text === "0" ? undefined : parseExpression(node, faults.report);
  for (; rest?.form === "operation" && rest.operator === "+"; rest = rest.operands[0])
    parts.push(rest.operands[1]!);
  for (const part of [...(rest ? [rest] : []), ...parts.reverse()]) {
    const [count, name] = part.form === "amount" ? [part.count, part.resource] : [undefined, part];
    const amount = count === undefined ? 1 : count.form === "number" ? count.value : undefined;
    const at = { source: node, span: part.span };
    if (name.form !== "name" || amount === undefined) {
      faults.add(
        "wrong-value",
        at,
        "This is not an amount of a resource.",
        'Write numbers and resources joined by "+", such as "2 wood + 1 stone".',
      );
      continue;
    }
    const entry = values.get(name.name.text);
    if (entry) noteMention(node, name.span, entry);
    noteWanted(node, name.name.text, () => ({
      sort: "names",
      among: resource.entries.map((each) => [each.id, each]),
    }));
    const sum = amount + ((entry && amounts.get(entry)) ?? 0);
    if (entry?.kind !== resource) {
      const hint = /^(free|none)$/i.test(node.text)
        ? 'Write "nothing".'
        : suggestName(
            name.name.text,
            resource.entries.map(({ id }) => id),
          );
      faults.add(
        "unknown-name",
        { source: node, span: name.span },
        `${gameName} has no resource called "${name.name.text}".`,
        hint,
      );
    } else if ((sum | 0) !== sum) faults.add("wrong-value", at, "Numbers are 32-bit integers.");
    else if (sum > 0) amounts.set(entry, sum);
  }
  return amounts;
}

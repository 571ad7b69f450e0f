import { spaced } from "../../../dsl/english/words.ts";
import { wholeOf } from "../../../dsl/fault.ts";
import { createEntry, partsOf, type Entry, type Field, type Kind } from "../../../dsl/model/vocabulary.ts";
import { noteMention } from "../../../dsl/notes.ts";
import { MAX_CARDS } from "../limits.ts";
import type { Node } from "../read/node.ts";
import { deriveCardSchema, deriveFieldSchema, printedFields } from "../validate/derive-card-schema.ts";
import { violationFinder, type Violation } from "../validate/find-violations.ts";
import { reportLack, reportSchemaErrors } from "../validate/report-schema-errors.ts";
import { declarationOf } from "./declare-fields.ts";
import type { Legends } from "./declare-grids.ts";
import { readStartingZone } from "./declare-zones.ts";
import { readTrigger } from "./link-triggers.ts";
import type { Linker } from "./linker.ts";
import { readValue } from "./read-value.ts";

type Declared = readonly (readonly [Entry, Node])[];

/** Makes resources and cards: first all their names, since one may name another, then their values. */
export function linkEntries(linker: Linker, legends: Legends, withFixtures: boolean): void {
  const { vocabulary, content } = linker;
  const sections = ["cards", "spots", ...(withFixtures ? ["fixtures", "scripts"] : [])];
  const declared = [
    ...declareResources(linker),
    ...declareCards(sections, linker),
    ...[...legends].map(([node, [cell]]) => [cell!, node] as const),
  ].filter(([, node]) => linker.covers(node));
  const defaults = defaultsOf(linker);
  const scripts = new Set(content.members("scripts"));
  validateEntries(declared, defaults, scripts, linker);
  for (const { field, kind, node } of defaults)
    if (!node.faulty) field.default = readValue(node, field, kind.family, kind.id, linker);
  const fixtures = new Set(content.members("fixtures"));
  let count = 0;
  for (const [entry, node] of declared) {
    if (node.faulty) continue;
    fillEntry(entry, node, linker);
    if (legends.has(node)) copyToCells(entry, legends.get(node)!, node, linker);
    if (entry.kind.role !== "card") continue;
    entry.copies = fixtures.has(node) || scripts.has(node) ? 0 : (node.get("copies")?.number ?? 1);
    if (fixtures.has(node) && node.get("copies"))
      linker.faults.add(
        "wrong-value",
        node.get("copies")!,
        "There is one of each fixture.",
        "Write another for a second copy.",
      );
    const zone = node.get("starts_in");
    entry.startsIn = zone ? readStartingZone(zone, entry.kind, linker) : inheritedStart(entry.kind);
    for (const part of partsOf(entry)) part.values.set("whole", entry);
    const before = count;
    count += Math.max(1, entry.copies);
    if (count > MAX_CARDS && before <= MAX_CARDS)
      linker.faults.add("too-large", node, `A game may have at most ${MAX_CARDS} cards, copies included.`);
  }
  createEntry("game", vocabulary.gameName, vocabulary.game);
}

function copyToCells(first: Entry, cells: readonly Entry[], node: Node, linker: Linker): void {
  if (partsOf(first).length > 0) linker.faults.add("wrong-value", node, "A cell has no parts.");
  for (const cell of cells) {
    cell.text = first.text;
    for (const { id } of printedFields(first.kind))
      if (first.values.has(id)) cell.values.set(id, first.values.get(id)!);
  }
}

function inheritedStart(kind: Kind): Field | undefined {
  return kind.startsIn ?? (kind.parent && inheritedStart(kind.parent));
}

function declareResources(linker: Linker): Declared {
  const { content, vocabulary, faults } = linker;
  return content.members("resources").flatMap((node) => {
    if (!linker.claimGlobal(node.key!)) return [];
    const field = vocabulary.player.fields.get(node.id);
    if (field)
      faults.add("duplicate", node.key!, `Players already have a field or zone called "${node.id}".`);
    const entry = createEntry(node.id, node.get("name")?.text ?? spaced(node.id), vocabulary.resource);
    vocabulary.values.set(entry.id, entry);
    return [[entry, node] as const];
  });
}

function declareCards(sections: readonly string[], linker: Linker): Declared {
  const { content, vocabulary, faults } = linker;
  const kinds = new Map([...vocabulary.kinds].filter(([, { role }]) => role === "card"));
  const nodes = new Map<string, Node>();
  return sections.flatMap((section) =>
    content.members(section).flatMap((node) => {
      // A script is checked as a card that no rule can name.
      const id = section === "scripts" ? `script ${node.id}` : node.id;
      const first = nodes.get(id);
      if (first) faults.duplicate(node.key!, first.key!);
      nodes.set(id, node);
      const written = node.get("kind");
      const kind = written
        ? linker.find(written, "kind of card", kinds)
        : section === "spots"
          ? kinds.get("spot")
          : undefined;
      if (!kind || first) {
        faults.loseName(node.id);
        return [];
      }
      const entry = createEntry(id, node.get("name")?.text ?? id, kind);
      if (section !== "scripts") vocabulary.cards.set(id, entry);
      return [[entry, node] as const];
    }),
  );
}

function defaultsOf({ vocabulary }: Linker): { field: Field; kind: Kind; node: Node }[] {
  return [...vocabulary.kinds.values()].flatMap((kind) =>
    [...kind.fields.values()].flatMap((field) => {
      const node = declarationOf(field)?.get("default");
      return node && !field.parts && kind.parent?.fields.get(field.id) !== field
        ? [{ field, kind, node }]
        : [];
    }),
  );
}

/** Checks every entry against the schema derived from its kind, and every default against its field's. */
function validateEntries(
  declared: Declared,
  defaults: readonly { field: Field; node: Node }[],
  scripts: ReadonlySet<Node>,
  { faults }: Linker,
): void {
  const finders = new Map<Kind, ReturnType<typeof violationFinder>>();
  for (const [{ kind }, node] of declared) {
    if (!finders.has(kind)) finders.set(kind, violationFinder(deriveCardSchema(kind)));
    const violations = finders.get(kind)!(node);
    // The card that takes a script gives the rest.
    const isExcused = ({ keyword, parent }: Violation): boolean =>
      scripts.has(node) && keyword === "required" && !parent;
    reportSchemaErrors(
      violations.filter((violation) => !isExcused(violation)),
      faults,
    );
  }
  for (const { field, node } of defaults)
    reportSchemaErrors(violationFinder(deriveFieldSchema(field))(node), faults);
}

function fillEntry(entry: Entry, node: Node, linker: Linker): void {
  entry.text = node.get("text")?.text;
  const fields = printedFields(entry.kind).map((field, i) => ({
    field,
    written: i === 0 ? node.main(field.id) : node.get(field.id),
  }));
  const [trigger, second] = fields.flatMap(
    ({ field, written }) => (field.holds === "trigger" && written) || [],
  );
  if (second)
    linker.faults.add(
      "wrong-value",
      second,
      "A card or part has at most one trigger.",
      "Give each trigger a part of its own.",
    );
  if (trigger) readTrigger(entry, trigger, linker);
  // Without the event's names, its effects would be full of faults that only echo that one.
  if (trigger && !entry.trigger) return;
  for (const { field, written } of fields) {
    if (!written) continue;
    if (written.key) noteMention(written.key, wholeOf(written.key).span, field);
    const value = field.parts
      ? readParts(entry, field.parts, written, linker)
      : readValue(written, field, new Set([entry.kind]), entry.id, linker, entry.trigger?.verb);
    if (value !== undefined) entry.values.set(field.id, value);
  }
}

function readParts(whole: Entry, kind: Kind, list: Node, linker: Linker): Entry[] {
  const earlier = partsOf(whole).length;
  return list.items.map((node, i) => {
    const part = createEntry(
      `${whole.id}.${earlier + i + 1}`,
      node.get("name")?.text ?? `${whole.name}, ${kind.name} ${i + 1}`,
      kind,
    );
    part.values.set("position", i + 1);
    fillEntry(part, node, linker);
    const lacking = node.isScalar
      ? printedFields(kind)
          .slice(1)
          .filter(({ required }) => required)
      : [];
    if (lacking.length > 0)
      reportLack(
        node,
        lacking.map(({ id }) => `"${id}"`),
        linker.faults,
      );
    return part;
  });
}

import { listed } from "../../../dsl/english/words.ts";
import type { ImportMapping } from "../../pipeline/import/link-import-mapping.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { groupBy } from "../group-by.ts";
import type { Catalog, WrittenCard } from "./catalog.ts";
import { cellsOfCard } from "./cells-of-card.ts";
import type { DraftDeck } from "./draft-decks.ts";
import { mapAt } from "./draft.ts";
import type { DatabaseCard } from "./read-card-database.ts";
import { writeYaml } from "./write-yaml.ts";

const MOST_NAMED = 10;

export interface ImportReport {
  /** Each is compared with its last import from that file, or else with the game. */
  readonly cards: readonly {
    readonly id: string;
    readonly name: string;
    readonly kind: string;
    readonly change: "added" | "changed" | "unchanged";
  }[];
  /** Each with the names of its cards that have no script. */
  readonly decks: readonly {
    readonly id: string;
    readonly name: string;
    readonly unscripted: readonly string[];
  }[];
  /** The cards that have rules text and no script. */
  readonly unscripted: readonly { readonly id: string; readonly name: string; readonly code: string }[];
  /** What was passed over or left out. */
  readonly notes: readonly string[];
}

interface Outcome {
  readonly catalog: Catalog;
  readonly mapping: ImportMapping;
  readonly cards: readonly (WrittenCard | DatabaseCard)[];
  readonly decks: readonly DraftDeck[];
  /** The cards and decks of the files that are replaced, by id. */
  readonly earlier: ReadonlyMap<string, Node>;
  readonly notes: readonly string[];
}

export function reportImport({ catalog, mapping, cards, decks, earlier, notes }: Outcome): ImportReport {
  const ids = new Set([...cards, ...decks].map(({ id }) => id));
  const gone = [...earlier].flatMap(([id, node]) => (ids.has(id) ? [] : (node.get("name")?.text ?? id)));
  const records = cards.filter((card) => "code" in card);
  const omissions = records.flatMap(({ name, leftOut }) => leftOut.map((what) => ({ name, what })));
  const isMarked = ({ node }: WrittenCard): boolean => !!node.get(mapping.cards?.unscripted ?? "")?.flag;
  return {
    cards: cards.map((card) => {
      const { id, name, kind } = card;
      return { id, name, kind: kind.id, change: changeOf(card, catalog.cards.get(id), earlier.get(id)) };
    }),
    decks: decks.map(({ id, name, cards: held }) => ({
      id,
      name,
      unscripted: [...held.keys()].filter(isMarked).map((card) => card.name),
    })),
    unscripted: records.flatMap(({ id, name, code, isUnscripted }) =>
      isUnscripted ? { id, name, code } : [],
    ),
    notes: [
      ...notes,
      ...[...groupBy(omissions, ({ what }) => what)].map(
        ([what, each]) =>
          `The game has no place for ${what}, so it was left off ${some(each.map(({ name }) => name))}.`,
      ),
      ...(gone.length > 0
        ? [`No longer in the imported files, and so taken out of the mod: ${some(gone)}.`]
        : []),
    ],
  };
}

function changeOf(
  { node, kind }: WrittenCard,
  old: WrittenCard | undefined,
  earlier: Node | undefined,
): "added" | "changed" | "unchanged" {
  if (earlier) return writeYaml(earlier).text === writeYaml(node).text ? "unchanged" : "changed";
  if (!old) return "added";
  if ([...node.map!.values()].some((value) => value.get("remove"))) return "changed";
  const said = (card: Node): string =>
    JSON.stringify(
      cellsOfCard(card, kind).flatMap(([{ key, part }, value]) =>
        key === "kind" ? [] : [part?.of.id, part?.position, key, value],
      ),
    );
  return said(old.node) === said(mapAt(node, [...old.node.map!, ...node.map!])) ? "unchanged" : "changed";
}

function some(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listed(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names);
}

/** The report in words, a paragraph to a line. */
export function describeImport({ cards, decks, unscripted, notes }: ImportReport): string[] {
  const changes = groupBy(cards, ({ change }) => change);
  const tally = [...changes].map(([change, { length }]) => `${length} ${change}`);
  const changed = changes.get("changed")?.map(({ name }) => name);
  const lacking = unscripted.map(({ name, code }) => `${name} (${code})`);
  return [
    ...(cards.length > 0 ? [`Cards: ${tally.join(", ")}.`] : []),
    ...(changed ? [`Changed: ${some(changed)}.`] : []),
    ...notes,
    ...(lacking.length > 0
      ? [`With rules text and no script (${lacking.length}): ${lacking.join("; ")}.`]
      : []),
    ...decks.map(({ id, name, unscripted: held }) =>
      held.length === 0
        ? `Deck ${id}: ${name}.`
        : `Deck ${id}: ${name}, which lacks scripts for ${held.join("; ")}.`,
    ),
  ];
}

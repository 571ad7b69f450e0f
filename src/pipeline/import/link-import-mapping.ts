import type { Source } from "../../../dsl/fault.ts";
import type { Type } from "../../../dsl/model/types.ts";
import { kindsWithRole, type Field, type Kind } from "../../../dsl/model/vocabulary.ts";
import { zonesOf } from "../link/declare-zones.ts";
import { readPlainValue, readSettings, type OptionValues } from "../link/link-options.ts";
import type { Linker } from "../link/linker.ts";
import type { Node } from "../read/node.ts";
import { printedFields } from "../validate/derive-card-schema.ts";

/** How a game's card database and deck lists become its cards and decks. Keys are those of the imported files. */
export interface ImportMapping {
  readonly cards: CardMapping | undefined;
  readonly decks: DeckMapping | undefined;
}

export interface CardMapping {
  readonly list: string | undefined;
  readonly code: string;
  readonly name: string;
  readonly kind: string;
  readonly text: string | undefined;
  readonly kinds: ReadonlyMap<string, Kind | undefined>;
  readonly keys: readonly KeyMapping[];
  readonly unscripted: string | undefined;
  readonly needNoScript: ReadonlySet<Kind>;
}

export interface KeyMapping {
  readonly key: string;
  /** A value that matches no phrase goes to the first of these that the card has. */
  readonly fields: readonly string[];
  readonly split: string | undefined;
  readonly phrases: readonly Phrase[];
}

export interface Phrase {
  /** Words and the ids of fields, in turn. */
  readonly pieces: readonly string[];
  /** Values, each under the id of its field. */
  readonly sets: readonly Node[];
}

export interface DeckMapping {
  readonly name: string;
  readonly lists: readonly { key: string; code: string; count?: string; starred?: string }[];
  /** The fields by which a list finds a card. */
  readonly codeField: string | undefined;
  readonly setField: string | undefined;
  readonly zone: string;
  readonly starredZone: string | undefined;
  readonly zones: ReadonlyMap<Kind, string>;
  readonly passesOver: readonly string[];
  readonly checkedWith: OptionValues;
}

export function linkImportMapping(linker: Linker): ImportMapping {
  const section = linker.content.get("import");
  const [cards, decks] = [section?.get("cards"), section?.get("decks")];
  const mapper = new MappingLinker(linker);
  return { cards: cards && mapper.linkCards(cards), decks: decks && mapper.linkDecks(decks) };
}

class MappingLinker {
  private readonly linker: Linker;
  private readonly kinds: ReadonlyMap<string, Kind>;
  private readonly fields: ReadonlyMap<string, Field>;

  constructor(linker: Linker) {
    this.linker = linker;
    const kinds = [...kindsWithRole(linker.vocabulary, "card")];
    const fields = kinds.flatMap(printedFields).filter(({ parts }) => !parts);
    this.kinds = new Map(kinds.map((kind) => [kind.id, kind]));
    this.fields = new Map(fields.map((field) => [field.id, field]));
  }

  linkCards(node: Node): CardMapping {
    const exempt = node.get("need_no_script")?.items ?? [];
    return {
      list: node.get("list")?.text,
      code: node.get("code")?.text ?? "",
      name: node.get("name")?.text ?? "",
      kind: node.get("kind")?.text ?? "",
      text: node.get("text")?.text,
      kinds: new Map(node.members("kinds").map((kind) => [kind.id, this.findKind(kind)])),
      keys: node.members("keys").map((key) => this.linkKey(key)),
      unscripted: this.fieldOfType(node.get("unscripted"), "flag"),
      needNoScript: new Set(exempt.flatMap((kind) => [...(this.findKind(kind)?.family ?? [])])),
    };
  }

  linkDecks(node: Node): DeckMapping {
    const { vocabulary, faults } = this.linker;
    const zones = zonesOf(vocabulary.player);
    const zoneOf = (name?: Node): string | undefined =>
      name && this.linker.find(name, "player's zone", zones)?.id;
    const options = node.members("checked_with");
    readSettings(
      options.map((value) => ({ name: value.key!, value })),
      vocabulary,
      faults,
    );
    return {
      name: node.get("name")?.text ?? "name",
      lists: node.members("lists").map((list) => {
        const [code = "", count, starred] = ["code", "count", "starred"].map((key) => list.get(key)?.text);
        return { key: list.id, code, count, starred };
      }),
      codeField: this.fieldOfType(node.get("code_field"), "text"),
      setField: this.fieldOfType(node.get("set_field"), "text"),
      zone: zoneOf(node.get("zone")) ?? "",
      starredZone: zoneOf(node.get("starred_zone")),
      zones: new Map(
        node.members("zones").flatMap((zone) => {
          const id = zoneOf(zone) ?? "";
          return [...(this.findKind(zone.key!)?.family ?? [])].map((kind) => [kind, id] as const);
        }),
      ),
      passesOver: node.get("passes_over")?.items.map(({ text }) => text) ?? [],
      checkedWith: Object.fromEntries(options.map(({ id, text }) => [id, text])),
    };
  }

  private linkKey(node: Node): KeyMapping {
    const fields = (node.map ? node.get("field") : node)?.items ?? [];
    return {
      key: node.id,
      fields: fields.flatMap((name) => this.findField(name)?.id ?? []),
      split: node.get("split")?.text,
      phrases: node.members("values").map((phrase) => this.linkPhrase(phrase)),
    };
  }

  private linkPhrase(node: Node): Phrase {
    for (const { index, 0: whole } of node.id.matchAll(/\{[^{}]*\}/g))
      this.findField(node.key!.slice(index + 1, index + whole.length - 1));
    const sets = [...(node.map?.values() ?? [])].filter((value) => !value.faulty && !value.isBlank);
    for (const value of sets) {
      const field = this.findField(value.key!);
      if (field) this.checkValue(value, field.type.is === "list" ? field.type.item : field.type);
    }
    return { pieces: node.id.split(/\{([^{}]*)\}/), sets };
  }

  private checkValue(node: Node, type: Type): void {
    if (!["number", "flag", "thing"].includes(type.is)) return;
    const { value, wanted } = readPlainValue(node.text, type);
    if (value === undefined) this.linker.faults.add("wrong-value", node, `"${node.id}" must be ${wanted}.`);
  }

  private fieldOfType(name: Node | undefined, type: Type["is"]): string | undefined {
    const field = name && this.findField(name);
    if (field && field.type.is !== type)
      this.linker.faults.add("wrong-type", name, `"${field.id}" must be a field of the type ${type}.`);
    return field?.id;
  }

  private findField(name: Source): Field | undefined {
    return this.linker.find(name, "field of a card", this.fields);
  }

  private findKind(name: Node): Kind | undefined {
    return this.linker.find(name, "kind of card", this.kinds);
  }
}

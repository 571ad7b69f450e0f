import { compileGame, type Game } from "../../engine/game.ts";
import { InputError } from "../../engine/input-error.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import { nameCells } from "../../pipeline/import/name-cells.ts";
import type { NamedBytes } from "../../pipeline/import/read-sheets.ts";
import type { Files } from "../../pipeline/merge/merge-files.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { kindCalled } from "../find-kind.ts";
import { groupBy } from "../group-by.ts";
import { CARD_SECTIONS, catalogOf, type Catalog, type WrittenCard } from "./catalog.ts";
import { checkDeck, DeckDrafter, type DraftDeck } from "./draft-decks.ts";
import type { Draft } from "./draft.ts";
import { ModFolder, targetOf } from "./mod-folder.ts";
import { ImportReader, stemOf, type Found } from "./read-imports.ts";
import { reportImport, type ImportReport } from "./report-import.ts";

export interface ImportOptions {
  /** The kind of the rows that do not say their own. */
  readonly kind?: string | undefined;
  /** The title of a new mod; that of the first file unless given. */
  readonly name?: string | undefined;
  /** The mod as it is now, by paths within its folder. It must not be among the game's mods. */
  readonly existing?: Files | undefined;
  /** Overwrites files that a person has edited. */
  readonly force?: boolean | undefined;
}

export interface Imported extends ImportReport {
  /** The whole mod, by paths within its folder. */
  readonly files: Files;
}

/**
 * Makes a mod from spreadsheets, card databases and deck lists, and checks it with the game. A fault in
 * them throws a `ContentError` that points into the imported file.
 */
export async function importFiles(
  game: Game,
  sources: readonly NamedBytes[],
  { kind, name, existing = {}, force = false }: ImportOptions = {},
): Promise<Imported> {
  if (sources.length === 0) throw new InputError("There is no file to import.");
  const asked = kind ? kindCalled(kind, game.rules) : undefined;
  const { importMapping: mapping, sources: base } = game.rules;
  const faults = new FaultList();
  const catalog = catalogOf(game.rules);
  const targets = sources.map((source) => targetOf(source.name));
  const folder = new ModFolder(existing, targets, force, faults);
  const scripts = [catalog.content, folder.kept].flatMap((content) => content.members("scripts"));
  const reader = new ImportReader(catalog, mapping, new Set(scripts.map(({ id }) => id)), faults);
  try {
    const found: Found[] = [];
    for (const source of sources) found.push(await reader.read(source, asked));
    const cards = found.flatMap((each) => each.cards);
    refuseTwins(cards, faults);
    faults.throwIfAny();

    const hasDecks = found.some(({ decks }) => decks.length > 0);
    const drafter = hasDecks
      ? new DeckDrafter(allCards(catalog, folder.kept, cards), mapping.decks!, faults)
      : undefined;
    const decksByFile = found.map(({ decks }) => decks.map((list) => drafter!.draft(list)));
    const decks = decksByFile.flat();
    refuseTwins(decks, faults);
    refuseTaken(decks, game, faults);
    faults.throwIfAny();

    folder.head(name || stemOf(sources[0]!.name), game.id);
    for (const [path, indexes] of groupBy(targets.keys(), (i) => targets[i]!))
      folder.write(
        path,
        indexes.flatMap((i) => [...found[i]!.cards, ...decksByFile[i]!]),
      );
    const { files } = folder;
    const options = { ...base.options, ...(hasDecks && mapping.decks!.checkedWith) };
    const modded = compileGame(base.files, { mods: [...base.mods, files], options });
    for (const deck of decks) checkDeck(deck, modded, faults);
    faults.throwIfAny();
    const earlier = new Map([...new Set(targets)].flatMap((path) => folder.entriesIn(path)));
    return { files, ...reportImport({ catalog, mapping, cards, decks, earlier, notes: reader.notes }) };
  } catch (error) {
    throw nameCells(folder.traceBack(error), reader.sheets);
  }
}

function refuseTwins(drafts: readonly Draft[], faults: FaultList): void {
  for (const [id, [first, ...others]] of groupBy(drafts, (draft) => draft.id))
    for (const { node } of others)
      faults.report({
        code: "duplicate",
        message: `This is the second with the id "${id}".`,
        hint: 'Give each its own name or id. For several of one card, use a "copies" column.',
        at: node.site,
        related: [{ at: first!.node.site, message: "This is the first." }],
      });
}

/** A mod's deck would be added to the game's deck of the same id, card by card. */
function refuseTaken(decks: readonly DraftDeck[], game: Game, faults: FaultList): void {
  for (const { id, name, node } of decks)
    if (game.rules.vocabulary.decks.has(id))
      faults.add(
        "duplicate",
        node,
        `${game.name} already has a deck "${name}".`,
        "Give this one another name.",
      );
}

/** Those of the game, of earlier imports into the mod, and of this one. */
function allCards(catalog: Catalog, kept: Node, imported: readonly WrittenCard[]): WrittenCard[] {
  const cards = new Map(catalog.cards);
  for (const section of CARD_SECTIONS)
    for (const node of kept.members(section)) {
      const [kind, name] = [catalog.kinds.get(node.get("kind")?.text ?? ""), node.get("name")?.text];
      if (kind && name) cards.set(node.id, { section, id: node.id, name, kind, node });
    }
  for (const card of imported) if (card.node.get("name")) cards.set(card.id, card);
  return [...cards.values()];
}

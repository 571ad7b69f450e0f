import { listed } from "../../../dsl/english/words.ts";
import { nearestName } from "../../../dsl/suggest-name.ts";
import type { Game } from "../../engine/game.ts";
import { InputError } from "../../engine/input-error.ts";
import type { FaultList } from "../../pipeline/fault-list.ts";
import type { DeckMapping } from "../../pipeline/import/link-import-mapping.ts";
import type { Node } from "../../pipeline/read/node.ts";
import { groupBy } from "../group-by.ts";
import type { WrittenCard } from "./catalog.ts";
import { mapAt, scalarAt, type Draft } from "./draft.ts";
import { makeId } from "./make-id.ts";
import type { DeckLine, DeckList } from "./read-deck-lists.ts";

export interface DraftDeck extends Draft {
  readonly name: string;
  /** Each card, with the line that names it. */
  readonly cards: ReadonlyMap<WrittenCard, Node>;
}

const IMPORT_ITS_SET = "Import the card file of its set too.";

/** With more unknown cards than this, and than known ones, it is their set that is missing. */
const FEW_UNKNOWN = 5;

/** Finds the cards that deck lists name, and puts each in its zone. */
export class DeckDrafter {
  private readonly mapping: DeckMapping;
  private readonly faults: FaultList;
  private readonly byCode: ReadonlyMap<string | undefined, readonly WrittenCard[]>;
  private readonly byTitle: ReadonlyMap<string, readonly WrittenCard[]>;

  constructor(cards: readonly WrittenCard[], mapping: DeckMapping, faults: FaultList) {
    this.mapping = mapping;
    this.faults = faults;
    this.byCode = groupBy(cards, ({ node }) => node.get(mapping.codeField ?? "script")?.text);
    this.byTitle = groupBy(cards, ({ name }) => makeId(name));
  }

  draft(list: DeckList): DraftDeck {
    const { name, lines: written } =
      list.ifUnnamed && this.opensWithCard(list.ifUnnamed) ? list.ifUnnamed : list;
    const lines = written.map((line) => this.readingOf(line));
    const unknown = lines.filter((line) => this.cardsFor(line).length === 0);
    const lacksSet = unknown.length > Math.max(FEW_UNKNOWN, lines.length / 2);
    if (lacksSet)
      this.faults.add(
        "unknown-name",
        unknown[0]!.at,
        `This and ${unknown.length - 1} more cards of "${name.text}" are unknown.`,
        "Import the card file of their set too.",
      );
    const { zone, zones, starredZone } = this.mapping;
    const piles = mapAt(name);
    const cards = new Map<WrittenCard, Node>();
    const add = (pile: string, { id }: WrittenCard, count: number, at: Node): void => {
      if (count === 0) return;
      if (!piles.get(pile)) piles.map!.set(pile, mapAt(at));
      const counts = piles.get(pile)!.map!;
      counts.set(id, scalarAt(at, (counts.get(id)?.number ?? 0) + count));
    };
    for (const line of lacksSet ? [] : lines) {
      const { at, count, starred } = line;
      const card = this.findCard(line);
      if (starred > count)
        this.faults.add("wrong-value", at, `This marks ${starred} copies, but the deck has only ${count}.`);
      if (!card || starred > count) continue;
      const own = zones.get(card.kind);
      if (starredZone && !own) add(starredZone, card, starred, at);
      add(own ?? zone, card, count - (starredZone && !own ? starred : 0), at);
      cards.set(card, at);
    }
    if (lines.length === 0)
      this.faults.add(
        "missing-key",
        name,
        "This deck has no cards.",
        'Write a line such as "2x Title" for each.',
      );
    const node = mapAt(name, [
      ["name", scalarAt(name, name.text)],
      ["cards", piles],
    ]);
    return { section: "decks", id: makeId(name.text) || "deck", name: name.text, node, cards };
  }

  /** A deck may be named after a card, so that line is a card only where the deck would lack its kind. */
  private opensWithCard({ lines }: DeckList): boolean {
    const line = this.readingOf(lines[0]!);
    const [card] = this.cardsFor(line);
    if (!card) return false;
    if (line !== lines[0]) return true;
    const isOfKind = (other: DeckLine): boolean =>
      this.cardsFor(this.readingOf(other))[0]?.kind === card.kind;
    return this.mapping.zones.has(card.kind) && !lines.slice(1).some(isOfKind);
  }

  /** A title may hold a number of its own. */
  private readingOf(line: DeckLine): DeckLine {
    return line.ifCounted && this.cardsFor(line).length === 0 ? line.ifCounted : line;
  }

  private cardsFor({ code, title }: DeckLine): readonly WrittenCard[] {
    return (code && this.byCode.get(code)) || (title === undefined ? [] : this.lookUp(title).found);
  }

  private lookUp(title: string): {
    bare: string;
    set: string | undefined;
    namesakes: readonly WrittenCard[];
    found: readonly WrittenCard[];
  } {
    // A title may end in brackets of its own.
    const [, bare = title, set] = this.byTitle.has(makeId(title))
      ? []
      : (/^(.+)\(([^()]*)\)$/.exec(title) ?? []);
    const namesakes = this.byTitle.get(makeId(bare)) ?? [];
    const found = set
      ? namesakes.filter((card) => makeId(this.setOf(card) ?? "") === makeId(set))
      : namesakes;
    return { bare, set, namesakes, found };
  }

  private findCard({ at, code, title }: DeckLine): WrittenCard | undefined {
    const [coded] = (code && this.byCode.get(code)) || [];
    if (title === undefined)
      return coded ?? this.faults.add("unknown-name", at, `No card has the code "${code}".`, IMPORT_ITS_SET);
    const { bare, set, namesakes, found } = this.lookUp(title);
    if (coded) {
      if (namesakes.includes(coded)) return coded;
      const message = `The link leads to "${coded.name}", not to "${bare.trim()}".`;
      return this.faults.add(
        "wrong-value",
        at,
        message,
        "Mend the title or the link, or take the link away.",
      );
    }
    if (found.length === 1) return found[0];
    if (found.length > 1)
      return this.faults.add("duplicate", at, `Several cards are called "${title}".`, this.offer(found));
    const nearest = namesakes.length > 0 ? namesakes : this.nearest(bare);
    const hint = nearest ? `${this.offer(nearest)} If not: ${IMPORT_ITS_SET.toLowerCase()}` : IMPORT_ITS_SET;
    const message = `There is no card called "${bare.trim()}"${namesakes.length > 0 ? ` in the set "${set}"` : ""}.`;
    return this.faults.add("unknown-name", at, message, hint);
  }

  /** The cards of the nearest title, or of one that starts the same. */
  private nearest(title: string): readonly WrittenCard[] | undefined {
    const [id, titles] = [makeId(title), [...this.byTitle.keys()]];
    return this.byTitle.get(
      nearestName(id, titles) ?? titles.find((each) => each.startsWith(`${id}_`)) ?? "",
    );
  }

  private setOf({ node }: WrittenCard): string | undefined {
    return node.get(this.mapping.setField ?? "")?.text;
  }

  private offer(cards: readonly WrittenCard[]): string {
    const titles = cards.map((card) => `"${card.name}${this.setOf(card) ? ` (${this.setOf(card)})` : ""}"`);
    return `Did you mean ${listed(titles, "or")}?`;
  }
}

/** Reports each reason for which the game refuses a deck, at the line of the card that it names. */
export function checkDeck(deck: DraftDeck, game: Game, faults: FaultList): void {
  const seats = Array<string>(game.players.min).fill("human");
  try {
    game.stageFor(
      seats,
      seats.map(() => deck.id),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const line of error.message.split("\n")) {
      const named = [...deck.cards].filter(([{ name }]) => line.includes(name));
      const [[, at] = [undefined, deck.node]] = named.sort(([a], [b]) => b.name.length - a.name.length);
      // The deck has no player yet.
      const reason = line
        .replace(/^Player 1\b/, "It")
        .replace(/^It's/, "Its")
        .replaceAll(/\bPlayer 1\b/g, "its player");
      faults.add("wrong-value", at, `${game.name} refuses the deck "${deck.name}". ${reason}`);
    }
  }
}

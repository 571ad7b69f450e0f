import type { Kind } from "../../../dsl/model/vocabulary.ts";
import { mergeContent } from "../../pipeline/build-rules.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import type { Node } from "../../pipeline/read/node.ts";
import type { Rules } from "../../pipeline/rules.ts";
import { cardKindsOf } from "../find-kind.ts";
import type { Draft } from "./draft.ts";

export const CARD_SECTIONS: readonly string[] = ["cards", "spots"];

export interface WrittenCard extends Draft {
  readonly name: string;
  readonly kind: Kind;
}

/** A game's cards as their authors wrote them, with its mods applied. */
export interface Catalog {
  readonly content: Node;
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly cards: ReadonlyMap<string, WrittenCard>;
}

export function catalogOf(rules: Rules): Catalog {
  const { content } = mergeContent(rules.sources, new FaultList());
  const cards = CARD_SECTIONS.flatMap((section) =>
    content.members(section).map((node) => {
      const { id, name, kind } = rules.vocabulary.cards.get(node.id)!;
      return [id, { section, id, name, kind, node }] as const;
    }),
  );
  return { content, kinds: cardKindsOf(rules), cards: new Map(cards) };
}

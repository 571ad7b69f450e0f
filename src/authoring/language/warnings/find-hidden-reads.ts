import type { Fault } from "../../../../dsl/fault.ts";
import { parametersOf, VERBS } from "../../../../dsl/model/builtins.ts";
import type { Term } from "../../../../dsl/model/program.ts";
import type { Field, Rule, Vocabulary } from "../../../../dsl/model/vocabulary.ts";
import { isReadOf, partsIn, type Part } from "./find-parts.ts";

/** Functions that give some of the members of their first argument. */
const PICKERS: readonly string[] = ["first", "last", "nth", "reversed"];

/** Steps, lists and answers have the automa's eyes, to which a card in a zone that nobody sees is `nothing`. */
export function findHiddenReads(rule: Rule, { automas }: Vocabulary): Fault[] {
  if (!rule.sources.procedure && rule.sort !== "priority" && rule.sort !== "answer") return [];
  const parts = partsIn([rule.body, rule.ranking, rule.value]);
  const written = new Set<Part | undefined>(
    parts.map((part) =>
      part.op === "builtin" && parametersOf(VERBS[part.name])[0]?.type === "place" ? part.args[0] : undefined,
    ),
  );
  return parts.flatMap((term): Fault | [] => {
    const zone = written.has(term) ? undefined : zoneOf(cardsReadBy(term));
    if (zone?.zone?.seenBy !== "nobody" || automas.some(({ reveals }) => reveals.has(zone))) return [];
    return {
      code: "hidden-read",
      at: term.at,
      message: `Nobody sees the cards in "${zone.id}", so to an automa their fields are all 0, false or empty.`,
      hint: 'Deal them first to a zone that it sees, such as one with "seen_by: owner".',
    };
  });
}

/** The card or cards whose faces a term reads. */
function cardsReadBy(term: Part): Term | undefined {
  if (term.op === "field") return term.of;
  if (term.op !== "filter" && term.op !== "map") return undefined;
  const inner = partsIn(term.op === "map" ? term.value : term.condition);
  return inner.some((each) => each.op === "field" && isReadOf(term.subject, each.of))
    ? term.source
    : undefined;
}

function zoneOf(cards: Term | undefined): Field | undefined {
  if (cards?.op === "function") return PICKERS.includes(cards.name) ? zoneOf(cards.args[0]) : undefined;
  if (cards?.op !== "contents" || cards.zone.op !== "field") return undefined;
  return cards.zone.fields.length === 1 ? cards.zone.fields[0] : undefined;
}

import { wholeOf, type Fault } from "../../../../dsl/fault.ts";
import type { Block } from "../../../../dsl/model/program.ts";
import { kindsOf } from "../../../../dsl/model/types.ts";
import type { Meaning } from "../../../../dsl/notes.ts";
import type { Linker } from "../../../pipeline/link/linker.ts";
import type { Node } from "../../../pipeline/read/node.ts";
import type { Rules } from "../../../pipeline/rules.ts";
import type { Examination } from "../examine.ts";
import { findHiddenReads } from "./find-hidden-reads.ts";
import { findIdleCriteria } from "./find-idle-criteria.ts";

/** More cards than this outside the players' decks are a collection to build decks from, not an oversight. */
const MOST_OVERLOOKED_CARDS = 10;

const ENDINGS: readonly string[] = ["win", "end_game"];

/** What is legal but surely unintended, in a game that has no error. */
export function findWarnings({ linked, mentions }: Examination): Fault[] {
  if (!linked) return [];
  const { rules, linker } = linked;
  const texts = [rules.sources.files, ...rules.sources.mods].flatMap((files) => Object.values(files));
  const used = new Set(mentions.map(({ meaning }) => meaning));
  // A game of nothing but lists and expressions is there for `decide` and `evaluate` to use them.
  const runs = rules.play !== undefined || rules.vocabulary.automas.length > 0;
  return [
    ...(texts.some((text) => / #\d/.test(text)) ? findCutTexts(linker.content) : []),
    ...(runs ? findUnused(linker, used) : []),
    ...(runs ? findUnplacedCards(rules, linker) : []),
    ...[...rules.vocabulary.priorities.values()].flatMap(findIdleCriteria),
    ...linker.rules.flatMap((rule) => [
      ...findUnreachable(rule.body),
      ...findHiddenReads(rule, rules.vocabulary),
    ]),
  ];
}

function findUnused({ vocabulary, globals }: Linker, used: ReadonlySet<Meaning>): Fault[] {
  const unused = (named: ReadonlyMap<string, Meaning>): string[] =>
    [...named].flatMap(([id, meaning]) => (used.has(meaning) ? [] : id));
  return [
    ...unused(vocabulary.priorities).map((id): Fault => ({
      code: "unused-list",
      at: wholeOf(globals.get(id)!),
      message: `Nothing uses the list "${id}".`,
      hint: `Name it in an automa's "answers", a step's "lists", another list's "then" or after "by" in a choice.`,
    })),
    ...unused(vocabulary.options).map((id): Fault => ({
      code: "unused-option",
      at: wholeOf(globals.get(id)!),
      message: `No rule reads the option "${id}", so setting it changes nothing.`,
      hint: "Test it in a rule, or take it out.",
    })),
  ];
}

function findUnplacedCards({ vocabulary, cardsInPlay }: Rules, { content }: Linker): Fault[] {
  const brought = [...vocabulary.decks.values()].flatMap(({ cards }) => cards.map(({ card }) => card));
  const placed = new Set([...cardsInPlay, ...brought]);
  // Cards that no zone can hold are a stock of values for other cards to name.
  const held = new Set(
    [...vocabulary.kinds.values()].flatMap(({ fields }) =>
      [...fields.values()].flatMap(({ zone, type }) => (zone ? [...kindsOf(type)] : [])),
    ),
  );
  const strays = [...content.members("cards"), ...content.members("spots")].filter((node) => {
    const card = vocabulary.cards.get(node.id);
    // A card with a script comes from a card database.
    return card && held.has(card.kind) && card.copies > 0 && !placed.has(card) && !node.get("script");
  });
  const hasDecks = vocabulary.decks.size > 0;
  if (hasDecks && strays.length > MOST_OVERLOOKED_CARDS) return [];
  return strays.map((node) => ({
    code: "unplaced-card",
    at: node.site,
    message: `"${node.id}" ${hasDecks ? "is in no deck" : "starts in no zone"} and no rule names it, so it is never played.`,
    hint: `${hasDecks ? "Add it to a deck" : 'Give it or its kind a "starts_in"'}, or write "copies: 0" to set it aside.`,
  }));
}

function findCutTexts(node: Node, faults: Fault[] = []): Fault[] {
  for (const child of node.children) findCutTexts(child, faults);
  const { file, span, value, quoting } = node;
  if (
    typeof value === "string" &&
    quoting === "plain" &&
    /^ #\d/.test(file.text.slice(span.end, span.end + 3))
  )
    faults.push({
      code: "cut-text",
      at: wholeOf(node),
      message: 'This text ends here, because " #" starts a comment.',
      hint: 'Put quotes around all of it, or a space after the "#" of a comment.',
    });
  return faults;
}

function findUnreachable(block: Block): Fault[] {
  return block.flatMap((instruction, i) => {
    const next = block[i + 1];
    const ending = instruction.op === "builtin" ? instruction.name : instruction.op;
    if (next && (ending === "stop" || ENDINGS.includes(ending)))
      return {
        code: "unreachable",
        at: next.at,
        message: `This follows "${ending}", so it never happens.`,
        hint: `Put it before "${ending}", or indent "${ending}" under a condition.`,
      };
    const branches = instruction.op === "menu" ? instruction.branches : [];
    const { steps = [], fallback } = instruction.op === "procedure" ? instruction.procedure : {};
    return [instruction, ...branches, ...steps, ...(fallback ? [fallback] : [])].flatMap((part) => [
      ...("body" in part ? findUnreachable(part.body) : []),
      ...("otherwise" in part ? findUnreachable(part.otherwise) : []),
      ...("afterwards" in part ? findUnreachable(part.afterwards) : []),
    ]);
  });
}

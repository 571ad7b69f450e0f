import { describeOwnText } from "../../../dsl/english/describe-effect.ts";
import { capitalised, describeAmount, listed, titleOf } from "../../../dsl/english/words.ts";
import {
  valueOf,
  type Entry,
  type Field,
  type Rule,
  type Value,
  type Vocabulary,
} from "../../../dsl/model/vocabulary.ts";
import { declarationOf } from "../../pipeline/link/declare-fields.ts";
import { printedFields } from "../../pipeline/validate/derive-card-schema.ts";
import { heading, type Face, type Paragraph } from "./face.ts";

interface Printed {
  readonly field: Field;
  readonly label: string;
  readonly words: string;
}

/** A card's name, kind, cost, fields, rules text and parts. */
export function cardFace(card: Entry, { kinds, gameName }: Vocabulary): Face {
  const values = printedValues(card);
  const cost = values.find(({ field }) => field.id === "cost" && field.type.is === "number");
  const ofType = (test: (type: string) => boolean): Printed[] =>
    values.filter((value) => value !== cost && test(value.field.type.is));
  const flags = ofType((type) => type === "flag").map(({ label }) => label);
  const details = ofType((type) => type !== "flag" && type !== "number").map((value): Paragraph => ({
    lead: `${capitalised(value.label)}:`,
    text: detailOf(card, value),
    style: "detail",
  }));
  if (flags.length > 0) details.push({ lead: capitalised(flags.join(", ")), text: "", style: "detail" });
  const text = describeOwnText(card)
    .split("\n")
    .map((line) => ({ text: line }));
  const kindsInUse = [...kinds.values()].filter(({ role, entries }) => role === "card" && entries.length > 0);
  return {
    title: card.name,
    subtitle: card.kind.name,
    cost: cost?.words,
    sections: [details, text, ...(card.text === undefined ? describeParts(card) : [])],
    stats: ofType((type) => type === "number").map(({ label, words }) => ({ label, value: words })),
    footer: gameName,
    colour: kindsInUse.indexOf(card.kind),
  };
}

/** A bundle of many things is easier to count with a line for each. */
function detailOf(card: Entry, { field, words }: Printed): string {
  const amounts = field.type.is === "bundle" ? amountsIn(valueOf(card, field) as Value[]) : [];
  return amounts.length > 2 ? `\n${amounts.join("\n")}` : words;
}

/** A section for each field of parts, with a heading where there are several. */
function describeParts(card: Entry): Paragraph[][] {
  const groups = printedFields(card.kind).filter(
    (field) => field.parts && isWanted(field) !== false && card.values.has(field.id),
  );
  return groups.map((field) => {
    const parts = card.values.get(field.id) as readonly Entry[];
    const paragraphs = parts.map((part, i): Paragraph => {
      const terms = printedValues(part).map(({ field: { type }, label, words }) =>
        type.is === "flag"
          ? label
          : type.is === "number" || type.is === "bundle"
            ? `${label} ${words}`
            : words,
      );
      const [lead, text] = [capitalised(terms.join(", ")), describeOwnText(part)];
      const marker = parts.length > 1 ? `${i + 1}` : undefined;
      return lead && text ? { marker, lead: `${lead}:`, text } : { marker, text: lead || text || "—" };
    });
    return groups.length > 1 ? [heading(capitalised(field.name)), ...paragraphs] : paragraphs;
  });
}

/** What the card itself gives, and the defaults of fields that a table shows, unless a field's `print` says. */
function printedValues(entry: Entry): Printed[] {
  return printedFields(entry.kind).flatMap((field) => {
    const value = valueOf(entry, field);
    const isOwn = entry.values.has(field.id) || (field.shown && value !== 0);
    if (field.parts || field.type.is === "effect" || value === undefined || value === false) return [];
    if (!(isWanted(field) ?? isOwn)) return [];
    const words = field.type.is === "bundle" ? listed(amountsIn(value as Value[])) : describeValue(value!);
    return words ? { field, label: field.name.replace(/(:| of)$/, ""), words } : [];
  });
}

function isWanted(field: Field): boolean | undefined {
  return declarationOf(field)?.get("print")?.flag;
}

function amountsIn(bundle: readonly Value[]): string[] {
  return bundle.flatMap((item, i) => (i % 2 ? describeAmount(item as number, bundle[i - 1] as Entry) : []));
}

function describeValue(value: Value): string {
  if (typeof value !== "object") return `${value}`;
  if (Array.isArray(value)) return value.map(describeValue).join(", ");
  return "sources" in value ? titleOf(value as Rule) : (value as Entry).name;
}

import { describeEffect } from "../../../dsl/english/describe-effect.ts";
import { describeTerm, type Known } from "../../../dsl/english/describe-term.ts";
import { capitalised, listed, spaced } from "../../../dsl/english/words.ts";
import type { Automa, TableSource } from "../../../dsl/model/automa.ts";
import type { Rule } from "../../../dsl/model/vocabulary.ts";
import { heading, type Paragraph } from "./face.ts";
import { isForApp, rulesUsed } from "./rules-used.ts";

/** The tables, named values and verbs that the printed `steps` speak of, and that a companion would have known. */
export function describeTerms(
  procedures: readonly Rule[],
  steps: readonly Paragraph[][],
  { overrides }: Automa,
  known: Known,
): Paragraph[][] {
  const used = rulesUsed(procedures, isForApp).filter(isForApp);
  const terms: Paragraph[] = [];
  let printed = JSON.stringify(steps).toLowerCase();
  // A rule comes before those that it uses, so its definition is printed in time to bring them in.
  for (const rule of used) {
    const { id, sort, sources, wording, parameters } = rule;
    const { value, body } = overrides.get(rule) ?? rule;
    const isPlain =
      ["effect", "expression"].includes(sort) && !sources.procedure && !sources.table && !wording;
    if (!isPlain || !printed.includes(spaced(id).replace(/^my /, ""))) continue;
    const names = parameters.map(({ variable }) => spaced(variable.name));
    const text = value ? `${describeTerm(value, known)}.` : describeEffect(body, known) || "Nothing.";
    terms.push({
      lead: `${capitalised(spaced(id))}${names.length > 0 ? ` (${names.join(", ")})` : ""}:`,
      text,
    });
    printed += text.toLowerCase();
  }
  return [...used.map(describeTable), terms.length > 0 ? [heading("Terms"), ...terms] : []];
}

function describeTable({ id, sources: { table } }: Rule): Paragraph[] {
  if (!table || !("rows" in table.values)) return [];
  const keys = table.keys.map(({ text }) => spaced(text).replace(/^my /, "its "));
  const lines = table.values.rows.map(({ key, value }, i, rows) => ({
    lead: key ? `${capitalised(spaced(key.text))}:` : `${i + 1}${i === rows.length - 1 ? " or more" : ""}:`,
    text: describeCells(value),
  }));
  return [heading(`${capitalised(spaced(id))}, by ${listed(keys)}`), ...lines];
}

function describeCells(table: TableSource): string {
  if ("cell" in table) return spaced(table.cell.text).replaceAll(/["[\]]/g, "");
  const cells = table.rows.map(({ key, value }, i) => {
    const inner = "cell" in value ? describeCells(value) : `(${describeCells(value)})`;
    if (key) return `${spaced(key.text)} ${inner}`;
    return i === table.rows.length - 1 && i > 0 ? `then always ${inner}` : inner;
  });
  return cells.join(", ");
}

import { findOrigins, isList, isMap, textOf, valueAt, type Written } from "../../../authoring.ts";

/** A criterion of the list as the mod leaves it, or one of the game's that the mod drops. */
export interface Row {
  readonly key: string;
  readonly criterion: Written;
  readonly isAdded: boolean;
  /** Its place among those that are on. */
  readonly position: number | undefined;
}

export function criteriaOf(list: Written | undefined): readonly Written[] {
  const by = valueAt(list, ["by"]);
  return isList(by) ? by : [];
}

export function partsOf(criterion: Written): { rule: string; words: string } {
  const [rule, words] = isMap(criterion) ? [criterion["rule"], criterion["words"]] : [criterion];
  return { rule: textOf(rule).trim(), words: textOf(words).trim() };
}

/** A dropped criterion stands after the one that it followed in the game. */
export function rowsOf(base: readonly Written[], current: readonly Written[]): Row[] {
  const origins = findOrigins(base, current);
  const rows: Row[] = [];
  for (const [position, criterion] of current.entries()) {
    const origin = origins[position];
    let key = origin === undefined ? `added ${JSON.stringify(criterion)}` : `${origin}`;
    while (rows.some((row) => row.key === key)) key += " again";
    rows.push({ key, criterion, isAdded: origin === undefined, position });
  }
  for (const [origin, criterion] of base.entries()) {
    if (origins.includes(origin)) continue;
    const at = rows.findIndex(({ key }) => key === `${origin - 1}`) + 1;
    rows.splice(at, 0, { key: `${origin}`, criterion, isAdded: false, position: undefined });
  }
  return rows;
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import {
  isList,
  isMap,
  valueAt,
  withKey,
  type Path,
  type Written,
  type WrittenMap,
} from "../../../authoring.ts";
import type { FieldInfo, Files } from "../../../index.ts";
import type { Finding } from "../findings.ts";
import type { Outline } from "../outline.ts";

/** The card being edited. Paths start inside it. */
export interface CardForm {
  readonly outline: Outline;
  /** Its section and id. */
  readonly root: readonly [string, string];
  readonly findings: readonly Finding[];
  readonly set: (path: Path, value: Written | undefined) => void;
  /** The mod as it would be after `set`. */
  readonly filesWith: (path: Path, value: Written) => Files;
}

export const CardFormContext = createContext<CardForm | undefined>(undefined);

export function useCardForm(): CardForm {
  return useContext(CardFormContext)!;
}

export function fieldsOf({ kinds }: Outline, kind: string): FieldInfo[] {
  return kinds.find(({ id }) => id === kind)?.fields.filter(({ printed }) => printed) ?? [];
}

/** A lone value stands for a list of one. */
export function itemsOf(value: Written | undefined): readonly Written[] {
  return isList(value) ? value : value === undefined || value === null ? [] : [value];
}

export function asMap(value: Written | undefined): WrittenMap {
  return isMap(value) ? value : {};
}

/** A part may be written as the bare value of its first field. */
export function partAsMap(part: Written | undefined, [first]: readonly FieldInfo[]): WrittenMap {
  return first && part !== undefined && typeof part !== "object" ? { [first.id]: part } : asMap(part);
}

/** A card with one field set: its own, or by `[field, position, field]` one of a part's. */
export function withValue(
  card: Written | undefined,
  [key, position, inner]: Path,
  value: Written | undefined,
  fieldsOfPart: (field: string) => readonly FieldInfo[],
): Written {
  const map = asMap(card);
  if (typeof position !== "number") return withKey(map, `${key}`, value);
  const [parts, fields] = [itemsOf(valueAt(map, [key!])), fieldsOfPart(`${key}`)];
  const part = withKey(partAsMap(parts[position], fields), `${inner}`, value);
  const bare = Object.keys(part).length === 1 && fields[0] ? part[fields[0].id] : undefined;
  return withKey(
    map,
    `${key}`,
    parts.toSpliced(position, 1, bare === undefined || isList(bare) ? part : bare),
  );
}

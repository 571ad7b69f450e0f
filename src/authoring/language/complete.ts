import type { SourceFile, Span } from "../../../dsl/fault.ts";
import { CARET, type Meaning } from "../../../dsl/notes.ts";
import type { Node } from "../../pipeline/read/node.ts";
import type { Schema } from "../../pipeline/validate/find-violations.ts";
import { lineStart } from "../line-start.ts";
import { describeMeaning, sortOf, type Sort } from "./describe-meaning.ts";
import type { Examination } from "./examine.ts";
import { findInYaml, keysOf } from "./find-in-yaml.ts";
import { listCandidates } from "./list-candidates.ts";
import { resolved, schemaAt } from "./schema/schema-at.ts";

export interface CompletionItem {
  readonly label: string;
  readonly insert: string;
  readonly sort: Sort;
  readonly detail: string;
  readonly doc: string;
}

/** Something that could stand in a word's place. */
export interface Candidate {
  readonly name: string;
  readonly meaning: Meaning;
  readonly isKey: boolean;
  readonly examination: Examination;
}

/** Runs the pipeline with another version of one file. */
type Retry = (file: SourceFile) => Examination;

export function wordAt(text: string, offset: number): Span {
  let [start, end] = [offset, offset];
  while (/\w/.test(text[start - 1] ?? "")) start--;
  while (/\w/.test(text[end] ?? "")) end++;
  return { start, end };
}

/**
 * Puts a name that nothing has in the word's place, and lets the linker and the checker say what they
 * looked for there. A word alone on its line may be a key whose colon is yet to come, or a value.
 */
export function findCandidates({ path, text }: SourceFile, word: Span, retry: Retry): Candidate[] {
  const [before, after] = [text.slice(0, word.start), text.slice(word.end)];
  const tryAs = (typed: string, asKey: boolean): Candidate[] => {
    const file = { path, text: before + typed + after, memo: { trees: new Map() } };
    const spot = findInYaml(file, word.start + 1);
    const node = asKey ? spot?.path.at(-1)?.key : spot?.path.at(-1);
    if (!spot || spot.isKey !== asKey || !(asKey ? node?.text === CARET : node?.text.includes(CARET)))
      return [];
    const examination = retry(file);
    const linker = examination.linked?.linker;
    const keys = keysOf(spot.path);
    const named = [
      ...(asKey
        ? keysFor(keys.slice(0, -1), spot.path.at(-2), file, examination)
        : valuesOf(schemaAt(keys, linker))),
      ...examination.wanted
        .toSorted((a, b) => +(a.sort === "keywords") - +(b.sort === "keywords"))
        .flatMap((wanted) => (linker ? listCandidates(wanted, linker.vocabulary) : [])),
    ];
    return named
      .filter(([name]) => !name.includes(CARET))
      .map(([name, meaning]) => ({ name, meaning, isKey: asKey, examination }));
  };
  const mayBeKey = /(^|[-{,])\s*$/.test(before.slice(lineStart(text, word.start)));
  // A key with no value would be passed over.
  const asKey = after.startsWith(":") ? CARET : `${CARET}: 1`;
  const candidates = [...tryAs(CARET, false), ...(mayBeKey ? tryAs(asKey, true) : [])];
  const seen = new Set<string>();
  return candidates.filter(
    ({ name, isKey }) => !seen.has(`${isKey} ${name}`) && seen.add(`${isKey} ${name}`),
  );
}

/** The keys that the schema allows, and in a mod the entries that are there to change. */
function keysFor(
  keys: readonly (string | undefined)[],
  written: Node | undefined,
  file: SourceFile,
  { linked }: Examination,
): (readonly [string, Meaning])[] {
  const schema = schemaAt(keys, linked?.linker);
  const allowed = Object.entries((schema?.properties ?? {}) as Record<string, Schema>).map(
    ([key, inner]) => [key, resolved(inner).description ?? ""] as const,
  );
  const isMod = linked !== undefined && !Object.hasOwn(linked.rules.sources.files, file.path);
  const merged = keys.reduce<Node | undefined>(
    (node, key) => node?.map?.get(key ?? ""),
    linked?.linker.content,
  );
  const existing = isMod ? [...(merged?.map ?? [])] : [];
  const changes = isMod && keys.length > 1 ? [["remove", "Takes this away."] as const] : [];
  const edits = isMod && schema?.items ? [["edit", "Changes to this list, in order."] as const] : [];
  return [...allowed, ...existing, ...edits, ...changes].filter(([key]) => !written?.map?.has(key));
}

function valuesOf(schema: Schema | undefined): (readonly [string, Meaning])[] {
  const isFlag = [schema?.type].flat()[0] === "boolean";
  const values: unknown[] = isFlag ? [true, false] : (schema?.enum ?? schema?.then?.enum ?? []);
  // The members of a game's enums come with what defines them from the linker.
  return values.includes("nothing") ? [] : values.map((value) => [String(value), schema?.description ?? ""]);
}

/** `hasColon`: the word being completed is followed by one. */
export function toItem({ name, meaning, isKey, examination }: Candidate, hasColon: boolean): CompletionItem {
  const { signature, doc } = describeMeaning(name, meaning, examination);
  const insert = isKey && !hasColon ? `${name}: ` : name;
  return {
    label: name,
    insert,
    sort: isKey ? "key" : sortOf(meaning),
    detail: signature === name ? "" : signature,
    doc: doc.replaceAll(CARET, "…"),
  };
}

import { ContentError } from "../../pipeline/diagnostic.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import { applyMod, changed, gameIdOf } from "../../pipeline/merge/apply-mod.ts";
import { mergeFiles, type Files } from "../../pipeline/merge/merge-files.ts";
import { sourceFile, type Node } from "../../pipeline/read/node.ts";
import { lineStart } from "../line-start.ts";
import { findChange } from "./find-change.ts";
import { setInYaml } from "./set-in-yaml.ts";
import { isList, isMap, isSame, nodeOf, valueAt, writtenOf } from "./written.ts";
import type { Path, Written, WrittenMap } from "./written.ts";

/** Some sections of a sound game, as written and with its mods applied. */
export function readSections(files: Files, mods: readonly Files[], sections: readonly string[]): WrittenMap {
  const faults = new FaultList();
  const content = mergeFiles(files, faults);
  for (const mod of mods) applyMod(content, mergeFiles(mod, faults), gameIdOf(content), faults);
  return Object.fromEntries(sections.map((id) => [id, content.get(id) ? writtenOf(content.get(id)!) : {}]));
}

/** A mod's text, read over a game's sections whether or not it passes `check`, so that a form can edit it. */
export class ModDraft {
  readonly base: WrittenMap;
  readonly files: Files;
  /** Whether it is well-formed YAML with no key twice. Until it is, only its text can be edited. */
  readonly isReadable: boolean;
  readonly #root: Node | undefined;
  readonly #entries = new Map<Node, { node: Node; applies: boolean }>();

  constructor(base: WrittenMap, files: Files) {
    this.base = base;
    this.files = files;
    const faults = new FaultList();
    try {
      this.#root = mergeFiles(files, faults);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
    }
    this.isReadable = faults.isEmpty;
  }

  /** The ids in a section: the game's, then those that the mod adds. */
  ids(section: string): string[] {
    const own = this.#root?.get(section)?.map?.keys() ?? [];
    return [...new Set([...Object.keys(valueAt(this.base, [section]) ?? {}), ...own])];
  }

  status(section: string, id: string): "unchanged" | "changed" | "added" | "removed" {
    const own = this.#own(section, id);
    if (!own) return "unchanged";
    if (valueAt(this.base, [section, id]) === undefined) return "added";
    if (own.get("remove")?.flag) return "removed";
    const { node, applies } = this.#merged(section, id)!;
    return applies && isSame(writtenOf(node), valueAt(this.base, [section, id])) ? "unchanged" : "changed";
  }

  /** An entry as the mod leaves it. */
  entry(section: string, id: string): Written | undefined {
    if (this.status(section, id) === "removed") return undefined;
    const merged = this.#merged(section, id);
    return merged ? writtenOf(merged.node) : valueAt(this.base, [section, id]);
  }

  /** Whether all that the mod says of an entry took effect. If not, writing the entry anew would lose the rest. */
  applies(section: string, id: string): boolean {
    return this.#merged(section, id)?.applies ?? true;
  }

  /** The lines in which the mod speaks of an entry. */
  stretchOf(section: string, id: string): { file: string; start: number; end: number } | undefined {
    const own = this.#own(section, id);
    if (!own) return undefined;
    const { path, text } = own.key!.file;
    return { file: path, start: lineStart(text, own.key!.span.start), end: own.span.end };
  }

  /** Where a character of the value at a path stands in the mod, if the mod wrote that value. */
  placeOf([section, id, ...rest]: Path, index: number): { file: string; offset: number } | undefined {
    let node = this.#merged(`${section}`, `${id}`)?.node;
    // A part or a criterion may be the bare value of its first key.
    for (const key of rest) if (!node?.isScalar) node = node?.list?.[+key] ?? node?.map?.get(`${key}`);
    if (!node || !(node.file.path in this.files)) return undefined;
    return { file: node.file.path, offset: node.spanInFile({ start: index, end: index }).start };
  }

  /** The path of the value at a place in the mod, counting list items as they stand after its edits. */
  pathAt(file: string, offset: number): Path {
    const covers = (node: Node): boolean =>
      node.file.path === file && offset >= (node.key ?? node).span.start && offset <= node.span.end;
    const search = (node: Node): Path | undefined => {
      for (const [key, child] of [...(node.map ?? node.list?.entries() ?? [])].reverse()) {
        const rest = search(child);
        if (rest) return [key, ...rest];
      }
      return covers(node) ? [] : undefined;
    };
    for (const [section, entries] of this.#root?.map ?? []) {
      const own = [...(entries.map?.values() ?? [])].findLast(covers);
      if (own) return [section, own.id, ...(search(this.#merged(section, own.id)!.node) ?? [])];
    }
    return [];
  }

  /** The mod's files once an entry reads `wanted`, or with `undefined` is gone. */
  withEntry(section: string, id: string, wanted: Written | undefined): Files {
    const own = this.#own(section, id);
    const before = own && writtenOf(own);
    const after = keepRestated(before, findChange(valueAt(this.base, [section, id]), wanted), wanted);
    const paths = Object.keys(this.files).sort();
    const file = (own ?? this.#root?.get("mod"))?.file.path ?? paths[0] ?? "mod.yaml";
    const now = this.entry(section, id);
    // An alias has no lines of its own to change.
    const isAlias = own !== undefined && own.span.start < own.key!.span.start;
    const changes: [string[], Written | undefined][] =
      isMap(before) && isMap(after) && isMap(now) && wanted !== undefined && !isAlias
        ? Object.keys({ ...after, ...before })
            .filter((key) => !isSame(valueAt(now, [key]), valueAt(wanted, [key])))
            .map((key) => [[section, id, key], valueAt(after, [key])])
        : [[[section, id], after]];
    let { text } = sourceFile(file, this.files[file] ?? "");
    for (const [keys, value] of changes) text = setInYaml(text, keys, value);
    return { ...this.files, [file]: text };
  }

  #own(section: string, id: string): Node | undefined {
    return this.#root?.get(section)?.map?.get(id);
  }

  #merged(section: string, id: string): { node: Node; applies: boolean } | undefined {
    const own = this.#own(section, id);
    if (own && !this.#entries.has(own)) {
      const base = valueAt(this.base, [section, id]);
      const faults = new FaultList();
      const isWhole = base === undefined || own.get("remove")?.flag;
      const node = isWhole ? own : changed(nodeOf(base, id), own, faults);
      this.#entries.set(own, { node, applies: faults.isEmpty });
    }
    return own && this.#entries.get(own);
  }
}

/** A list that the author restated stays restated, with its comments, rather than turning into edits. */
function keepRestated(
  before: Written | undefined,
  after: Written | undefined,
  wanted: Written | undefined,
): Written | undefined {
  if (!isMap(after)) return after;
  return Object.fromEntries(
    Object.entries(after).map(([key, change]) => {
      const whole = valueAt(wanted, [key]);
      return [key, isList(valueAt(before, [key])) && isList(whole) ? whole : change];
    }),
  );
}

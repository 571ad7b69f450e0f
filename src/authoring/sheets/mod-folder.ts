import { listed } from "../../../dsl/english/words.ts";
import { looseSource } from "../../../dsl/fault.ts";
import { InputError } from "../../engine/input-error.ts";
import { locate } from "../../pipeline/diagnostic.ts";
import type { FaultList } from "../../pipeline/fault-list.ts";
import { reword } from "../../pipeline/import/name-cells.ts";
import { mergeFiles, type Files } from "../../pipeline/merge/merge-files.ts";
import { Node } from "../../pipeline/read/node.ts";
import { groupBy } from "./catalog.ts";
import { mapAt, scalarAt, type Draft } from "./draft.ts";
import { makeId } from "./make-id.ts";
import { stemOf } from "./read-imports.ts";
import { isUntouched, stamp, STAMP_LINES } from "./stamp.ts";
import { writeYaml, type WrittenYaml } from "./write-yaml.ts";

const HEADER_FILE = "mod.yaml";
const NOWHERE = new Node(looseSource(HEADER_FILE, "").file, { start: 0, end: 0 });

/** The file of the mod that an imported file becomes. */
export function targetOf(source: string): string {
  const name = `${makeId(stemOf(source)).replaceAll("_", "-") || "cards"}.yaml`;
  return name === HEADER_FILE ? "mod-cards.yaml" : name;
}

/** The mod that an import writes into: the files that stay, and those that it replaces. */
export class ModFolder {
  /** The sections of the files that stay. */
  readonly kept: Node;
  private readonly existing: Files;
  private readonly written = new Map<string, WrittenYaml>();

  constructor(existing: Files, targets: readonly string[], force: boolean, faults: FaultList) {
    // Some file systems take Cards.yaml and cards.yaml for one file.
    const edited = Object.keys(existing).filter(
      (path) => targets.includes(path.toLowerCase()) && !isUntouched(existing[path]!),
    );
    if (edited.length > 0 && !force)
      throw new InputError(
        `Importing would overwrite ${listed(edited)}, which someone has written or edited. ` +
          "Move what is worth keeping to another file of the mod, then import with --force.",
      );
    this.existing = existing;
    const staying = Object.entries(existing).filter(([path]) => !targets.includes(path));
    this.kept = mergeFiles(Object.fromEntries(staying), faults);
    if (this.kept.get("game")?.get("name") && !this.kept.get("mod"))
      throw new InputError(
        "That folder holds a game. Import into a folder of its own, such as mods/my-cards.",
      );
  }

  get files(): Files {
    const written = [...this.written].map(([path, { text }]) => [path, stamp(text)]);
    return { ...this.existing, ...Object.fromEntries(written) };
  }

  /** Gives the mod its `mod` section, unless it has one. */
  head(name: string, gameId: string): void {
    if (this.kept.get("mod")) return;
    if (HEADER_FILE in this.existing) throw new InputError(`${HEADER_FILE} has no "mod" section.`);
    const header = mapAt(NOWHERE, [
      ["name", scalarAt(NOWHERE, name)],
      ["for", scalarAt(NOWHERE, gameId)],
    ]);
    this.written.set(HEADER_FILE, writeYaml(mapAt(NOWHERE, [["mod", header]])));
  }

  write(path: string, drafts: readonly Draft[]): void {
    const sections = [...groupBy(drafts, ({ section }) => section)].map(
      ([section, entries]) =>
        [
          section,
          mapAt(
            entries[0]!.node,
            entries.map(({ id, node }) => [id, node]),
          ),
        ] as const,
    );
    this.written.set(path, writeYaml(mapAt(NOWHERE, sections)));
  }

  /** The ids of the cards and decks that a file held before. */
  idsIn(path: string, faults: FaultList): string[] {
    const sections = path in this.existing ? mergeFiles({ [path]: this.existing[path]! }, faults).map : [];
    return [...(sections?.values() ?? [])].flatMap((section) => [...(section.map?.keys() ?? [])]);
  }

  /** Moves each fault from a written file to the place that its words came from. */
  traceBack(error: unknown): unknown {
    return reword(error, (at) => {
      const site = this.written.get(at.file)?.siteOf({ ...at, line: at.line - STAMP_LINES });
      return site ? { ...at, ...locate(site) } : at;
    });
  }
}

import { listed } from "../../../dsl/english/words.ts";
import { looseSource } from "../../../dsl/fault.ts";
import { InputError } from "../../engine/input-error.ts";
import { ContentError, locate, type Diagnostic } from "../../pipeline/diagnostic.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import { reword } from "../../pipeline/import/name-cells.ts";
import { mergeFiles, type Files } from "../../pipeline/merge/merge-files.ts";
import { Node } from "../../pipeline/read/node.ts";
import { groupBy } from "../group-by.ts";
import { mapAt, scalarAt, type Draft } from "./draft.ts";
import { makeId } from "./make-id.ts";
import { stemOf } from "./read-imports.ts";
import { isUntouched, stamp, STAMP_LINES } from "./stamp.ts";
import { writeYaml, type WrittenYaml } from "./write-yaml.ts";

const HEADER_FILE = "mod.yaml";
const NOWHERE = new Node(looseSource(HEADER_FILE, "").file, { start: 0, end: 0 });

/** An import was refused, since it would overwrite files that a person has written or edited. */
export class OverwriteError extends InputError {
  readonly files: readonly string[];

  constructor(files: readonly string[]) {
    super(`Importing would overwrite ${listed(files)}, which someone has written or edited.`);
    this.files = files;
  }
}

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
    if (edited.length > 0 && !force) throw new OverwriteError(edited);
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

  /** The cards and decks that a file held before, by id. */
  entriesIn(path: string): [string, Node][] {
    const sections =
      path in this.existing ? mergeFiles({ [path]: this.existing[path]! }, new FaultList()).map : [];
    return [...(sections?.values() ?? [])].flatMap((section) => [...(section.map ?? [])]);
  }

  /** A file that was downloaded again, or saved as a new version, has another name than last time. */
  private hintAtClash({ code, related, ...first }: Diagnostic): string | undefined {
    const places = [first, ...related].map(({ file }) => file);
    const other = places.find((file) => !this.written.has(file) && isUntouched(this.existing[file] ?? ""));
    if (code !== "duplicate" || !other || !places.some((file) => this.written.has(file))) return undefined;
    return `${other} is an earlier import. To replace it, delete it from the mod, or give your file the name that it had then.`;
  }

  /** Moves each fault from a written file to the place that its words came from. */
  traceBack(error: unknown): unknown {
    const diagnostics = error instanceof ContentError ? error.diagnostics : [];
    const hints = new Map<unknown, string | undefined>(
      diagnostics.map((each) => [each, this.hintAtClash(each)]),
    );
    return reword(error, (at) => {
      const site = this.written.get(at.file)?.siteOf({ ...at, line: at.line - STAMP_LINES });
      const hint = hints.get(at);
      return { ...at, ...(site && locate(site)), ...(hint && { hint }) };
    });
  }
}

import { suggestName } from "../../dsl/suggest-name.ts";
import { LanguageService, type PlacedDiagnostic, type Project } from "../authoring/language/index.ts";
import { bundledGames } from "../node.ts";
import { fileError } from "../pipeline/fault-list.ts";
import { nameOf } from "../pipeline/load-files.ts";
import type { Files } from "../pipeline/merge/merge-files.ts";
import type { StoredFile } from "./file-store.ts";
import type { FoundProject, Work } from "./find-project.ts";
import { followEdit } from "./follow-edit.ts";

const NOWHERE = { start: 0, end: 0, related: [], fixes: [] };

/**
 * A game, or a mod with its game, that some open file belongs to. Between full checks, an edited file is checked
 * by itself, and what only the full check could find stays as it was.
 */
export class OpenProject {
  /** The path of the file with its `mod` section, or else its `game` section. */
  readonly key: string;
  readonly service = new LanguageService();
  sources: Project = { files: {} };
  private files = new Map<string, StoredFile>();
  /** Why it cannot be checked at all. */
  private obstacles: readonly PlacedDiagnostic[] = [];
  private found: readonly PlacedDiagnostic[] = [];
  /** For each file that has been checked by itself since it last changed: the marks of what that found. */
  private readonly ownMarks = new Map<string, ReadonlySet<string>>();
  private isFullyChecked = false;

  constructor(key: string) {
    this.key = key;
  }

  update({ game, mod }: FoundProject): void {
    const files = [game, mod].flatMap((work) => work?.files ?? []);
    // The names in a file that cannot be read would be missed everywhere.
    const unreadable = files.flatMap(({ faults }) => faults.map((each) => ({ ...each, ...NOWHERE })));
    this.obstacles = game ? unreadable : [reportLostGame(mod!.head)];
    const before = this.files;
    this.files = new Map(files.map((file) => [nameOf(file.path), file]));
    const changed = [...new Set([...before.keys(), ...this.files.keys()])].filter(
      (name) => before.get(name)?.text !== this.files.get(name)?.text,
    );
    if (changed.length === 0) return;
    for (const name of changed) {
      const own = this.ownMarks.get(name);
      this.ownMarks.delete(name);
      const rest = this.found.filter((each) => !own?.has(markOf(each)));
      this.found = followEdit(rest, name, before.get(name)?.text ?? "", this.textOf(name)).filter(
        ({ file }) => this.files.has(file),
      );
    }
    this.sources = { files: textsOf(game), mods: mod ? [textsOf(mod)] : [] };
    this.isFullyChecked = false;
    this.service.update(this.sources);
  }

  get diagnostics(): readonly PlacedDiagnostic[] {
    return this.obstacles.length > 0 ? this.obstacles : this.found;
  }

  checkFile(name: string): void {
    if (this.obstacles.length > 0 || this.ownMarks.has(name)) return;
    const errors = this.service.errorsIn(name);
    const own = new Set(errors.map(markOf));
    this.ownMarks.set(name, own);
    if (!this.isFullyChecked)
      this.found = [...errors, ...this.found.filter((each) => !own.has(markOf(each)))];
  }

  get needsFullCheck(): boolean {
    return this.obstacles.length === 0 && !this.isFullyChecked;
  }

  takeFullCheck(found: readonly PlacedDiagnostic[]): void {
    this.found = found;
    this.isFullyChecked = true;
  }

  textOf(name: string): string {
    return this.files.get(name)?.text ?? "";
  }
}

function markOf({ file, start, message }: PlacedDiagnostic): string {
  return `${file}:${start}:${message}`;
}

function textsOf(work: Work | undefined): Files {
  return Object.fromEntries((work?.files ?? []).map((file) => [nameOf(file.path), file.text]));
}

function reportLostGame({ path, text, role }: StoredFile): PlacedDiagnostic {
  const id = "game" in role ? role.game : "";
  const message = id
    ? `There is no game "${id}" in the open folders, or among the bundled games.`
    : 'This mod needs "for", with the id of its game.';
  const [diagnostic] = fileError(
    "wrong-game",
    nameOf(path),
    message,
    suggestName(id, bundledGames()),
  ).diagnostics;
  const [start, end] = /\bfor *: *([^\s,}]+)/d.exec(text)?.indices?.[1] ??
    /\bmod(?= *:)/d.exec(text)?.indices?.[0] ?? [0, 0];
  return { ...diagnostic!, ...NOWHERE, start, end };
}

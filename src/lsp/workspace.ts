import path from "node:path";
import { suggestName } from "../../dsl/suggest-name.ts";
import { LanguageService, type PlacedDiagnostic, type Project } from "../authoring/language/index.ts";
import { bundledGames } from "../node.ts";
import { fault } from "../pipeline/decode-text.ts";
import type { Files } from "../pipeline/merge/merge-files.ts";
import { FileStore, type StoredFile } from "./file-store.ts";
import { findProject, type FoundProject, type Work } from "./find-project.ts";

/** A game, or a mod with its game, that some open file belongs to. */
export class OpenProject {
  readonly service = new LanguageService();
  sources: Project = { files: {} };
  private files: readonly StoredFile[] = [];
  private lostGame: PlacedDiagnostic | undefined;
  private found: { quick: boolean; all: PlacedDiagnostic[] } | undefined;

  update({ game, mod }: FoundProject): void {
    const files = [game, mod]
      .flatMap((work) => work?.files ?? [])
      .toSorted((a, b) => (a.path < b.path ? -1 : 1));
    const isSame = (file: StoredFile, old: StoredFile): boolean =>
      file.path === old.path && file.text === old.text && file.faults.length === old.faults.length;
    if (files.length === this.files.length && files.every((file, i) => isSame(file, this.files[i]!))) return;
    this.files = files;
    this.found = undefined;
    this.lostGame = game ? undefined : reportLostGame(mod!.head);
    this.sources = { files: textsOf(game), mods: mod ? [textsOf(mod)] : [] };
    this.service.update(this.sources);
  }

  /** Once a project has had the full check, a quick one gives that too. */
  diagnostics(quick: boolean): PlacedDiagnostic[] {
    if (this.lostGame) return [this.lostGame];
    // The names in a file that cannot be read would be missed everywhere.
    const unreadable = this.files.flatMap(({ faults }) => faults.map((each) => ({ ...each, ...NOWHERE })));
    if (unreadable.length > 0) return unreadable;
    if (!this.found || (this.found.quick && !quick))
      this.found = { quick, all: this.service.diagnostics({ quick }) };
    return this.found.all;
  }

  textOf(name: string): string {
    return this.files.find((file) => nameOf(file.path) === name)?.text ?? "";
  }
}

const NOWHERE = { start: 0, end: 0, related: [], fixes: [] };

/** A file's path as the pipeline has it. */
export function nameOf(file: string): string {
  return file.replaceAll(path.sep, "/");
}

function textsOf(work: Work | undefined): Files {
  return Object.fromEntries((work?.files ?? []).map((file) => [nameOf(file.path), file.text]));
}

function reportLostGame({ path: file, text, role }: StoredFile): PlacedDiagnostic {
  const id = "game" in role ? role.game : "";
  const message = `There is no game "${id}" in the open folders, or among the bundled games.`;
  const [diagnostic] = fault(
    "wrong-game",
    nameOf(file),
    message,
    suggestName(id, bundledGames()),
  ).diagnostics;
  const [start, end] = /\bfor *: *([^\s,}]+)/d.exec(text)?.indices?.[1] ?? [0, 0];
  return { ...diagnostic!, ...NOWHERE, start, end };
}

/** Keeps a project for each game and mod of which a file is open. */
export class Workspace {
  readonly store = new FileStore();
  roots: readonly string[] = [];
  /** By the paths of their heads. */
  private projects = new Map<string, OpenProject>();
  /** By open file: its project, and what that was last found to be made of. */
  private readonly owners = new Map<string, { project: OpenProject; found: FoundProject } | undefined>();

  open(file: string, text: string): void {
    this.store.setBuffer(file, text);
    if (!this.owners.has(file)) this.owners.set(file, undefined);
  }

  close(file: string): void {
    this.store.setBuffer(file, undefined);
    this.store.forget(file);
    this.owners.delete(file);
  }

  projectOf(file: string): OpenProject | undefined {
    return this.owners.get(file)?.project;
  }

  get all(): OpenProject[] {
    return [...this.projects.values()];
  }

  /** Brings each project up to date with its files. Nothing is checked yet. */
  async refresh(): Promise<void> {
    const projects = new Map<string, OpenProject>();
    for (const [file, owner] of this.owners) {
      const found =
        (await findProject(file, this.roots, this.store)) ?? (owner && (await this.reread(owner.found)));
      if (!found || !this.owners.has(file)) continue;
      const key = (found.mod ?? found.game)!.head.path;
      const project = projects.get(key) ?? this.projects.get(key) ?? new OpenProject();
      project.update(found);
      projects.set(key, project);
      this.owners.set(file, { project, found });
    }
    this.projects = projects;
  }

  /** A slip in the `game` or `mod` section hides what a file belongs to, just when its author needs to be told. */
  private async reread({ game, mod }: FoundProject): Promise<FoundProject> {
    const again = async (work: Work | undefined): Promise<Work | undefined> =>
      work && {
        head: work.head,
        files: await Promise.all(work.files.map((file) => this.store.file(file.path))),
      };
    return { game: await again(game), mod: await again(mod) };
  }
}

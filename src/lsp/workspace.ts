import type { FileStore } from "./file-store.ts";
import { findProject, type FoundProject, type Work } from "./find-project.ts";
import { OpenProject } from "./open-project.ts";

/** Keeps a project for each game and mod of which a file is open. */
export class Workspace {
  private readonly store: FileStore;
  roots: readonly string[] = [];
  /** By the paths of their heads. */
  private projects = new Map<string, OpenProject>();
  /** By open file: its project, and what that was last found to be made of. */
  private readonly owners = new Map<string, { project: OpenProject; found: FoundProject } | undefined>();

  constructor(store: FileStore) {
    this.store = store;
  }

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
      const project = projects.get(key) ?? this.projects.get(key) ?? new OpenProject(key);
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

import { stat } from "node:fs/promises";
import path from "node:path";
import { FileStore, type StoredFile } from "../lsp/file-store.ts";
import { findProject, type Work } from "../lsp/find-project.ts";
import { InputError, type Diagnostic, type Files } from "../node.ts";
import { fileError } from "../pipeline/fault-list.ts";
import { loadFiles } from "../pipeline/load-files.ts";
import type { Sources } from "../pipeline/rules.ts";

/** Files to format, with the game and mod that give their texts a meaning. */
export interface Project {
  readonly sources: Sources;
  readonly paths: string[];
}

/** The files of games and mods at some locations, by project, and the faults of those that cannot be formatted. */
export async function gatherProjects(
  locations: readonly string[],
  gameOfMods: string | undefined,
): Promise<{ projects: Project[]; faults: Diagnostic[] }> {
  const store = new FileStore();
  const projects = new Map<string, Project>();
  const faults: Diagnostic[] = [];
  const seen = new Set<string>();
  for (const location of locations) {
    let isEmpty = true;
    for await (const file of filesAt(path.resolve(location), store)) {
      const found = await findProject(file.path, [process.cwd()], store);
      isEmpty &&= !found;
      if (!found || seen.has(file.path)) continue;
      seen.add(file.path);
      const { game, mod } = found;
      const { head } = (mod ?? game)!;
      const files =
        mod && gameOfMods !== undefined ? await loadFiles(gameOfMods, true) : game && filesOf(game);
      if (files && !projects.has(head.path))
        projects.set(head.path, {
          sources: { files, mods: mod ? [filesOf(mod)] : [], options: {} },
          paths: [],
        });
      if (!files) faults.push(...lacksGame(file));
      else if (file.faults.length > 0) faults.push(...file.faults);
      else projects.get(head.path)!.paths.push(shown(file));
    }
    if (isEmpty)
      throw new InputError(
        `${location} is no part of a game or a mod: no file there has a "game" section with a name, or a "mod" section.`,
      );
  }
  return { projects: [...projects.values()], faults };
}

async function* filesAt(location: string, store: FileStore): AsyncGenerator<StoredFile> {
  if (!(await stat(location)).isDirectory()) return yield await store.file(location);
  const { files, folders } = await store.folder(location);
  yield* files;
  for (const folder of folders) yield* filesAt(folder, store);
}

function filesOf({ files }: Work): Files {
  return Object.fromEntries(files.map((file) => [shown(file), file.text]));
}

function shown(file: StoredFile): string {
  const relative = path.relative(".", file.path);
  return relative.startsWith("..") ? file.path : relative;
}

function lacksGame(file: StoredFile): readonly Diagnostic[] {
  const message = "The game that this mod is for is neither near it nor bundled.";
  return fileError("wrong-game", shown(file), message, "Say where it is, with --for.").diagnostics;
}

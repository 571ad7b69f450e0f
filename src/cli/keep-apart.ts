import { readdir } from "node:fs/promises";
import path from "node:path";
import { InputError } from "../index.ts";
import { findProject } from "../lsp/find-project.ts";
import { isPassedOver, YAML_FILE } from "../pipeline/file-names.ts";
import { realPath } from "./real-path.ts";

/**
 * Every YAML file in the folder of a game or mod is part of it, so another one written there would break it.
 * `known` are those that the command names.
 */
export async function keepApart(folder: string, known: readonly string[]): Promise<void> {
  const around = await workAround(folder);
  for (const owner of around ? [...known, around] : known) {
    const inner = path.relative(realPath(owner), realPath(folder));
    const [first, second] = inner.split(path.sep);
    if (!path.isAbsolute(inner) && first !== ".." && !(first === "mods" && second))
      throw new InputError(
        `${folder} would become part of ${owner === "." ? "the game or mod in this folder" : owner}. Name ${path.join(owner, "mods", "NAME")}, or a folder elsewhere.`,
      );
  }
}

/** The folder of a game or mod of several files that a folder lies in. One of a single file may lie anywhere. */
async function workAround(folder: string): Promise<string | undefined> {
  const neighbour = path.join(path.dirname(realPath(folder)), "(a new file).yaml");
  const found = await findProject(neighbour, []);
  const work = found?.mod ?? found?.game;
  if (!work) return undefined;
  const top = path.dirname(work.head.path);
  // YAML that lies further down may be anybody's.
  const isNear = (file: string): boolean => [top, path.join(top, "scenarios")].includes(path.dirname(file));
  const hasParts = work.files.some(
    ({ path: file }) => isNear(file) && ![work.head.path, neighbour].includes(file),
  );
  return hasParts ? path.relative(".", top) || "." : undefined;
}

/** Some YAML file in a folder, by its path within that. `skipped` are folders at its top. */
export async function findYaml(folder: string, skipped: readonly string[] = []): Promise<string | undefined> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    if (isPassedOver(entry.name) || skipped.includes(entry.name)) continue;
    if (!entry.isDirectory() && YAML_FILE.test(entry.name)) return entry.name;
    const inner = entry.isDirectory() && (await findYaml(path.join(folder, entry.name)));
    if (inner) return path.join(entry.name, inner);
  }
  return undefined;
}

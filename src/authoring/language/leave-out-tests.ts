import { commonFolder } from "../../pipeline/common-folder.ts";
import type { Files } from "../../pipeline/merge/merge-files.ts";
import type { Sources } from "../../pipeline/rules.ts";
import type { Open } from "./examine.ts";
import { outlineFile, type Outline } from "./outline-file.ts";

/** The files in the `scenarios` folder, within the one that holds all the files. */
function scenarioPaths(files: Files): string[] {
  const paths = Object.keys(files).sort();
  const root = commonFolder(paths);
  return paths.filter((path) => path.startsWith(`${root}scenarios/`));
}

function without(files: Files, paths: readonly string[]): Files {
  const left = new Set(paths);
  return left.size > 0
    ? Object.fromEntries(Object.entries(files).filter(([path]) => !left.has(path)))
    : files;
}

/** What a match loads. Gives `sources` itself if that is all of it. */
export function withoutScenarios(sources: Sources): Sources {
  const all = [sources.files, ...sources.mods];
  const kept = all.map((files) => without(files, scenarioPaths(files)));
  return kept.every((files, i) => files === all[i])
    ? sources
    : { ...sources, files: kept[0]!, mods: kept.slice(1) };
}

/**
 * Leaves out the game's scenarios, unless a mod has tests of its own. Those may use the game's fixtures, and a
 * misspelt id among them needs all the others for its hint.
 */
export function withoutGameScenarios(sources: Sources, open: Open): Sources {
  const { files, mods } = sources;
  return outlinesOf(mods, open).some(hasTests)
    ? sources
    : { ...sources, files: without(files, scenarioPaths(files)) };
}

/** Leaves out the files of scenarios and scripts that one file has no need of. */
export function withoutOtherTests(sources: Sources, path: string, open: Open): Sources {
  const mods = outlinesOf(sources.mods, open);
  const leaveOut = (files: Files, spare: readonly string[]): Files =>
    without(
      files,
      spare.filter((other) => other !== path),
    );
  const files = leaveOut(sources.files, spareScenarios(sources.files, path, mods, open));
  return { ...sources, files: leaveOut(files, spareScripts(files, mods, open)) };
}

/** A test needs the files of fixtures and shared verbs, and a mod those of the scenarios that it changes. */
function spareScenarios(files: Files, edited: string, mods: readonly Outline[], open: Open): string[] {
  const paths = scenarioPaths(files);
  if (!paths.includes(edited) && !mods.some(hasTests)) return paths;
  const changed = new Set(mods.flatMap(({ sections }) => sections.get("scenarios") ?? []));
  return paths.filter((path) => {
    const outline = outlineFile(open(path, files[path]!));
    return (
      holdsOnly("scenarios", outline) && !outline.sections.get("scenarios")!.some((id) => changed.has(id))
    );
  });
}

/** The files that hold only scripts, unless some card takes a script or a mod changes one. */
function spareScripts(files: Files, mods: readonly Outline[], open: Open): string[] {
  const outlines = outlinesOf([files], open);
  if ([...outlines, ...mods].some(({ takesScript }) => takesScript)) return [];
  if (mods.some(({ sections }) => sections.has("scripts"))) return [];
  return Object.keys(files).filter((_, i) => holdsOnly("scripts", outlines[i]!));
}

function outlinesOf(works: readonly Files[], open: Open): Outline[] {
  return works.flatMap((files) => Object.entries(files).map(([path, text]) => outlineFile(open(path, text))));
}

function hasTests({ sections }: Outline): boolean {
  return sections.has("scenarios") || sections.has("fixtures");
}

function holdsOnly(section: string, { sections, isWhole }: Outline): boolean {
  return isWhole && sections.size === 1 && sections.has(section);
}

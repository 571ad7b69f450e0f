import { commonFolder } from "../../pipeline/common-folder.ts";
import type { Files } from "../../pipeline/merge/merge-files.ts";
import type { Sources } from "../../pipeline/rules.ts";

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
 * Leaves out those of the game's scenario files that are `settled`, unless a file that stays may need them. A mod
 * with scenarios needs all, for the nearest id to a misspelt one; when `isHasty`, only those that it may name.
 */
export function withoutSettled(
  sources: Sources,
  settled: (path: string) => boolean,
  isHasty = false,
): Sources {
  const { files, mods } = sources;
  const testing = mods
    .flatMap((mod) => Object.values(mod))
    .filter((text) => /\b(scenarios|fixtures)["']?\s*:/.test(text));
  if (testing.length > 0 && !isHasty) return sources;
  const words = new Set(testing.flatMap((text) => text.match(/\w+/g) ?? []));
  const paths = scenarioPaths(files);
  const left =
    testing.length === 0 && paths.every(settled)
      ? paths
      : paths.filter(
          (path) => settled(path) && holdsOnly("scenarios", files[path]!) && !mayDefine(words, files[path]!),
        );
  return left.length > 0 ? { ...sources, files: without(files, left) } : sources;
}

/** Leaves out the files of scenarios and scripts that one file has no need of. */
export function withoutOtherTests(sources: Sources, path: string): Sources {
  const isOther = (other: string): boolean => other !== path;
  return withoutSettledScripts(withoutSettled(sources, isOther, true), isOther);
}

/** Leaves out the settled files that hold only scripts, unless some card takes a script. */
function withoutSettledScripts(sources: Sources, settled: (path: string) => boolean): Sources {
  const { files, mods } = sources;
  const left = Object.keys(files).filter((path) => settled(path) && holdsOnly("scripts", files[path]!));
  if (left.length === 0) return sources;
  const mayTake = (text: string): boolean => /(^|[{,]) *["']?script["']? *:/m.test(text);
  const mayChange = (text: string): boolean => /\bscripts["']?\s*:/.test(text);
  const inMods = mods.flatMap((mod) => Object.values(mod));
  if ([...Object.values(files), ...inMods].some(mayTake) || inMods.some(mayChange)) return sources;
  return { ...sources, files: without(files, left) };
}

/** Whether a file of one section may have an entry with one of these ids. It may, unless its layout is the usual one. */
function mayDefine(ids: ReadonlySet<string>, text: string): boolean {
  if (ids.size === 0) return false;
  if (!/^\w+:\s*\n(?: *(?:#.*)?\n)* {2}\w/m.test(text) || /^ {2}[^\w\s#]/m.test(text)) return true;
  return text.match(/(?<=^ {2})\w+/gm)!.some((id) => ids.has(id));
}

function holdsOnly(section: string, text: string): boolean {
  return !new RegExp(`^(?!${section}:|[\\s#]).`, "m").test(text);
}

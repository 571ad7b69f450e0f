import type { Fault } from "../../../dsl/fault.ts";
import { Game } from "../../engine/game.ts";
import { toDiagnostic, type Diagnostic } from "../../pipeline/diagnostic.ts";
import { inOrder } from "../../pipeline/fault-list.ts";
import type { OptionValues } from "../../pipeline/link/link-options.ts";
import type { Files } from "../../pipeline/merge/merge-files.ts";
import type { Sources } from "../../pipeline/rules.ts";
import { examine, type Examination, type Open } from "./examine.ts";
import { OpenFiles } from "./open-files.ts";
import { findWarnings } from "./warnings/find-warnings.ts";

/** A game's files, scenarios included, and those of its mods. No two may have the same path. */
export interface Project {
  readonly files: Files;
  readonly mods?: readonly Files[] | undefined;
  readonly options?: OptionValues | undefined;
}

export interface Verdict {
  readonly diagnostics: readonly Diagnostic[];
  /** Missing if it would not load. */
  readonly game: Game | undefined;
}

/** The sections that a match does without. */
const TEST_SECTIONS: readonly string[] = ["scenarios", "fixtures", "scripts"];

/** Every error in a game and its mods or, if there is none, every warning. */
export function checkGame(project: Project): Verdict {
  const { open } = new OpenFiles();
  const sources = sourcesOf(project);
  const { faults, game } = judge(sources, examine(sources, true, open), open);
  return { diagnostics: faults.map(toDiagnostic), game };
}

export function sourcesOf({ files, mods = [], options = {} }: Project): Sources {
  return { files: { ...files }, mods: mods.map((mod) => ({ ...mod })), options: { ...options } };
}

/** `whole` is the examination of everything, scenarios and scripts included. */
export function judge(
  sources: Sources,
  whole: Examination,
  open: Open,
): { faults: readonly Fault[]; game: Game | undefined } {
  // A rule may lean on what only a scenario or a script supplies, so the game is also linked as it loads.
  const loaded = {
    ...sources,
    files: withoutScenarios(sources.files),
    mods: sources.mods.map(withoutScenarios),
  };
  const hasTests =
    pathsOf(loaded).length < pathsOf(sources).length ||
    TEST_SECTIONS.some((section) => whole.linked?.linker.content.get(section));
  const played = hasTests ? examine(loaded, false, open) : whole;
  // A mod's author does not answer for the game's scenarios or warnings; `test` tells which scenarios it outdates.
  const isOwn = ({ at, origin = at }: Fault): boolean =>
    sources.mods.length === 0 || !Object.hasOwn(sources.files, origin.source.file.path);
  // A run that was cut short ends with the fault that says so.
  const cutShort = played.linked ? !whole.linked && sources.mods.length === 0 && whole : played;
  const errors = cutShort ? cutShort.faults : inOrder([...played.faults, ...whole.faults.filter(isOwn)]);
  return {
    faults: errors.length > 0 ? errors : inOrder(findWarnings(whole).filter(isOwn)),
    game: played.linked && played.faults.length === 0 ? new Game(played.linked.rules) : undefined,
  };
}

function pathsOf({ files, mods }: Sources): string[] {
  return [files, ...mods].flatMap((each) => Object.keys(each));
}

/** Leaves out the `scenarios` folder within the one that holds all the files. */
function withoutScenarios(files: Files): Files {
  const paths = Object.keys(files).sort();
  const [first = "", last = ""] = [paths[0], paths.at(-1)];
  let root = first.slice(0, first.lastIndexOf("/") + 1);
  while (!last.startsWith(root)) root = root.replace(/[^/]*\/$/, "");
  return Object.fromEntries(Object.entries(files).filter(([path]) => !path.startsWith(`${root}scenarios/`)));
}

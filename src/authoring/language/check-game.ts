import type { Fault } from "../../../dsl/fault.ts";
import { Game } from "../../engine/game.ts";
import { toDiagnostic, type Diagnostic } from "../../pipeline/diagnostic.ts";
import { inOrder } from "../../pipeline/fault-list.ts";
import type { OptionValues } from "../../pipeline/link/link-options.ts";
import type { Files } from "../../pipeline/merge/merge-files.ts";
import type { Sources } from "../../pipeline/rules.ts";
import { examine, type Examination, type Open } from "./examine.ts";
import { withoutGameScenarios, withoutScenarios } from "./leave-out-tests.ts";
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
  return checkSources(sourcesOf(project), new OpenFiles().open);
}

/** The same for someone who does not answer for the game's scenarios, which take as long to read as its rules. */
export function checkGameWithoutScenarios(project: Project): Verdict {
  const { open } = new OpenFiles();
  return checkSources(withoutGameScenarios(sourcesOf(project), open), open);
}

function checkSources(sources: Sources, open: Open): Verdict {
  const whole = examine(sources, true, open);
  const loaded = examineAsLoaded(sources, whole, open);
  return { diagnostics: judge(sources, whole, loaded).map(toDiagnostic), game: gameOf(loaded) };
}

export function sourcesOf({ files, mods = [], options = {} }: Project): Sources {
  return { files: { ...files }, mods: mods.map((mod) => ({ ...mod })), options: { ...options } };
}

/**
 * Links the game as it loads, without scenarios and scripts, since a rule may lean on what only they supply.
 * `whole` is the examination of everything.
 */
export function examineAsLoaded(sources: Sources, whole: Examination, open: Open): Examination {
  const loaded = withoutScenarios(sources);
  const hasTests =
    loaded !== sources || TEST_SECTIONS.some((section) => whole.linked?.linker.content.get(section));
  return hasTests ? examine(loaded, false, open) : whole;
}

export function gameOf({ linked, faults }: Examination): Game | undefined {
  return linked && faults.length === 0 ? new Game(linked.rules) : undefined;
}

/** The errors of both examinations or, if there are none, the warnings. */
export function judge(sources: Sources, whole: Examination, loaded: Examination): readonly Fault[] {
  // A run that was cut short ends with the fault that says so.
  if (!loaded.linked) return loaded.faults;
  if (!whole.linked && sources.mods.length === 0) return whole.faults;
  // A mod's author does not answer for the game's scenarios or warnings; `test` tells which scenarios it outdates.
  const isOwn = ({ at, origin = at }: Fault): boolean =>
    sources.mods.length === 0 || !Object.hasOwn(sources.files, origin.source.file.path);
  const errors = [...loaded.faults, ...whole.faults.filter(isOwn)];
  return inOrder(errors.length > 0 ? errors : findWarnings(whole).filter(isOwn));
}

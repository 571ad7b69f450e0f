import type { Fault, FaultCode, SourceFile } from "../../../dsl/fault.ts";
import type { Game } from "../../engine/game.ts";
import type { Sources } from "../../pipeline/rules.ts";
import { examineAsLoaded, gameOf, judge, sourcesOf, type Project } from "./check-game.ts";
import { examine, type Examination } from "./examine.ts";
import { withoutSettled, withoutSettledScripts } from "./leave-out-tests.ts";
import { OpenFiles, type OpenFile } from "./open-files.ts";

/** A use in a scenario or a script clears something of these, so only a full check can raise them. */
const OF_DISUSE: readonly FaultCode[] = ["unused-list", "unused-option", "unplaced-card"];

/** Runs the pipeline over a project that keeps changing, on no more of it than a question needs. */
export class Examiner {
  readonly files = new OpenFiles();
  private sources: Sources = sourcesOf({ files: {} });
  private texts = new Map<string, string>();
  /** The files that had no fault at the last full check, and have been neither changed nor asked about. */
  private settled = new Set<string>();
  /** The messages of the last full check. */
  private confirmed = new Set<string>();
  private made: {
    whole?: Examination;
    near?: Examination | undefined;
    loaded?: Examination;
    game?: Game | undefined;
  } = {};

  update(project: Project): void {
    const before = this.texts;
    this.sources = sourcesOf(project);
    this.texts = new Map([project.files, ...(project.mods ?? [])].flatMap((files) => Object.entries(files)));
    for (const path of this.settled) if (this.texts.get(path) !== before.get(path)) this.settled.delete(path);
    this.files.keepOnly(this.texts);
    this.made = {};
  }

  /** Opens a file for questions, so that `near` covers it. */
  open(path: string): OpenFile | undefined {
    const examined = this.made.near?.linked?.rules.sources.files ?? {};
    if (this.settled.delete(path) && !Object.hasOwn(examined, path)) this.made.near = undefined;
    return this.texts.has(path) ? this.files.get(path, this.texts.get(path)!) : undefined;
  }

  /** The rules, with the scenarios and scripts that are being worked on. */
  near(): Examination {
    if (this.made.whole) return this.made.whole;
    const sources = this.unsettled();
    return sources === this.sources
      ? this.whole()
      : (this.made.near ??= examine(sources, true, this.files.open));
  }

  /** The same, with another version of one file. */
  retry(typed: SourceFile): Examination {
    const open = (path: string, text: string): SourceFile =>
      path === typed.path ? typed : this.files.open(path, text);
    return examine(this.unsettled(), true, open, typed.path);
  }

  faults(): readonly Fault[] {
    return this.settle(judge(this.sources, this.whole(), this.loaded()));
  }

  /** Takes the faults of the whole project. */
  private settle(faults: readonly Fault[]): readonly Fault[] {
    this.confirmed = new Set(faults.map(({ message }) => message));
    this.settled = new Set(this.texts.keys());
    for (const { at } of faults) this.settled.delete(at.source.file.path);
    return faults;
  }

  quickFaults(): readonly Fault[] {
    const near = this.near();
    const faults = judge(this.sources, near, undefined);
    // Only the game as it loads tells whether a mod is to blame for a fault in the game's files.
    const isInDoubt = this.sources.mods.length > 0 && near.faults.some((fault) => !faults.includes(fault));
    const found = isInDoubt ? judge(this.sources, near, this.loaded()) : faults;
    if (near === this.made.whole) return this.settle(found);
    return found.filter(({ code, message }) => !OF_DISUSE.includes(code) || this.confirmed.has(message));
  }

  game(): Game | undefined {
    return (this.made.game ??= gameOf(this.loaded()));
  }

  private unsettled(): Sources {
    const isSettled = (path: string): boolean => this.settled.has(path);
    return withoutSettledScripts(withoutSettled(this.sources, isSettled), isSettled);
  }

  private whole(): Examination {
    return (this.made.whole ??= examine(this.sources, true, this.files.open));
  }

  private loaded(): Examination {
    return (this.made.loaded ??= examineAsLoaded(this.sources, this.near(), this.files.open));
  }
}

import type { Fault, FaultCode, SourceFile } from "../../../dsl/fault.ts";
import type { Game } from "../../engine/game.ts";
import type { Sources } from "../../pipeline/rules.ts";
import { examineAsLoaded, gameOf, judge, sourcesOf, type Project } from "./check-game.ts";
import { examine, type Examination } from "./examine.ts";
import { withoutSettled } from "./leave-out-scenarios.ts";
import { OpenFiles, type OpenFile } from "./open-files.ts";

/** A scenario's use of something clears it of these. */
const OF_DISUSE: readonly FaultCode[] = ["unused-list", "unused-option", "unplaced-card"];

/** Runs the pipeline over a project that keeps changing, on no more of it than a question needs. */
export class Examiner {
  readonly files = new OpenFiles();
  private sources: Sources = sourcesOf({ files: {} });
  private texts = new Map<string, string>();
  /** The files that had no fault at the last full check, and have been neither changed nor asked about. */
  private settled = new Set<string>();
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

  /** The rules, with the scenarios that are being worked on. */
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
    const faults = judge(this.sources, this.whole(), this.loaded());
    this.settled = new Set(this.texts.keys());
    for (const { at } of faults) this.settled.delete(at.source.file.path);
    return faults;
  }

  quickFaults(): readonly Fault[] {
    const near = this.near();
    const faults = judge(this.sources, near, undefined);
    // Only the game as it loads tells whether a mod is to blame for a fault in the game's files.
    const isInDoubt = this.sources.mods.length > 0 && near.faults.some((fault) => !faults.includes(fault));
    if (isInDoubt) return judge(this.sources, near, this.loaded());
    return faults.some(({ code }) => OF_DISUSE.includes(code))
      ? judge(this.sources, this.whole(), undefined)
      : faults;
  }

  game(): Game | undefined {
    return (this.made.game ??= gameOf(this.loaded()));
  }

  private unsettled(): Sources {
    return withoutSettled(this.sources, (path) => this.settled.has(path));
  }

  private whole(): Examination {
    return (this.made.whole ??= examine(this.sources, true, this.files.open));
  }

  private loaded(): Examination {
    return (this.made.loaded ??= examineAsLoaded(this.sources, this.near(), this.files.open));
  }
}

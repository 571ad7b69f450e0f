import type { Fault, SourceFile } from "../../../dsl/fault.ts";
import type { Game } from "../../engine/game.ts";
import type { Sources } from "../../pipeline/rules.ts";
import { examineAsLoaded, gameOf, judge, sourcesOf, type Project } from "./check-game.ts";
import { examine, type Examination } from "./examine.ts";
import { withoutOtherTests } from "./leave-out-tests.ts";
import { OpenFiles, type OpenFile } from "./open-files.ts";

/** Runs the pipeline over a project that keeps changing, on no more of it than a question needs. */
export class Examiner {
  readonly files = new OpenFiles();
  private sources: Sources = sourcesOf({ files: {} });
  private texts = new Map<string, string>();
  private made: { whole?: Examination; loaded?: Examination; game?: Game | undefined } = {};
  /** Questions come about one file at a time, so only the last file's are kept. */
  private partial: { path: string; around?: Examination; within?: Examination } | undefined;

  update(project: Project): void {
    this.sources = sourcesOf(project);
    this.texts = new Map([project.files, ...(project.mods ?? [])].flatMap((files) => Object.entries(files)));
    this.files.keepOnly(this.texts);
    this.made = {};
    this.partial = undefined;
  }

  open(path: string): OpenFile | undefined {
    return this.texts.has(path) ? this.files.get(path, this.texts.get(path)!) : undefined;
  }

  /** All the rules and cards, with one file's scenarios and scripts. */
  around(path: string): Examination {
    return (
      this.made.whole ?? (this.partialOf(path).around ??= examine(this.neededBy(path), true, this.files.open))
    );
  }

  /** The same, with another version of that file. */
  retry(typed: SourceFile): Examination {
    const open = (path: string, text: string): SourceFile =>
      path === typed.path ? typed : this.files.open(path, text);
    return examine(this.neededBy(typed.path), true, open, { typedIn: typed.path });
  }

  /** One file, and the rules that it uses. */
  within(path: string): Examination {
    return (
      this.made.whole ??
      (this.partialOf(path).within ??= examine(this.neededBy(path), true, this.files.open, { only: path }))
    );
  }

  faults(): readonly Fault[] {
    return judge(this.sources, this.whole(), this.loaded());
  }

  game(): Game | undefined {
    return (this.made.game ??= gameOf(this.loaded()));
  }

  private neededBy(path: string): Sources {
    return withoutOtherTests(this.sources, path, this.files.open);
  }

  private partialOf(path: string): NonNullable<Examiner["partial"]> {
    if (this.partial?.path !== path) this.partial = { path };
    return this.partial;
  }

  private whole(): Examination {
    return (this.made.whole ??= examine(this.sources, true, this.files.open));
  }

  private loaded(): Examination {
    return (this.made.loaded ??= examineAsLoaded(this.sources, this.whole(), this.files.open));
  }
}

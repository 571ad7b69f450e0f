import { describeImport, drawCard, exportSheet, importFiles, printGame } from "../../authoring.ts";
import { isSame, LanguageService, ModDraft, OverwriteError, readSections } from "../../authoring.ts";
import type { Completions, Hover, Path, Place, Token, WrittenMap } from "../../authoring.ts";
import type { ImportOptions, NamedBytes, PrintOptions, SheetFormat } from "../../authoring.ts";
import { compileGame, type Diagnostic, type Files, type Game } from "../../index.ts";
import { attemptAsync, failed, type Outcome } from "../library/attempt.ts";
import { playedFiles } from "../library/played-files.ts";
import { findClashes, withoutClashes } from "./clashes.ts";
import { isError, type Finding } from "./findings.ts";
import { screensFor, type Outline, type Screens } from "./outline.ts";

export interface Picture {
  /** In SVG, as it would be printed. */
  readonly faces: readonly string[];
  readonly text: string;
}

/** The mod after an import, and what to tell of it. */
export interface Merged {
  readonly files: Files;
  readonly report: readonly string[];
}

export interface Opened {
  readonly sections: WrittenMap;
  /** Missing while the game itself has faults. */
  readonly outline: Outline | undefined;
  readonly faults: readonly Diagnostic[];
}

/** Those that the forms edit or read. */
const SECTIONS = ["cards", "spots", "scripts", "priorities", "decks"];

/** Answers questions about one game under any text of a mod. It lives in a worker. */
export class Checker {
  readonly #service = new LanguageService();
  #files: Files = {};
  #sections: WrittenMap = {};
  #mod: Files | undefined;

  open(files: Files): Opened {
    [this.#files, this.#mod] = [files, undefined];
    const outline = this.outline({});
    this.#sections = outline ? readSections(files, [], SECTIONS) : {};
    return { sections: this.#sections, outline, faults: outline ? [] : this.#service.diagnostics() };
  }

  /** Leaves out the warnings that concern the game's own files. */
  check(mod: Files): Finding[] {
    const found = this.#under(mod)
      .diagnostics()
      .filter((each) => isError(each) || each.file in mod);
    const draft = found.length > 0 ? new ModDraft(this.#sections, mod) : undefined;
    return found.map((each) => ({ ...each, path: draft!.pathAt(each.file, each.start) }));
  }

  outline(mod: Files): Outline | undefined {
    const game = this.#under(mod).game();
    if (!game) return undefined;
    const { id, players, automas, kinds, lists, canPlay } = game;
    return { id, players, automas, kinds, lists, canPlay };
  }

  screens(mod: Files): Screens | undefined {
    const game = this.#under(mod).game();
    return game && screensFor(game);
  }

  complete(mod: Files, file: string, offset: number): Completions {
    return this.#under(mod).complete(file, offset);
  }

  /** Completes within one value, in offsets of that value's own text. */
  completeValue(mod: Files, path: Path, cursor: number): Completions | undefined {
    const place = new ModDraft(this.#sections, mod).placeOf(path, cursor);
    if (!place) return undefined;
    const { start, end, items } = this.complete(mod, place.file, place.offset);
    return { start: start - place.offset + cursor, end: end - place.offset + cursor, items };
  }

  hover(mod: Files, file: string, offset: number): Hover | null {
    return this.#under(mod).hover(file, offset);
  }

  definition(mod: Files, file: string, offset: number): Place | null {
    return this.#under(mod).definition(file, offset);
  }

  tokens(mod: Files, file: string): Token[] {
    return this.#under(mod).tokens(file);
  }

  picture(mod: Files, id: string): Picture | undefined {
    const game = this.#under(mod).game();
    const card = game?.cards.find((each) => each.id === id);
    return game && card && { faces: drawCard(game, id), text: card.text };
  }

  /**
   * `inTheWay` names what the mod would lose: edited files, or entries of the same ids. `force` gives them up.
   */
  async import(
    sources: readonly NamedBytes[],
    options: ImportOptions & { existing: Files },
  ): Promise<Outcome<Merged> & { inTheWay: readonly string[] }> {
    const game = compileGame(this.#files);
    const merge = async (existing: Files): Promise<{ value: Merged; inTheWay: [] }> => {
      const imported = await importFiles(game, sources, { ...options, existing });
      return { value: { files: imported.files, report: describeImport(imported) }, inTheWay: [] };
    };
    try {
      return await merge(options.existing);
    } catch (error) {
      const { fault } = failed(error);
      if (error instanceof OverwriteError) return { fault, inTheWay: error.files };
      const clashes = findClashes(new ModDraft(this.#sections, options.existing), fault.diagnostics ?? []);
      if (!options.force || clashes.length === 0) return { fault, inTheWay: clashes.map(([, id]) => id) };
      const rest = withoutClashes(this.#sections, options.existing, clashes);
      return merge(rest).catch((again) => ({ ...failed(again), inTheWay: [] }));
    }
  }

  export(mod: Files, format: SheetFormat, kinds: readonly string[]): Promise<Outcome<Uint8Array>> {
    return attemptAsync(async () => exportSheet(this.#played(mod), { format, kinds }));
  }

  print(mod: Files, options: PrintOptions): Promise<Outcome<string>> {
    return attemptAsync(async () => printGame(this.#played(mod), options).html);
  }

  #played(mod: Files): Game {
    return compileGame(this.#files, { mods: [playedFiles(mod)] });
  }

  #under(mod: Files): LanguageService {
    // An update forgets the last answer's work, and several questions follow each edit.
    if (!isSame(mod, this.#mod))
      this.#service.update({ files: this.#files, mods: Object.keys(mod).length > 0 ? [mod] : [] });
    this.#mod = mod;
    return this.#service;
  }
}

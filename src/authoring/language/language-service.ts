import { wholeOf, type Fault, type Site, type Span } from "../../../dsl/fault.ts";
import { CARET, type Meaning } from "../../../dsl/notes.ts";
import type { Game } from "../../engine/game.ts";
import { toDiagnostic, type Diagnostic } from "../../pipeline/diagnostic.ts";
import type { Node } from "../../pipeline/read/node.ts";
import type { Project } from "./check-game.ts";
import { findCandidates, toItem, wordAt, type Candidate, type CompletionItem } from "./complete.ts";
import { definitionOf, describeMeaning, type Description } from "./describe-meaning.ts";
import type { Examination } from "./examine.ts";
import { Examiner } from "./examiner.ts";
import { findFix } from "./find-fixes.ts";
import { findInYaml, keysOf } from "./find-in-yaml.ts";
import { KEYWORD_DOCS } from "./keyword-docs.ts";
import { listTokens, type Token } from "./list-tokens.ts";
import type { OpenFile, Place } from "./open-files.ts";
import { schemaAt } from "./schema/schema-at.ts";

export interface Fix extends Span {
  readonly title: string;
  readonly text: string;
}

export interface PlacedDiagnostic extends Diagnostic, Span {
  readonly related: readonly (Diagnostic["related"][number] & Span)[];
  /** Each replaces a stretch of the same file. */
  readonly fixes: readonly Fix[];
}

/** The likeliest come first, and are not yet narrowed to what is typed. One replaces the span. */
export interface Completions extends Span {
  readonly items: readonly CompletionItem[];
}

export interface Hover extends Span, Description {}

interface Found {
  readonly span: Span;
  readonly meaning: Meaning;
  readonly examination: Examination;
}

/** What an editor asks about a game and its mods. Offsets count UTF-16 units of the texts as they were given. */
export class LanguageService {
  readonly #examiner = new Examiner();
  readonly #files = this.#examiner.files;

  /** No work is done until something is asked, and a file whose text is the same is not parsed again. */
  update(project: Project): void {
    this.#examiner.update(project);
  }

  /** The same as `checkGame` gives. */
  diagnostics(): PlacedDiagnostic[] {
    return this.#examiner.faults().map((fault) => this.#placed(fault));
  }

  /**
   * For a keystroke: the errors that one file shows by itself. What it breaks elsewhere, what takes the whole
   * game to tell, and the warnings come only from `diagnostics`.
   */
  errorsIn(path: string): PlacedDiagnostic[] {
    const { faults } = this.#examiner.within(path);
    return faults.filter(({ at }) => at.source.file.path === path).map((fault) => this.#placed(fault));
  }

  /** The game as it would load, if it would. */
  game(): Game | undefined {
    return this.#examiner.game();
  }

  complete(path: string, offset: number): Completions {
    const file = this.#examiner.open(path);
    if (!file) return { start: offset, end: offset, items: [] };
    const { text } = file.source;
    const word = wordAt(text, file.toRead(offset));
    const isNumber = /^\d+$/.test(text.slice(word.start, word.end));
    const items = isNumber
      ? []
      : this.#candidates(file, word).map((each) => toItem(each, text[word.end] === ":"));
    return { start: file.toGiven(word).start, end: offset, items };
  }

  hover(path: string, offset: number): Hover | null {
    const file = this.#examiner.open(path);
    const found = file && this.#find(file, file.toRead(offset));
    if (!found) return null;
    const { span, meaning, examination } = found;
    const name = file.source.text.slice(span.start, span.end);
    const { signature, doc } = describeMeaning(name, meaning, examination);
    if (doc === "" && signature === name) return null;
    return { ...file.toGiven(span), signature, doc: doc.replaceAll(CARET, name) };
  }

  definition(path: string, offset: number): Place | null {
    const file = this.#examiner.open(path);
    if (!file) return null;
    const found = this.#find(file, file.toRead(offset));
    const site =
      (found && definitionOf(found.meaning, found.examination)) ?? this.#changedBy(file, file.toRead(offset));
    if (!site) return null;
    const place = this.#files.placeOf(site);
    if (site.source.file.path !== path || site.source.file === file.source) return place;
    // It was found in a version of this file with another word at the caret.
    const { start, end } = site.source.spanInFile(site.span);
    const shift = start > found!.span.start ? file.source.text.length - site.source.file.text.length : 0;
    return { file: path, ...file.toGiven({ start: start + shift, end: end + shift }) };
  }

  tokens(path: string): Token[] {
    const file = this.#examiner.open(path);
    return file
      ? listTokens(file.source, this.#examiner.within(path)).map((token) => ({
          ...token,
          ...file.toGiven(token),
        }))
      : [];
  }

  #placed(fault: Fault): PlacedDiagnostic {
    const diagnostic = toDiagnostic(fault);
    const fix = findFix(fault);
    const { start, end } = this.#files.placeOf((fix ?? fault).at);
    return {
      ...diagnostic,
      ...this.#files.placeOf(fault.at),
      related: diagnostic.related.map((other, i) => ({
        ...other,
        ...this.#files.placeOf(fault.related![i]!.at),
      })),
      fixes: fix ? [{ title: `Write ${fix.text.trim()}`, start, end, text: fix.text }] : [],
    };
  }

  #candidates({ source }: OpenFile, word: Span): Candidate[] {
    return findCandidates(source, word, (typed) => this.#examiner.retry(typed));
  }

  /** What the word at an offset means: as it was resolved or, in a text that is broken, as it would be. */
  #find(file: OpenFile, offset: number): Found | undefined {
    const { source } = file;
    const examination = this.#examiner.around(source.path);
    const covers = (at: Site): boolean => {
      const span = at.source.file === source ? at.source.spanInFile(at.span) : undefined;
      return span !== undefined && span.start <= offset && offset <= span.end;
    };
    const span = wordAt(source.text, offset);
    const word = source.text.slice(span.start, span.end);
    const isLanguage = examination.passages.some(covers);
    const mention = examination.mentions.find(({ at }) => covers(at));
    // `my` is read as `me`.
    if (mention && word !== "my")
      return { span: mention.at.source.spanInFile(mention.at.span), meaning: mention.meaning, examination };
    if (word === "") return undefined;
    if (isLanguage && Object.hasOwn(KEYWORD_DOCS, word))
      return { span, meaning: KEYWORD_DOCS[word]!, examination };
    const spot = findInYaml(source, offset);
    if (spot?.isKey) {
      const meaning = schemaAt(keysOf(spot.path), examination.linked?.linker)?.description;
      return meaning === undefined ? undefined : { span, meaning, examination };
    }
    const candidate = isLanguage ? this.#candidates(file, span).find(({ name }) => name === word) : undefined;
    return candidate && { span, ...candidate };
  }

  /** For a key in a mod, the key in the game that it changes. */
  #changedBy({ source }: OpenFile, offset: number): Site | undefined {
    const spot = findInYaml(source, offset);
    if (!spot?.isKey) return undefined;
    const content = this.#examiner.around(source.path).linked?.linker.content;
    const merged = spot.path.reduce<Node | undefined>((node, { id }) => node?.map?.get(id), content);
    const key = (merged?.replaces?.key ?? merged?.replaces ?? merged?.key) as Node | undefined;
    return key && key.file !== source ? wholeOf(key) : undefined;
  }
}

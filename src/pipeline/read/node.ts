import { wholeOf, type Site, type Source, type SourceFile, type Span } from "../../../dsl/fault.ts";
import { scalarLocator, type Quoting } from "./locate-in-scalar.ts";

/** Without a byte-order mark, and with every kind of line end as `\n`. Lines and columns stay the same. */
export function sourceFile(path: string, text: string): SourceFile {
  return { path, text: text.replace(/^\uFEFF/, "").replaceAll(/\r\n?/g, "\n") };
}

export type Scalar = string | number | boolean | null;

/**
 * A YAML value that keeps its place in its file, through merging and mods. Reading a node as a
 * shape that it does not have gives nothing, so later stages carry on past a reported fault.
 */
export class Node implements Source {
  readonly file: SourceFile;
  readonly span: Span;
  /** A scalar as it was typed, so that a name such as `007` or `no` stays itself. */
  text = "";
  value: Scalar = null;
  quoting: Quoting = "plain";
  map: Map<string, Node> | undefined;
  list: Node[] | undefined;
  /** The key under which it stands in its map. */
  key: Node | undefined;
  /** The value that a mod replaced with this one. */
  replaces: Node | undefined;
  /** For an entry that a mod added: the map that it joined, among whose ids the one meant may be. */
  addedTo: Node | undefined;
  /** The keys that mods took out of this map, each with the entry that did so. */
  removed: Map<string, Node> | undefined;
  removal: Site | undefined;
  /** Validation refused it. */
  faulty = false;
  private locate: ((span: Span) => Span) | undefined;

  constructor(file: SourceFile, span: Span) {
    this.file = file;
    this.span = span;
  }

  get id(): string {
    return this.key?.text ?? "";
  }

  get isScalar(): boolean {
    return !this.map && !this.list;
  }

  get isBlank(): boolean {
    return this.isScalar && this.value === null;
  }

  /** The values of a map or the items of a list, valid or not. */
  get children(): readonly Node[] {
    return this.list ?? [...(this.map?.values() ?? [])];
  }

  /** A map or list is pointed at by its key, where it has one. */
  get site(): Site {
    return wholeOf(this.key && (!this.isScalar || this.isBlank) ? this.key : this);
  }

  get flag(): boolean {
    return this.value === true || this.text.toLowerCase() === "yes";
  }

  get number(): number {
    return Number(this.value);
  }

  /** The valid value under a key, if there is one. */
  get(key: string): Node | undefined {
    const child = this.map?.get(key);
    return child && !child.faulty && !child.isBlank ? child : undefined;
  }

  /** The value under `key`, or this node where it is the short form of a map with only that key. */
  main(key: string): Node | undefined {
    return this.isScalar && !this.isBlank && !this.faulty ? this : this.get(key);
  }

  /** The values of the map under a key. */
  members(key: string): Node[] {
    return [...(this.get(key)?.map?.values() ?? [])].filter((member) => !member.faulty);
  }

  /** The items of a list; a lone value counts as a list of one. */
  get items(): Node[] {
    return (this.list ?? [this]).filter((item) => !item.faulty && !item.isBlank);
  }

  spanInFile(span: Span): Span {
    if (!this.isScalar) return this.span;
    return (this.locate ??= scalarLocator(this.file.text, this.span, this.quoting, this.text))(span);
  }

  /** A part of a scalar's text, as a text of its own. */
  slice(start: number, end: number = this.text.length): Source {
    return {
      text: this.text.slice(start, end),
      file: this.file,
      replaces: this.replaces,
      spanInFile: (span) => this.spanInFile({ start: start + span.start, end: start + span.end }),
    };
  }
}

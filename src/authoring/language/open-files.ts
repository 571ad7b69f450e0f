import type { Site, SourceFile, Span } from "../../../dsl/fault.ts";
import { countAtMost } from "../../pipeline/count-at-most.ts";
import { sourceFile } from "../../pipeline/read/node.ts";
import type { Open } from "./examine.ts";

export interface Place extends Span {
  readonly file: string;
}

/** A file's new version takes over the syntax trees of the last, until the outdated ones could be this many. */
const MOST_INHERITED_TREES = 5000;

/** A file as it was given and as the pipeline reads it, without its byte-order mark and carriage returns. */
export class OpenFile {
  readonly given: string;
  readonly source: SourceFile;
  /** For each character that was left out: the offset just after it in the given text, and in the read one. */
  private readonly gaps: { readonly given: number[]; readonly read: number[] };

  constructor(path: string, given: string, last?: OpenFile) {
    const trees = last?.source.memo?.trees;
    this.given = given;
    this.source = {
      ...sourceFile(path, given),
      memo: { trees: trees && trees.size < MOST_INHERITED_TREES ? trees : new Map() },
    };
    const after = Array.from(given.matchAll(/^\uFEFF|\r\n/g), (gap) => gap.index + gap[0].length);
    this.gaps = { given: after, read: after.map((offset, i) => offset - i - 1) };
  }

  toRead(offset: number): number {
    return offset - countAtMost(this.gaps.given, offset);
  }

  toGiven({ start, end }: Span): Span {
    const { read } = this.gaps;
    return { start: start + countAtMost(read, start), end: end + countAtMost(read, end) };
  }
}

/** The latest version of each file, with all that was parsed in it. */
export class OpenFiles {
  private readonly files = new Map<string, OpenFile>();

  get(path: string, text: string): OpenFile {
    const last = this.files.get(path);
    if (last?.given !== text) this.files.set(path, new OpenFile(path, text, last));
    return this.files.get(path)!;
  }

  readonly open: Open = (path, text) => this.get(path, text).source;

  keepOnly(paths: ReadonlyMap<string, unknown>): void {
    for (const path of this.files.keys()) if (!paths.has(path)) this.files.delete(path);
  }

  /** Where a site stands in its file as that was given. */
  placeOf({ source, span }: Site): Place {
    const { path } = source.file;
    const inFile = source.spanInFile(span);
    return { file: path, ...(this.files.get(path)?.toGiven(inFile) ?? inFile) };
  }
}

import type { Fault, SourceFile } from "../../../dsl/fault.ts";
import type { Mention, Wanted } from "../../../dsl/notes.ts";
import { watchParsing, type Passage } from "../../../dsl/syntax/watch-parsing.ts";
import { linkSources } from "../../pipeline/build-rules.ts";
import { ContentError } from "../../pipeline/diagnostic.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import type { Linker } from "../../pipeline/link/linker.ts";
import type { Rules, Sources } from "../../pipeline/rules.ts";

/** Gives the same file for as long as its text stays the same, so that what was parsed in it is kept. */
export type Open = (path: string, text: string) => SourceFile;

/** What one run of the pipeline found, faults or not. */
export interface Examination {
  /** Missing where a fault left no way to go on. */
  readonly linked: { readonly rules: Rules; readonly linker: Linker } | undefined;
  readonly faults: readonly Fault[];
  readonly passages: readonly Passage[];
  readonly mentions: readonly Mention[];
  readonly wanted: readonly Wanted[];
}

/** `typedIn` is the path of the file that holds the word `CARET`, if one does. */
export function examine(sources: Sources, withTests: boolean, open: Open, typedIn?: string): Examination {
  const [mentions, wanted]: [Mention[], Wanted[]] = [[], []];
  const opened: SourceFile[] = [];
  const openWithNotes: Open = (path, text) => {
    const file = open(path, text);
    file.notes = { mentions, wanted: path === typedIn ? wanted : undefined };
    opened.push(file);
    return file;
  };
  const list = new FaultList();
  let linked: Examination["linked"];
  let fatal: ContentError | undefined;
  const passages = watchParsing(() => {
    try {
      linked = linkSources(sources, withTests, list, openWithNotes);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      fatal = error;
    }
  });
  for (const file of opened) file.notes = undefined;
  return { linked, faults: fatal?.faults ?? list.inOrder(), passages, mentions, wanted };
}

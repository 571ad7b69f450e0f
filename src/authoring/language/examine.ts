import type { Fault, SourceFile } from "../../../dsl/fault.ts";
import type { Mention, Wanted } from "../../../dsl/notes.ts";
import { watchParsing, type Passage } from "../../../dsl/syntax/watch-parsing.ts";
import { linkSources } from "../../pipeline/build-rules.ts";
import { ContentError } from "../../pipeline/diagnostic.ts";
import { FaultList } from "../../pipeline/fault-list.ts";
import type { Linker } from "../../pipeline/link/linker.ts";
import type { Node } from "../../pipeline/read/node.ts";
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

interface Narrowing {
  /** The path of the file that holds the word `CARET`. */
  readonly typedIn?: string;
  /** The path of the one file whose faults and names are wanted. */
  readonly only?: string;
}

export function examine(
  sources: Sources,
  withTests: boolean,
  open: Open,
  { typedIn, only }: Narrowing = {},
): Examination {
  const [mentions, wanted]: [Mention[], Wanted[]] = [[], []];
  const opened: SourceFile[] = [];
  const openWithNotes: Open = (path, text) => {
    const file = open(path, text);
    file.notes = { mentions, wanted: path === typedIn ? wanted : undefined };
    opened.push(file);
    return file;
  };
  const focusOn = (content: Node): Set<SourceFile> | undefined => {
    const file = opened.find(({ path }) => path === only);
    return (
      file && (Object.hasOwn(sources.files, file.path) ? new Set([file]) : filesChangedBy(file, content))
    );
  };
  const list = new FaultList();
  let linked: Examination["linked"];
  let fatal: ContentError | undefined;
  const passages = watchParsing(() => {
    try {
      linked = linkSources(sources, withTests, list, openWithNotes, focusOn);
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      fatal = error;
    }
  });
  for (const file of opened) file.notes = undefined;
  return { linked, faults: fatal?.faults ?? list.inOrder(), passages, mentions, wanted };
}

/** A mod's file, and the files of each entry that it has a part in. */
function filesChangedBy(mod: SourceFile, content: Node): Set<SourceFile> {
  const filesIn = (node: Node): SourceFile[] => [node.file, ...node.children.flatMap(filesIn)];
  const entries = content.children.flatMap((section) => section.children.map(filesIn));
  return new Set([mod, ...entries.filter((files) => files.includes(mod)).flat()]);
}

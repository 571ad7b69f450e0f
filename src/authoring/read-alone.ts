import type { SourceFile } from "../../dsl/fault.ts";
import { ContentError } from "../pipeline/diagnostic.ts";
import { FaultList } from "../pipeline/fault-list.ts";
import { mergeFiles } from "../pipeline/merge/merge-files.ts";
import type { Node } from "../pipeline/read/node.ts";

/** The sections of one file, apart from its game and as far as they can be read. A file past a limit has none. */
export function readAlone(file: SourceFile): { content?: Node; isSound: boolean } {
  const faults = new FaultList();
  try {
    return { content: mergeFiles({ [file.path]: file.text }, faults, () => file), isSound: faults.isEmpty };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { isSound: false };
  }
}

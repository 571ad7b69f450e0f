import type { SourceFile } from "../../../dsl/fault.ts";
import { readAlone } from "../read-alone.ts";

/** What a file that has to do with tests or scripts defines, as far as it can be read. */
export interface Outline {
  /** The ids of each section's entries. */
  readonly sections: ReadonlyMap<string, readonly string[]>;
  /** Some card in it names a script. */
  readonly takesScript: boolean;
  /** Its YAML has no fault, so it defines nothing more. */
  readonly isWhole: boolean;
}

const UNREAD: Outline = { sections: new Map(), takesScript: false, isWhole: false };

/** A large file of cards has none of these words, and is spared a second reading at each keystroke. */
const OF_INTEREST = /\b(?:scenarios|fixtures|scripts?)\b/;

const outlines = new WeakMap<SourceFile, Outline>();

export function outlineFile(file: SourceFile): Outline {
  if (!outlines.has(file)) outlines.set(file, OF_INTEREST.test(file.text) ? readOutline(file) : UNREAD);
  return outlines.get(file)!;
}

function readOutline(file: SourceFile): Outline {
  const { content, isSound } = readAlone(file);
  const sections = content?.children ?? [];
  return {
    sections: new Map(sections.map(({ id, map }) => [id, [...(map?.keys() ?? [])]])),
    takesScript: sections.some(({ children }) => children.some((entry) => entry.get("script"))),
    isWhole: isSound,
  };
}

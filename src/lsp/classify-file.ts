import fixed from "../../schemas/content.schema.json" with { type: "json" };
import { nearestName } from "../../dsl/suggest-name.ts";
import { ContentError } from "../pipeline/diagnostic.ts";
import { FaultList } from "../pipeline/fault-list.ts";
import { gameIdOf } from "../pipeline/merge/apply-mod.ts";
import { mergeFiles } from "../pipeline/merge/merge-files.ts";
import { slugOf } from "../pipeline/slug.ts";

/** What a YAML file is. A game or a mod holds the section of that name, and a part holds only others. */
export type Role =
  | { readonly is: "part" | "unrelated" }
  /** `game` is the id of the game that it is, or is for. */
  | { readonly is: "game" | "mod"; readonly game: string };

const SECTIONS = Object.keys(fixed.properties);

/** Goes by the keys at the margin, which is quick for any file and works for one that is half typed. */
export function classifyFile(text: string): Role {
  const keys = [...text.matchAll(/^\uFEFF?["']?(\w[\w.-]*)["']?[ \t]*:/gm)];
  const known = keys.filter(([, key]) => nearestName(key!, SECTIONS));
  const isBlank = !/^[ \t]*[^#\s]/m.test(text);
  // A file that so far holds one word is about to have its first section.
  if (isBlank || /^\s*\w+\s*$/.test(text)) return { is: "part" };
  if (known.length * 2 <= keys.length) return { is: "unrelated" };
  for (const is of ["mod", "game"] as const) {
    const at = keys.findIndex(([, key]) => key === is);
    const game = at < 0 ? undefined : gameNamedIn(text.slice(keys[at]!.index, keys[at + 1]?.index));
    if (game) return { is, game };
  }
  return { is: "part" };
}

function gameNamedIn(section: string): string | undefined {
  try {
    const content = mergeFiles({ section }, new FaultList());
    return slugOf(content.get("mod")?.get("for")?.text ?? gameIdOf(content));
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return undefined;
  }
}

import fixed from "../../schemas/content.schema.json" with { type: "json" };
import { nearestName } from "../../dsl/suggest-name.ts";
import { readAlone } from "../authoring/read-alone.ts";
import { gameIdOf } from "../pipeline/merge/apply-mod.ts";
import { sourceFile } from "../pipeline/read/node.ts";
import { slugOf } from "../pipeline/slug.ts";

/** What a YAML file is. A game or a mod holds the section of that name, and a part holds only others. */
export type Role =
  | { readonly is: "part" | "unrelated" }
  /** `game` is the id of the game that it is, or is for; empty for a mod that does not say. */
  | { readonly is: "game" | "mod"; readonly game: string };

const SECTIONS = Object.keys(fixed.properties);
const HEADS = ["mod", "game"] as const;

/** A file that so far holds one word is about to have its first section. */
const BARELY_BEGUN = /^\w*$/;

export function classifyFile(text: string): Role {
  const bare = text.replace(/^\uFEFF/, "").replaceAll(/^(?:[ \t]*#.*|---[ \t]*)$/gm, "");
  if (BARELY_BEGUN.test(bare.trim())) return { is: "part" };
  const sections = sectionsIn(bare);
  const keys = [...sections.keys()];
  const isMostlyKnown = keys.filter((key) => nearestName(key, SECTIONS)).length * 2 > keys.length;
  // Entries that have slipped to the margin outnumber the section above them.
  const opensAsPart = SECTIONS.includes(keys[0] ?? "") && !HEADS.some((head) => head === keys[0]);
  if (!isMostlyKnown && !opensAsPart) return { is: "unrelated" };
  for (const is of HEADS) {
    const { content, isSound } = read(sections.get(is) ?? "");
    if (!content?.get(is)?.map) continue;
    const game = slugOf(is === "mod" ? (content.get("mod")!.get("for")?.text ?? "") : gameIdOf(content));
    if (game || (is === "mod" && isSound)) return { is, game };
  }
  return { is: "part" };
}

/**
 * Each top-level key, with a text that holds its value. The keys at the margin are quick to find in any file, and
 * in one that is half typed; only a file that is indented, or in braces, has to be parsed.
 */
function sectionsIn(text: string): Map<string, string> {
  const keys = [...text.matchAll(/^["']?(\w[\w.-]*)["']?[ \t]*:/gm)];
  if (keys.length === 0 && !/^-/m.test(text))
    return new Map(read(text).content?.children.map(({ id }) => [id, text]));
  const sections = new Map<string, string>();
  for (const [i, { 1: key, index }] of keys.entries())
    if (!sections.has(key!)) sections.set(key!, text.slice(index, keys[i + 1]?.index));
  return sections;
}

function read(text: string): ReturnType<typeof readAlone> {
  return readAlone(sourceFile("text", text));
}

import { ModDraft, valueAt, type WrittenMap } from "../../authoring.ts";
import type { Diagnostic, Files } from "../../index.ts";

/** An entry's section and id. */
type Clash = readonly [section: string, id: string];

const IMPORTED_SECTIONS = ["cards", "spots", "decks"];

/** The mod's own entries that an import was refused for defining again. */
export function findClashes(draft: ModDraft, diagnostics: readonly Diagnostic[]): Clash[] {
  const twice = new Set(
    diagnostics
      .filter(({ code }) => code === "duplicate")
      .flatMap((each) => [each, ...each.related])
      .map(
        ({ file, excerpt, underline }) =>
          `${file} ${excerpt.slice(underline.start, underline.end).replaceAll(/["']/g, "")}`,
      ),
  );
  return ownEntries(draft).filter((entry) => twice.has(`${draft.stretchOf(...entry)!.file} ${entry[1]}`));
}

/** The mod with nothing to say of those entries. */
export function withoutClashes(base: WrittenMap, files: Files, clashes: readonly Clash[]): Files {
  const going = new Set(clashes.map((clash) => clash.join()));
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) => {
      let draft = new ModDraft(base, { [path]: text });
      const own = ownEntries(draft);
      const clashing = own.filter((entry) => going.has(entry.join()));
      const sections = text.match(/^\w+(?=:)/gm) ?? [];
      // An earlier import under another name goes whole, which spares reading it again for each card.
      if (
        own.length > 0 &&
        clashing.length === own.length &&
        sections.every((id) => IMPORTED_SECTIONS.includes(id))
      )
        return [];
      for (const entry of clashing)
        draft = new ModDraft(base, draft.withEntry(...entry, valueAt(base, entry)));
      return Object.entries(draft.files);
    }),
  );
}

function ownEntries(draft: ModDraft): Clash[] {
  return IMPORTED_SECTIONS.flatMap((section) =>
    draft.ids(section).flatMap((id) => (draft.stretchOf(section, id) ? [[section, id] as const] : [])),
  );
}

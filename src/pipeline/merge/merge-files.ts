import type { SourceFile } from "../../../dsl/fault.ts";
import { siteOfPath, type FaultList } from "../fault-list.ts";
import { exceedsBytes, inMegabytes, MAX_FILE_BYTES } from "../limits.ts";
import { Node, sourceFile } from "../read/node.ts";
import { readYaml } from "../read/read-yaml.ts";

/** The files of a game or of one mod: their texts by path. */
export type Files = Readonly<Record<string, string>>;

/** Joins files section by section, in the order of their paths, so that the result is the same everywhere. */
export function mergeFiles(
  files: Files,
  faults: FaultList,
  open = sourceFile,
  aliased = { values: 0 },
): Node {
  const sources: SourceFile[] = Object.keys(files)
    .sort()
    .map((path) => open(path, files[path]!));
  const root = new Node(sources[0] ?? { path: "(no files)", text: "" }, { start: 0, end: 0 });
  const sections = (root.map = new Map<string, Node>());
  for (const file of sources) {
    if (exceedsBytes([files[file.path]!], MAX_FILE_BYTES)) {
      faults.add(
        "too-large",
        siteOfPath(file.path),
        `A file may hold at most ${inMegabytes(MAX_FILE_BYTES)}.`,
      );
      faults.throwIfAny();
    }
    for (const document of readYaml(file, faults, aliased)) {
      if (!document.map && !document.isBlank)
        faults.add(
          "wrong-value",
          document,
          "A file is a map of sections.",
          'Start with a section, such as "cards:".',
        );
      for (const section of document.map?.values() ?? []) mergeSection(section, sections, faults);
    }
  }
  return root;
}

function mergeSection(section: Node, sections: Map<string, Node>, faults: FaultList): void {
  const earlier = sections.get(section.id);
  if (!earlier || earlier.isBlank) sections.set(section.id, section);
  else if (earlier.map && section.map)
    for (const [id, entry] of section.map) {
      const first = earlier.map.get(id);
      // The one map of named entries that lies within a section.
      if (first && section.id === "game" && id === "refuses") mergeSection(entry, earlier.map, faults);
      else if (first) faults.duplicate(entry.key!, first.key!);
      else earlier.map.set(id, entry);
    }
  else if (!section.isBlank) {
    faults.add(
      "wrong-value",
      earlier.map ? section : earlier,
      `"${section.id}" must be a map of keys and values.`,
    );
    if (section.map) sections.set(section.id, section);
  }
}

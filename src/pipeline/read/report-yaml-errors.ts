import { isMap, type Document, type ErrorCode, type ParsedNode } from "yaml";
import type { Site, SourceFile, Span } from "../../../dsl/fault.ts";
import type { FaultList } from "../fault-list.ts";

const ALIGN = "Check that keys of one entry line up, and that each has a colon and a space after it.";
const QUOTE =
  'A text that holds ": " or starts with a symbol needs quotes around all of it. Or is this line indented too far?';

const HINTS: Readonly<Partial<Record<ErrorCode, string>>> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_INDENT: ALIGN,
  MISSING_CHAR: ALIGN,
  MULTILINE_IMPLICIT_KEY: ALIGN,
  BLOCK_AS_IMPLICIT_KEY: QUOTE,
  BAD_SCALAR_START: QUOTE,
  UNEXPECTED_TOKEN: QUOTE,
  TAG_RESOLVE_FAILED: QUOTE,
};

export function siteInFile(file: SourceFile, span: Span): Site {
  return { source: { text: file.text, file, spanInFile: (inner) => inner }, span };
}

/** One slip makes the YAML parser stumble several times, so only the first in each entry is told. */
export function reportYamlErrors(document: Document.Parsed, file: SourceFile, faults: FaultList): void {
  const errors = [...document.errors, ...document.warnings].sort((a, b) => a.pos[0] - b.pos[0]);
  if (errors.length === 0) return;
  const entries = entryStarts(document.contents);
  let misreadUntil = -1;
  for (const { code, message, pos } of errors) {
    const [start, end] = pos;
    if (start <= misreadUntil) continue;
    faults.add(
      "yaml-syntax",
      siteInFile(file, { start, end }),
      `${message.replace(/\.$/, "")}.`,
      HINTS[code],
    );
    const next = entries.findIndex((offset) => offset > start);
    // A tab breaks the structure of all that follows it.
    misreadUntil = next < 0 || code === "TAB_AS_INDENT" ? file.text.length : entries[next]! - 1;
    faults.markMisread(file, {
      start: entries.at(next < 0 ? -1 : Math.max(0, next - 1)) ?? 0,
      end: misreadUntil,
    });
  }
}

function entryStarts(root: ParsedNode | null): number[] {
  const sections = isMap(root) ? root.items : [];
  return sections.flatMap(({ value }) => (isMap(value) ? value.items.map(({ key }) => key.range[0]) : []));
}

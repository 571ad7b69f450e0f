import { isMap, type Document, type ParsedNode } from "yaml";
import type { SourceFile } from "../../../dsl/fault.ts";
import { countAtMost } from "../count-at-most.ts";
import { siteInFile, type FaultList } from "../fault-list.ts";

const ALIGN = "Check that keys of one entry line up, and that each has a colon and a space after it.";
const QUOTE = 'A text that holds ": " or starts with a symbol needs quotes around all of it.';

/** The library words its messages for programmers, so the common ones are put in other words. */
const EXPLANATIONS: readonly (readonly [test: RegExp, message: string | undefined, hint: string])[] = [
  [/TAB_AS_INDENT/, "This line is indented with a tab.", "Indent with spaces."],
  [/:\u00A0/, "The space after a colon is a no-break space, as in text from a web page.", "Type it again."],
  [/ ```/, "This is a Markdown fence.", "Leave out the lines of backticks."],
  [/ \/\/ ?\w/, "This is not a key and a value.", 'A comment starts with "#".'],
  [/scalar at node end/, "This follows a closing quote or bracket.", QUOTE],
  [
    /block-seq-ind on same line/,
    "A dash starts a list, which cannot begin on its key's line.",
    "For no value, leave out the key.",
  ],
  [/Missing closing .quote/, "A quote that opens above is never closed.", "Add the closing quote."],
  [
    /MULTILINE_IMPLICIT_KEY|Implicit map keys/,
    "This line is not a key and a value, or the one above it is unfinished.",
    ALIGN,
  ],
  [
    /BLOCK_AS_IMPLICIT_KEY/,
    "This value seems to hold another key.",
    `Is the next line indented too far? ${QUOTE}`,
  ],
  [/BAD_INDENT|MISSING_CHAR/, undefined, ALIGN],
  [/BAD_SCALAR_START|UNEXPECTED_TOKEN|TAG_RESOLVE_FAILED/, undefined, QUOTE],
];

/** The same, tried on the line at fault and the one above it. */
const BY_LINES: typeof EXPLANATIONS = [
  [/^( *)\w+: *[|>]-?\n\1\S/, 'The lines under "|" are not indented.', "Indent them further than their key."],
  [
    /^( *)\w+: +\w.*\n\1- \w+:/,
    "This key has a dash before it.",
    "Leave out the dash: only the items of a list have one.",
  ],
];
const LONGEST_LINE = 200;

function explainByLines(text: string, offset: number): (typeof EXPLANATIONS)[number] | undefined {
  const above = text
    .slice(Math.max(0, offset - 2 * LONGEST_LINE), offset)
    .split("\n")
    .slice(-2)
    .join("\n");
  return BY_LINES.find(([test]) => test.test(above + text.slice(offset, offset + LONGEST_LINE)));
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
    const symptoms = `${code} ${message} ${file.text.slice(start, Math.max(end, start + 3))}`;
    const [, words, hint] =
      explainByLines(file.text, start) ?? EXPLANATIONS.find(([test]) => test.test(symptoms)) ?? [];
    faults.add(
      "yaml-syntax",
      siteInFile(file, { start, end }),
      words ?? `${message.replace(/\.$/, "")}.`,
      hint,
    );
    const next = countAtMost(entries, start);
    // A tab breaks the structure of all that follows it.
    misreadUntil =
      next === entries.length || code === "TAB_AS_INDENT" ? file.text.length : entries[next]! - 1;
    faults.markMisread(file, {
      start: entries[Math.max(0, next - 1)] ?? 0,
      end: misreadUntil,
    });
  }
}

function entryStarts(root: ParsedNode | null): number[] {
  const sections = isMap(root) ? root.items : [];
  return sections.flatMap(({ value }) => (isMap(value) ? value.items.map(({ key }) => key.range[0]) : []));
}

import { WARNING_CODES, type Fault, type FaultCode, type Site, type SourceFile } from "../../dsl/fault.ts";
import { countAtMost } from "./count-at-most.ts";
import { harmless } from "./harmless.ts";

export interface Location {
  readonly file: string;
  /** Lines and columns count from 1. */
  readonly line: number;
  readonly column: number;
  /** The line's text, cut down around the fault if it is long. */
  readonly excerpt: string;
  /** Where the offending words are in the excerpt, from 0. */
  readonly underline: { readonly start: number; readonly end: number };
}

export interface Diagnostic extends Location {
  readonly severity: "error" | "warning";
  readonly code: FaultCode;
  readonly message: string;
  readonly hint: string | null;
  readonly related: readonly (Location & { readonly message: string })[];
}

/** Thrown for faults in a game, a mod or an option, whether found at load or in play. */
export class ContentError extends Error {
  override readonly name = "ContentError";
  readonly diagnostics: readonly Diagnostic[];
  readonly #faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    const diagnostics = faults.map(toDiagnostic);
    super(diagnostics.map(renderDiagnostic).join("\n\n"));
    this.diagnostics = diagnostics;
    this.#faults = faults;
  }

  /** @internal */
  get faults(): readonly Fault[] {
    return this.#faults;
  }
}

const EXCERPT_MARGIN = 100;
const lineStarts = new WeakMap<SourceFile, number[]>();

export function toDiagnostic({ code, message, hint, at, related = [] }: Fault): Diagnostic {
  const others = related.map((other) => ({ message: other.message, ...locate(other.at) }));
  const severity = code in WARNING_CODES ? "warning" : "error";
  return { severity, code, message, hint: hint ?? null, ...locate(at), related: others };
}

export function lineStartsOf(file: SourceFile): readonly number[] {
  if (!lineStarts.has(file))
    lineStarts.set(file, [0, ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1)]);
  return lineStarts.get(file)!;
}

export function locate({ source, span }: Site): Location {
  const { file } = source;
  const { start, end } = source.spanInFile(span);
  const starts = lineStartsOf(file);
  const line = countAtMost(starts, start) - 1;
  const lineStart = starts[line]!;
  const from = Math.max(lineStart, start - EXCERPT_MARGIN);
  const excerpt = file.text
    .slice(from, Math.min(starts[line + 1] ?? Infinity, start + EXCERPT_MARGIN))
    .trimEnd();
  const underline = {
    start: start - from,
    end: Math.max(start - from + 1, Math.min(end - from, excerpt.length)),
  };
  return { file: file.path, line: line + 1, column: start - lineStart + 1, excerpt, underline };
}

export function renderDiagnostic(diagnostic: Diagnostic): string {
  const { severity, code, message, hint, related } = diagnostic;
  return (
    [
      `${placeOf(diagnostic)}  ${severity}  ${code}`,
      ...renderExcerpt(diagnostic, message),
      ...related.flatMap((other) => [placeOf(other), ...renderExcerpt(other, other.message)]),
      ...(hint === null ? [] : [hint]),
    ]
      // A line break in a name must not pass for the start of another diagnostic.
      .map((line) => harmless(line.replaceAll(/[\n\u2028\u2029]/g, " ")))
      .join("\n")
  );
}

function placeOf({ file, line, column }: Location): string {
  return `${file}:${line}:${column}`;
}

function renderExcerpt({ line, excerpt, underline }: Location, message: string): string[] {
  if (excerpt === "") return [message];
  const marks = " ".repeat(underline.start) + "^".repeat(underline.end - underline.start);
  return [`${line} | ${excerpt}`, `${" ".repeat(`${line}`.length)} | ${marks} ${message}`];
}

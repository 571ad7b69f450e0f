import { expect } from "vitest";
import { compileGame, ContentError, renderDiagnostic } from "../../src/index.ts";
import type { CompileOptions, Diagnostic, Files } from "../../src/index.ts";

/** A small valid game, in a file of its own so that a test's line numbers are those of its own text. */
export const BASE = `
game: { name: Workshop }
enums: { colour: [red, green] }
resources: { scrap: , gear: { plural: gears } }
kinds:
  game:
    fields: { round: number }
  robot:
    starts_in: deck
    fields: { strength: number, cost: bundle, used: flag, paint: colour, ability: effect }
zones:
  deck: { holds: robot }
  hand: { holds: robot, per: player }
`;

/** Takes away the indentation that the text has in the test. Backslashes stand as written. */
export function yaml(parts: TemplateStringsArray, ...values: unknown[]): string {
  const text = String.raw(parts, ...values).replace(/^\n/, "");
  const indent = /^ */.exec(text)![0];
  return `${text.replaceAll(new RegExp(`^${indent}`, "gm"), "").trimEnd()}\n`;
}

export function withBase(text: string): Files {
  return { "base.yaml": BASE, "cards.yaml": text };
}

export function withAbility(effect: string): Files {
  return withBase(`cards:\n  sentry:\n    kind: robot\n    name: Sentry\n    ability: ${effect}\n`);
}

/** The faults that an action reports. Any other error fails the test. */
export function faultsFrom(action: () => unknown): readonly Diagnostic[] {
  try {
    action();
    return [];
  } catch (error) {
    if (error instanceof ContentError) return error.diagnostics;
    throw error;
  }
}

export function faultsOf(files: Files, options?: CompileOptions): readonly Diagnostic[] {
  return faultsFrom(() => compileGame(files, options));
}

export function codesOf(files: Files, options?: CompileOptions): string[] {
  return faultsOf(files, options).map(({ code }) => code);
}

export function render(faults: readonly Diagnostic[]): string {
  return faults.map(renderDiagnostic).join("\n\n");
}

export function report(files: Files, options?: CompileOptions): string {
  return render(faultsOf(files, options));
}

/** Expects one fault at each «marked» stretch of the files, and no others. */
export function expectFaultsAtMarks(marked: Files): void {
  const files: Record<string, string> = {};
  const expected = Object.keys(marked)
    .sort()
    .flatMap((file) => {
      const text = marked[file]!;
      files[file] = text.replaceAll(/[«»]/g, "");
      return Array.from(text.matchAll(/«(.*?)»/g), (mark) => {
        // Editors give a byte-order mark no column.
        const lines = text
          .slice(0, mark.index)
          .replaceAll(/[«»\uFEFF]/g, "")
          .split("\n");
        return `${file}:${lines.length}:${lines.at(-1)!.length + 1} ${mark[1]}`;
      });
    });
  const found = faultsOf(files).map(
    ({ file, line, column, excerpt, underline }) =>
      `${file}:${line}:${column} ${excerpt.slice(underline.start, underline.end)}`,
  );
  expect(found).toEqual(expected);
}

import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { BASE } from "../pipeline/support.ts";
import { workshop } from "../support/cli.ts";
import { startEditor } from "../support/editor.mjs";

export const VERBS = "verbs:\n  # Takes what lies about.\n  salvage: gain 2 scrap\n";

export const card = (ability: string) =>
  `cards:\n  sentry:\n    kind: robot\n    name: Sentry\n    ability: ${ability}\n`;

export const GAME = {
  "game/base.yaml": BASE,
  "game/rules/verbs.yaml": VERBS,
  "game/cards.yaml": card("salvage"),
};

export const range = (line: number, start: number, end: number) => ({
  start: { line, character: start },
  end: { line, character: end },
});

export async function editorIn(files: Record<string, string | Uint8Array>, capabilities?: object) {
  const { pathOf, write } = workshop(files);
  const editor = await startEditor(pathOf("."), capabilities);
  onTestFinished(async () => {
    expect(editor.logged).toEqual([]);
    expect(await editor.stop()).toBe(0);
  });
  const open = (name: string) => editor.open(pathOf(name), readFileSync(pathOf(name), "utf8"));
  return { editor, open, pathOf, write };
}

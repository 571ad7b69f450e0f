import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkGame } from "../../src/authoring.ts";
import { loadSources } from "../../src/node.ts";
import { startEditor, uriOf } from "../support/editor.mjs";

const GAME = path.resolve("content/doomtown");
const pathOf = (name: string) => path.join(GAME, name);

const BEFORE_A_CONDITION = /^[ -]+(?:(?:does: )?(?:require|set) (?:not )?|expect: )(?=[a-z])/m;
const slip = (text: string) => text.replace(BEFORE_A_CONDITION, "$&x");
const largestIn = (folder: string) =>
  readdirSync(pathOf(folder))
    .map((name) => [readFileSync(pathOf(`${folder}/${name}`), "utf8").length, `${folder}/${name}`] as const)
    .sort(([a], [b]) => b - a)[0]![1];

/** Each changes one file. The first few it shows by itself; the others break or leave unused what lies elsewhere. */
const EDITS: [string, (text: string) => string][] = [
  ["verbs.yaml", slip],
  [largestIn("scripts"), slip],
  [largestIn("scenarios"), slip],
  ["hands.yaml", (text) => text.replace(/^ {2}lowball_rank:/m, "  low_rank:")],
  ["hands.yaml", (text) => `${text}---\npriorities: { spare: { among: dude, by: [highest value] } }\n`],
];

test("after a pause, the diagnostics of every file are those of check", { timeout: 120_000 }, async () => {
  const { files } = await loadSources(GAME, {}, true);
  const editor = await startEditor(GAME);
  onTestFinished(async () => expect(await editor.stop()).toBe(0));
  const published = () =>
    [...editor.published.values()]
      .flatMap(({ uri, diagnostics }) =>
        diagnostics.map(({ range: { start }, code, message }: any) =>
          [uri, start.line + 1, start.character + 1, code, message].join(" "),
        ),
      )
      .sort((a, b) => (a < b ? -1 : 1));
  for (const [name, edit] of EDITS) {
    const file = pathOf(name);
    const text = edit(files[file]!);
    const expected = checkGame({ files: { ...files, [file]: text } })
      .diagnostics.map(({ file: at, line, column, code, message, hint }) =>
        [uriOf(at), line, column, code, message, ...(hint ? [hint] : [])].join(" "),
      )
      .sort((a, b) => (a < b ? -1 : 1));
    expect(expected).not.toEqual([]);
    await editor.open(file, files[file]);
    const atOnce = await editor.edit(file, text);
    if (edit === slip) expect(atOnce).toHaveLength(expected.length);
    await vi.waitFor(() => expect(published()).toEqual(expected), { timeout: 30_000 });
    await editor.edit(file, files[file]);
    await vi.waitFor(() => expect(published()).toEqual([]), { timeout: 30_000 });
  }
});

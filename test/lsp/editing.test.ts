import { expect, test } from "vitest";
import { uriOf } from "../support/editor.mjs";
import { card, editorIn, GAME, range } from "./support.ts";

test("a slip is reported as it is typed, has a fix, and is cleared", async () => {
  const { editor, open, pathOf } = await editorIn(GAME);
  const file = pathOf("game/cards.yaml");
  expect(await open("game/cards.yaml")).toEqual([]);
  const diagnostics = await editor.edit(file, "", range(4, 15, 16));
  expect(diagnostics).toMatchObject([
    {
      range: range(4, 13, 19),
      severity: 1,
      code: "unknown-name",
      message: expect.stringContaining('"salvage"?'),
    },
  ]);
  const [action] = await editor.ask("codeAction", file, {
    range: range(4, 14, 14),
    context: { diagnostics },
  });
  const [fix] = action.edit.changes[uriOf(file)];
  expect(await editor.edit(file, fix.newText, fix.range)).toEqual([]);
});

test("completion, hover, definition and tokens reach across files", async () => {
  const { editor, open, pathOf } = await editorIn(GAME);
  const file = pathOf("game/cards.yaml");
  // No request waits for the diagnostics.
  void open("game/cards.yaml");
  const position = { line: 4, character: 16 };
  expect(await editor.ask("completion", file, { position })).toContainEqual(
    expect.objectContaining({ label: "salvage", textEdit: { range: range(4, 13, 16), newText: "salvage" } }),
  );
  expect((await editor.ask("hover", file, { position })).contents.value).toContain("Takes what lies about.");
  expect(await editor.ask("definition", file, { position })).toEqual({
    uri: uriOf(pathOf("game/rules/verbs.yaml")),
    range: range(2, 2, 9),
  });
  // Five numbers for each token: lines down, columns across, length, type and modifiers.
  const { data } = await editor.ask("semanticTokens/full", file);
  expect([data.slice(0, 3), data.slice(5, 8)]).toEqual([
    [2, 10, "robot".length],
    [2, 13, "salvage".length],
  ]);
});

test("warnings are warnings, and formatting lays out the language", async () => {
  const { editor, open, pathOf } = await editorIn({
    ...GAME,
    "game/cards.yaml": card("stop   then salvage"),
  });
  await open("game/cards.yaml");
  expect(await editor.untilCount(pathOf("game/cards.yaml"), 1)).toMatchObject([
    { severity: 2, code: "unreachable" },
  ]);
  const [edit] = await editor.ask("formatting", pathOf("game/cards.yaml"), {
    options: { tabSize: 2, insertSpaces: true },
  });
  expect(edit.newText).toBe(card("stop then salvage"));
});

test("what only the full check finds moves with the typing, and goes with its own words", async () => {
  const text = card("stop then salvage");
  const { editor, open, pathOf } = await editorIn({ ...GAME, "game/cards.yaml": text });
  const file = pathOf("game/cards.yaml");
  await open("game/cards.yaml");
  await editor.untilCount(file, 1);
  expect(await editor.edit(file, `\n${text}`)).toMatchObject([
    { code: "unreachable", range: range(5, 23, 30) },
  ]);
  expect(await editor.edit(file, `\n${card("stop")}`)).toEqual([]);
});

import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { BASE } from "../pipeline/support.ts";
import { workshop } from "../support/cli.ts";
import { startEditor, uriOf } from "../support/editor.mjs";

vi.setConfig({ testTimeout: 30_000 });

const VERBS = "verbs:\n  # Takes what lies about.\n  salvage: gain 2 scrap\n";
const card = (ability: string) =>
  `cards:\n  sentry:\n    kind: robot\n    name: Sentry\n    ability: ${ability}\n`;
const GAME = { "game/base.yaml": BASE, "game/rules/verbs.yaml": VERBS, "game/cards.yaml": card("salvage") };

const range = (line: number, start: number, end: number) => ({
  start: { line, character: start },
  end: { line, character: end },
});

async function editorIn(files: Record<string, string | Uint8Array>, capabilities?: object) {
  const { pathOf, write } = workshop(files);
  const editor = await startEditor(pathOf("."), capabilities);
  onTestFinished(async () => {
    expect(editor.logged).toEqual([]);
    expect(await editor.stop()).toBe(0);
  });
  const open = (name: string) => editor.open(pathOf(name), readFileSync(pathOf(name), "utf8"));
  return { editor, open, pathOf, write };
}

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

test("an unsaved buffer counts until it is closed", async () => {
  const { editor, open, pathOf } = await editorIn(GAME);
  await Promise.all([open("game/base.yaml"), open("game/rules/verbs.yaml")]);
  await editor.edit(pathOf("game/rules/verbs.yaml"), VERBS.replace("salvage", "forage"));
  expect(await editor.untilCount(pathOf("game/cards.yaml"), 1)).toMatchObject([{ code: "unknown-name" }]);
  await editor.close(pathOf("game/rules/verbs.yaml"));
  expect(await editor.untilCount(pathOf("game/cards.yaml"), 0)).toEqual([]);
});

test("closing a game's last file clears its diagnostics", async () => {
  const { editor, open, pathOf } = await editorIn({ ...GAME, "game/cards.yaml": card("dance") });
  expect(await open("game/cards.yaml")).toHaveLength(1);
  await editor.close(pathOf("game/cards.yaml"));
  expect(await editor.untilCount(pathOf("game/cards.yaml"), 0)).toEqual([]);
});

test("files that are changed, removed and made on disk are noticed", async () => {
  const { editor, open, pathOf, write } = await editorIn(GAME);
  const file = pathOf("game/cards.yaml");
  await open("game/cards.yaml");
  write("game/rules/verbs.yaml", "verbs:\n");
  expect(await editor.untilCount(file, 1)).toMatchObject([{ code: "unknown-name" }]);
  write("game/more/verbs.yaml", VERBS);
  await editor.untilCount(file, 0);
  rmSync(pathOf("game/more"), { recursive: true });
  await editor.untilCount(file, 1);
  write("game/more/verbs.yaml", VERBS);
  await editor.untilCount(file, 0);
  write("game/more/verbs.yaml", "verbs:\n");
  await editor.untilCount(file, 1);
});

test("a mod finds its game in the workspace, and follows edits to it", async () => {
  const mod = "mod: { name: Tweaks, for: workshop }\ncards:\n  sentry: { ability: salvage then salvage }\n";
  const { editor, open, pathOf } = await editorIn({ ...GAME, "elsewhere/tweaks.yaml": mod });
  expect(await open("elsewhere/tweaks.yaml")).toEqual([]);
  await open("game/rules/verbs.yaml");
  await editor.edit(pathOf("game/rules/verbs.yaml"), "verbs:\n");
  expect(await editor.untilCount(pathOf("elsewhere/tweaks.yaml"), 2)).toMatchObject([
    { range: range(2, 21, 28) },
    { range: range(2, 34, 41) },
  ]);
});

test("a mod's folder finds a bundled game, or says that there is none", async () => {
  const { editor, open, pathOf } = await editorIn({
    "mine/mod.yaml": "mod: { name: Mine, for: automatown }\n",
    "mine/cards.yaml": "cards:\n  errand_boy: { ability: upgrade 1 then gain scarp }\n",
  });
  expect(await open("mine/cards.yaml")).toMatchObject([{ range: range(1, 45, 50) }]);
  const { uri } = await editor.ask("definition", pathOf("mine/cards.yaml"), {
    position: { line: 1, character: 27 },
  });
  expect(uri).toMatch(/content\/automatown\/verbs\.yaml$/);
  await open("mine/mod.yaml");
  expect(await editor.edit(pathOf("mine/mod.yaml"), "mod: { name: Mine, for: automatwon }\n")).toMatchObject([
    { code: "wrong-game", range: range(0, 24, 34), message: expect.stringContaining('"automatown"?') },
  ]);
  expect(await editor.untilCount(pathOf("mine/cards.yaml"), 0)).toEqual([]);
});

test("positions count UTF-16 units, past a byte-order mark and CRLF", async () => {
  const line = "cards: { sentry: { kind: robot, name: 🤖, ability: dance } }";
  const column = line.indexOf("dance");
  const { editor, open, pathOf } = await editorIn({ ...GAME, "game/cards.yaml": `\uFEFF# é\r\n${line}\r\n` });
  const expected = [{ range: range(1, column, column + 5) }];
  await open("game/base.yaml");
  expect(await editor.untilCount(pathOf("game/cards.yaml"), 1)).toMatchObject(expected);
  expect(await open("game/cards.yaml")).toMatchObject(expected);
});

test("YAML that is no game's is left alone, and games in one folder stay apart", async () => {
  const { editor, open, pathOf } = await editorIn({
    "compose.yaml": "services:\n  web: { image: nginx }\n",
    "settings.yaml": "game: { name: Quake }\nport: 27500\n",
    "one.yaml": "game: { name: One }\n",
    "two.yaml": "game: { name: Two }\n",
    "game/base.yaml": BASE,
    "game/compose.yaml": "services:\n",
  });
  const strangers = ["compose.yaml", "settings.yaml", "game/compose.yaml"];
  for (const name of strangers) void open(name);
  expect(await Promise.all(["one.yaml", "two.yaml", "game/base.yaml"].map(open))).toEqual([[], [], []]);
  for (const name of strangers) {
    expect(await editor.ask("completion", pathOf(name), { position: { line: 0, character: 0 } })).toBeNull();
    expect(editor.published.has(uriOf(pathOf(name)))).toBe(false);
  }
});

test("a slip in the game's own section is reported, though it hides what the file is", async () => {
  const { editor, open, pathOf } = await editorIn({ "crow.yaml": "game:\n  name: Crow\n" });
  await open("crow.yaml");
  expect(await editor.edit(pathOf("crow.yaml"), "game:\n  nmae: Crow\n")).toMatchObject([
    { code: "unknown-key" },
  ]);
});

test("a file that is not UTF-8 is named", async () => {
  const { editor, open, pathOf } = await editorIn({
    ...GAME,
    "game/old.yaml": Uint8Array.of(0x23, 0xe9, 0x0a),
  });
  await open("game/cards.yaml");
  expect(await editor.untilCount(pathOf("game/old.yaml"), 1)).toMatchObject([{ code: "unreadable" }]);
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

test("an editor is sent only what it has said that it can show", async () => {
  const files = { ...GAME, "game/twice.yaml": VERBS };
  const answers = async (capabilities?: object) => {
    const { editor, open, pathOf } = await editorIn(files, capabilities);
    const [{ relatedInformation }] = await open("game/twice.yaml");
    await open("game/cards.yaml");
    const file = pathOf("game/cards.yaml");
    await editor.edit(file, card("gain 2 s"));
    const items = await editor.ask("completion", file, { position: { line: 4, character: 21 } });
    const { kind } = items.find(({ label }: { label: string }) => label === "scrap");
    return [relatedInformation?.length, kind, Boolean(editor.offered.codeActionProvider)];
  };
  const [VALUE, ENUM_MEMBER] = [12, 20];
  expect(await answers()).toEqual([1, ENUM_MEMBER, true]);
  expect(await answers({})).toEqual([undefined, VALUE, false]);
});

test("quick fixes are not offered for other kinds of action", async () => {
  const { editor, open, pathOf } = await editorIn({ ...GAME, "game/cards.yaml": card("salvge") });
  const diagnostics = await open("game/cards.yaml");
  const actions = (only: string[]) =>
    editor.ask("codeAction", pathOf("game/cards.yaml"), {
      range: range(4, 14, 14),
      context: { diagnostics, only },
    });
  expect([await actions(["source.fixAll"]), await actions(["quickfix"])]).toMatchObject([
    [],
    [{ kind: "quickfix" }],
  ]);
});

test("a folder that is added to the workspace is searched for a mod's game", async () => {
  const { editor, open, pathOf } = await editorIn({
    "tweaks.yaml": "mod: { name: Tweaks, for: workshop }\n",
  });
  expect(await open("tweaks.yaml")).toMatchObject([{ code: "wrong-game" }]);
  const added = [{ name: "game", uri: uriOf(workshop(GAME).pathOf("game")) }];
  await editor.connection.sendNotification("workspace/didChangeWorkspaceFolders", {
    event: { added, removed: [] },
  });
  await editor.untilCount(pathOf("tweaks.yaml"), 0);
});

test("an open file whose address is no path does not hold up the others", async () => {
  const { editor, open } = await editorIn({ ...GAME, "game/cards.yaml": card("dance") });
  for (const uri of ["untitled:Untitled-1", "file:///a%2Fb.yaml"])
    await editor.connection.sendNotification("textDocument/didOpen", {
      textDocument: { uri, languageId: "yaml", version: 1, text: BASE },
    });
  expect(await open("game/cards.yaml")).toHaveLength(1);
});

test("a request after shutdown is refused", async () => {
  const { editor, open, pathOf } = await editorIn(GAME);
  await open("game/cards.yaml");
  await editor.connection.sendRequest("shutdown");
  const INVALID_REQUEST = -32600;
  await expect(editor.ask("semanticTokens/full", pathOf("game/cards.yaml"))).rejects.toMatchObject({
    code: INVALID_REQUEST,
  });
});

// On Windows, npm starts it through a batch file.
test.skipIf(process.platform === "win32")(
  "the built command is a program, as an editor finds it on PATH",
  () => {
    expect(spawnSync("dist/cli.cjs", ["lsp", "--help"]).status).toBe(0);
  },
);

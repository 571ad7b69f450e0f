import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { BASE } from "../pipeline/support.ts";
import { workshop } from "../support/cli.ts";
import { uriOf } from "../support/editor.mjs";
import { card, editorIn, GAME, range, VERBS } from "./support.ts";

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

test("a mod that does not name its game is told to", async () => {
  const { open } = await editorIn({ ...GAME, "game/mods/more.yaml": "# More\nmod:\n  name: More\n" });
  expect(await open("game/mods/more.yaml")).toMatchObject([
    { range: range(1, 0, 3), message: expect.stringContaining('needs "for"') },
  ]);
});

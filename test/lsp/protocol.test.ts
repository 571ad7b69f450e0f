import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { BASE } from "../pipeline/support.ts";
import { card, editorIn, GAME, range, VERBS } from "./support.ts";

test("positions count UTF-16 units, past a byte-order mark and CRLF", async () => {
  const line = "cards: { sentry: { kind: robot, name: 🤖, ability: dance } }";
  const column = line.indexOf("dance");
  const { editor, open, pathOf } = await editorIn({ ...GAME, "game/cards.yaml": `\uFEFF# é\r\n${line}\r\n` });
  const expected = [{ range: range(1, column, column + 5) }];
  await open("game/base.yaml");
  expect(await editor.untilCount(pathOf("game/cards.yaml"), 1)).toMatchObject(expected);
  expect(await open("game/cards.yaml")).toMatchObject(expected);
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

import { expect, test, vi } from "vitest";
import { StreamMessageReader } from "vscode-jsonrpc/node";
import { workshop } from "../support/cli.ts";
import { uriOf } from "../support/editor.mjs";
import { GAME } from "./support.ts";

const REQUEST_CANCELLED = -32800;

const cancel = (id: number) => ({ method: "$/cancelRequest", params: { id } });

/** A server with a file open. What is sent together arrives in one read, as it does while the server is busy. */
async function serverOnCards() {
  const { pathOf, start } = workshop(GAME);
  const server = start("lsp");
  const textDocument = { uri: uriOf(pathOf("game/cards.yaml")) };
  const answers: object[] = [];
  new StreamMessageReader(server.stdout).listen((message) => {
    if ("id" in message) answers.push(message);
  });
  const exchange = async (messages: object[], expected: number) => {
    const bodies = messages.map((message) => JSON.stringify({ jsonrpc: "2.0", ...message }));
    server.stdin.write(
      bodies.map((body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`).join(""),
    );
    await vi.waitFor(() => expect(answers).toHaveLength(expected), { timeout: 30_000 });
    return answers.splice(0);
  };
  const opened = { ...textDocument, languageId: "yaml", version: 1, text: GAME["game/cards.yaml"] };
  await exchange([{ id: 0, method: "initialize", params: { capabilities: {} } }], 1);
  await exchange([{ method: "textDocument/didOpen", params: { textDocument: opened } }], 0);
  const ask = (id: number, method: string) => ({
    id,
    method: `textDocument/${method}`,
    params: { textDocument, position: { line: 4, character: 16 } },
  });
  return { exchange, ask };
}

test("each cancelled request is answered as such, and the one after them in full", async () => {
  const { exchange, ask } = await serverOnCards();
  const methods = ["completion", "hover", "definition", "codeAction", "formatting", "semanticTokens/full"];
  const cancelled = methods.flatMap((method, i) => [ask(i + 1, method), cancel(i + 1)]);
  expect(await exchange([...cancelled, ask(9, "hover")], methods.length + 1)).toMatchObject([
    ...methods.map((_, i) => ({ id: i + 1, error: { code: REQUEST_CANCELLED } })),
    { id: 9, result: { contents: { value: expect.stringContaining("Takes what lies about.") } } },
  ]);
});

test("cancelling a request that is answered, or was never made, brings no answer and stops no other", async () => {
  const { exchange, ask } = await serverOnCards();
  await exchange([ask(1, "hover")], 1);
  expect(await exchange([cancel(1), cancel(7), ask(2, "hover")], 1)).toMatchObject([
    { id: 2, result: { contents: {} } },
  ]);
});

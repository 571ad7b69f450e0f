import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath, pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-jsonrpc/node";

const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));

export const uriOf = (file) => pathToFileURL(file).href;

const CAPABILITIES = {
  workspace: { workspaceFolders: true },
  textDocument: {
    publishDiagnostics: { relatedInformation: true, versionSupport: true },
    completion: { completionItemKind: { valueSet: Array.from({ length: 25 }, (_, i) => i + 1) } },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } },
  },
};

/** Starts the built language server in a folder, and talks to it as an editor does. */
export async function startEditor(root, capabilities = CAPABILITIES) {
  const server = spawn(process.execPath, [CLI, "lsp", "--stdio"], { stdio: ["pipe", "pipe", "inherit"] });
  const connection = createMessageConnection(server.stdout, server.stdin);
  const [published, versions, logged] = [new Map(), new Map(), []];
  let waiting = [];
  connection.onNotification("window/logMessage", ({ message }) => void logged.push(message));
  connection.onNotification("textDocument/publishDiagnostics", (params) => {
    published.set(params.uri, params);
    waiting = waiting.filter((isDone) => !isDone());
  });
  connection.listen();
  const initialized = await connection.sendRequest("initialize", {
    processId: process.pid,
    rootUri: uriOf(root),
    capabilities,
  });
  await connection.sendNotification("initialized", {});

  /** A file's diagnostics, once those that were published last pass a test. */
  const diagnosticsOnce = (file, passes) =>
    new Promise((resolve) => {
      const isDone = () => {
        const params = published.get(uriOf(file));
        return params !== undefined && passes(params) && (resolve(params.diagnostics), true);
      };
      if (!isDone()) waiting.push(isDone);
    });
  const send = (method, file, details, more) => {
    const version = (versions.get(file) ?? 0) + 1;
    versions.set(file, version);
    void connection.sendNotification(`textDocument/${method}`, {
      textDocument: { uri: uriOf(file), version, ...details },
      ...more,
    });
    return diagnosticsOnce(file, (params) => params.version === version);
  };
  return {
    connection,
    offered: initialized.capabilities,
    published,
    logged,
    open: (file, text) => send("didOpen", file, { languageId: "yaml", text }),
    /** Replaces a range, or else the whole text. */
    edit: (file, text, range) => send("didChange", file, {}, { contentChanges: [{ text, range }] }),
    close: (file) =>
      connection.sendNotification("textDocument/didClose", { textDocument: { uri: uriOf(file) } }),
    ask: (method, file, params) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(file) }, ...params }),
    untilCount: (file, count) => diagnosticsOnce(file, ({ diagnostics }) => diagnostics.length === count),
    async stop() {
      const exited = once(server, "exit");
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      connection.dispose();
      return (await exited)[0];
    },
  };
}

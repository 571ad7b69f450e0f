import * as lsp from "vscode-languageserver/node";
import { YAML_FILE } from "../pipeline/file-names.ts";
import { answerRequests } from "./answer-requests.ts";
import { TOKEN_TYPES } from "./convert.ts";
import { Editor, pathOf } from "./editor.ts";
import { FileStore } from "./file-store.ts";
import { FullChecker } from "./full-checker.ts";
import { Publisher } from "./publisher.ts";
import { Workspace } from "./workspace.ts";

/** Keystrokes that queued up during one check are all taken in before the next. */
const GATHERING_MS = 3;

/** Speaks the Language Server Protocol on standard input and output, until the editor ends it. */
export function serve(version: string): void {
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const workspace = new Workspace(new FileStore(changed));
  const editor = new Editor(workspace);
  const publisher = new Publisher(connection, editor);
  const checker = new FullChecker();
  const log = (error: unknown): void => connection.console.error((error as Error).stack ?? String(error));
  // The library leaves it to the server to refuse requests before `initialize` and after `shutdown`.
  let refusal: lsp.ResponseError | undefined = new lsp.ResponseError(
    lsp.ErrorCodes.ServerNotInitialized,
    "The server is not initialized.",
  );

  let [refreshed, isStale] = [Promise.resolve(), false];
  const refresh = (): Promise<void> =>
    (refreshed = refreshed
      .then(async () => {
        while (isStale) {
          isStale = false;
          await workspace.refresh();
        }
      })
      .catch(log));
  const publish = async (): Promise<void> => {
    await refresh();
    if (refusal) return;
    const projects = workspace.all;
    for (const { project, name } of editor.contexts) project.checkFile(name);
    await Promise.all([
      publisher.publish(projects),
      ...projects.map(async (project) => (await checker.check(project, projects)) && publish()),
    ]);
  };
  let timer: NodeJS.Timeout | undefined;
  function changed(): void {
    isStale = true;
    clearTimeout(timer);
    timer = setTimeout(() => void publish().catch(log), GATHERING_MS);
  }

  connection.onInitialize(({ workspaceFolders, rootUri, capabilities }) => {
    refusal = undefined;
    editor.capabilities = capabilities;
    workspace.roots = pathsOf(workspaceFolders ?? [{ uri: rootUri ?? "" }]);
    return { capabilities: offerTo(capabilities), serverInfo: { name: "cogwright", version } };
  });
  connection.onInitialized(() => {
    if (!editor.capabilities.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      workspace.roots = [
        ...workspace.roots.filter((root) => !pathsOf(removed).includes(root)),
        ...pathsOf(added),
      ];
      changed();
    });
  });
  connection.onShutdown(() => {
    refusal = new lsp.ResponseError(lsp.ErrorCodes.InvalidRequest, "The server is shut down.");
  });
  editor.documents.onDidChangeContent(({ document }) => {
    const file = pathOf(document.uri);
    if (!YAML_FILE.test(file)) return;
    workspace.open(file, document.getText());
    changed();
  });
  editor.documents.onDidClose(({ document }) => {
    workspace.close(pathOf(document.uri));
    publisher.forget(document.uri);
    changed();
  });

  answerRequests(connection, editor, () => (refusal ? Promise.reject(refusal) : refresh()));
  editor.documents.listen(connection);
  connection.listen();
}

function pathsOf(folders: readonly { uri: string }[]): string[] {
  return folders.map(({ uri }) => pathOf(uri)).filter(Boolean);
}

function offerTo({ textDocument }: lsp.ClientCapabilities): lsp.ServerCapabilities {
  return {
    textDocumentSync: lsp.TextDocumentSyncKind.Incremental,
    completionProvider: { triggerCharacters: ["{"] },
    hoverProvider: true,
    definitionProvider: true,
    // Any other editor takes only commands, which cannot carry an edit.
    codeActionProvider: textDocument?.codeAction?.codeActionLiteralSupport
      ? { codeActionKinds: [lsp.CodeActionKind.QuickFix] }
      : false,
    documentFormattingProvider: true,
    semanticTokensProvider: { legend: { tokenTypes: TOKEN_TYPES, tokenModifiers: [] }, full: true },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
}

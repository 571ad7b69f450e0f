import { fileURLToPath } from "node:url";
import { watch } from "chokidar";
import { TextDocument } from "vscode-languageserver-textdocument";
import * as lsp from "vscode-languageserver/node";
import type { Place } from "../authoring/language/index.ts";
import { formatFiles } from "../authoring/paper/format-files.ts";
import { sourcesOf } from "../authoring/language/check-game.ts";
import { harmless } from "../pipeline/harmless.ts";
import { YAML_FILE } from "../pipeline/load-files.ts";
import { locator, rangeOf, toCompletions, toDiagnostic, TOKEN_TYPES, toSemanticTokens } from "./convert.ts";
import { Publisher } from "./publisher.ts";
import { nameOf, Workspace, type OpenProject } from "./workspace.ts";

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: lsp.TextDocumentSyncKind.Incremental,
  completionProvider: { triggerCharacters: ["{"] },
  hoverProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [lsp.CodeActionKind.QuickFix] },
  documentFormattingProvider: true,
  semanticTokensProvider: { legend: { tokenTypes: TOKEN_TYPES, tokenModifiers: [] }, full: true },
};

/** Keystrokes that queued up during one check are all taken in before the next. */
const GATHERING_MS = 3;

/** What a request about one open file is answered from. */
interface Context {
  readonly document: TextDocument;
  readonly project: OpenProject;
  readonly name: string;
  readonly locate: (place: Place) => lsp.Location;
}

function pathOf(uri: string): string | undefined {
  return uri.startsWith("file:") ? fileURLToPath(uri) : undefined;
}

/** Speaks the Language Server Protocol on standard input and output, until the editor ends it. */
export function serve(version: string): void {
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const documents = new lsp.TextDocuments(TextDocument);
  const workspace = new Workspace();
  const publisher = new Publisher(connection);
  const projectOf = (uri: string): OpenProject | undefined => workspace.projectOf(pathOf(uri) ?? "");
  const locatorOf = (project: OpenProject): Context["locate"] =>
    locator(
      (file) => project.textOf(file),
      (file) => documents.keys().find((uri) => nameOf(pathOf(uri) ?? "") === file),
    );
  const log = (error: unknown): void => connection.console.error((error as Error).stack ?? String(error));

  // Not every editor tells of changes on disk, so the server watches for itself. The files that it
  // finds at first count as changed, since one may have been between being read and being watched.
  const watcher = watch([], {
    depth: 0,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored: (file, stats) => stats?.isFile() === true && !YAML_FILE.test(file),
  });
  const watched = new Set<string>();
  let [refreshed, isStale] = [Promise.resolve(), false];
  const refresh = (): Promise<void> =>
    (refreshed = refreshed
      .then(async () => {
        if (!isStale) return;
        isStale = false;
        await workspace.refresh();
        for (const folder of workspace.store.folders)
          if (watched.size < watched.add(folder).size) watcher.add(folder);
      })
      .catch(log));
  let timer: NodeJS.Timeout | undefined;
  const changed = (): void => {
    isStale = true;
    clearTimeout(timer);
    timer = setTimeout(() => {
      refresh()
        .then(() => (isStale ? undefined : publisher.publish(workspace.all, locatorOf, projectOf)))
        .catch(log);
    }, GATHERING_MS);
  };
  const changedOnDisk = (file: string): void => {
    workspace.store.forget(file);
    changed();
  };
  watcher.on("error", log).on("all", (_, file) => changedOnDisk(file));
  connection.onDidChangeWatchedFiles(({ changes }) =>
    changes.forEach(({ uri }) => changedOnDisk(pathOf(uri) ?? "")),
  );

  connection.onInitialize(({ workspaceFolders, rootUri }) => {
    const uris = workspaceFolders?.map(({ uri }) => uri) ?? [rootUri ?? ""];
    workspace.roots = uris.flatMap((uri) => pathOf(uri) ?? []);
    return { capabilities: CAPABILITIES, serverInfo: { name: "cogwright", version } };
  });
  documents.onDidChangeContent(({ document }) => {
    const file = pathOf(document.uri) ?? "";
    if (!YAML_FILE.test(file)) return;
    workspace.open(file, document.getText());
    publisher.expect(document.uri, document.version);
    changed();
  });
  documents.onDidClose(({ document }) => {
    workspace.close(pathOf(document.uri) ?? "");
    changed();
  });

  answerRequests(connection, async ({ uri }) => {
    await refresh();
    const [document, project] = [documents.get(uri), projectOf(uri)];
    return (
      document && project && { document, project, name: nameOf(pathOf(uri)!), locate: locatorOf(project) }
    );
  });
  documents.listen(connection);
  connection.listen();
}

function answerRequests(
  connection: lsp.Connection,
  contextOf: (document: lsp.TextDocumentIdentifier) => Promise<Context | undefined>,
): void {
  /** A file of no game gets no answer. */
  const answering =
    <Params extends { textDocument: lsp.TextDocumentIdentifier }, Result>(
      answer: (context: Context, params: Params) => Result,
    ) =>
    async (params: Params): Promise<Awaited<Result> | null> => {
      const context = await contextOf(params.textDocument);
      return context ? await answer(context, params) : null;
    };
  connection.onCompletion(
    answering(({ project, name, document }, { position }: lsp.CompletionParams) =>
      toCompletions(project.service.complete(name, document.offsetAt(position)), document),
    ),
  );
  connection.onHover(
    answering(({ project, name, document }, { position }: lsp.HoverParams) => {
      const hover = project.service.hover(name, document.offsetAt(position));
      const value = harmless(`${hover?.signature}\n\n${hover?.doc}`.trim());
      return (
        hover && { range: rangeOf(document, hover), contents: { kind: lsp.MarkupKind.PlainText, value } }
      );
    }),
  );
  connection.onDefinition(
    answering(({ project, name, document, locate }, { position }: lsp.DefinitionParams) => {
      const place = project.service.definition(name, document.offsetAt(position));
      return place && locate(place);
    }),
  );
  connection.onCodeAction(
    answering(({ project, name, document, locate }, { range }: lsp.CodeActionParams) =>
      project
        .diagnostics(true)
        .filter(
          ({ file, start, end }) =>
            file === name && start <= document.offsetAt(range.end) && end >= document.offsetAt(range.start),
        )
        .flatMap((found) =>
          found.fixes.map((fix) => ({
            title: harmless(fix.title),
            kind: lsp.CodeActionKind.QuickFix,
            isPreferred: true,
            diagnostics: [toDiagnostic(found, locate)],
            edit: { changes: { [document.uri]: [{ range: rangeOf(document, fix), newText: fix.text }] } },
          })),
        ),
    ),
  );
  connection.onDocumentFormatting(
    answering(async ({ project, name, document }) => {
      const range = rangeOf(document, { start: 0, end: document.getText().length });
      const { prettierSettings } = await import("../prettier-settings.ts");
      const [formatted] = await formatFiles(sourcesOf(project.sources), {
        paths: [name],
        prettier: prettierSettings,
      });
      return formatted?.changed ? [{ range, newText: formatted.text }] : [];
    }),
  );
  const tokens = answering(({ project, name, document }) =>
    toSemanticTokens(project.service.tokens(name), document),
  );
  connection.languages.semanticTokens.on(async (params) => (await tokens(params)) ?? { data: [] });
}

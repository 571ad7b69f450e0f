import * as lsp from "vscode-languageserver";
import { sourcesOf } from "../authoring/language/check-game.ts";
import { formatFiles } from "../authoring/format/format-files.ts";
import { harmless } from "../pipeline/harmless.ts";
import { rangeOf, toCompletions, toDiagnostic, toSemanticTokens } from "./convert.ts";
import type { Context, Editor } from "./editor.ts";

/** `ready` settles once the projects hold all that has been typed. */
export function answerRequests(connection: lsp.Connection, editor: Editor, ready: () => Promise<void>): void {
  /** A file of no game gets no answer. */
  const answering =
    <Params extends { textDocument: lsp.TextDocumentIdentifier }, Result>(
      answer: (context: Context, params: Params) => Result,
    ) =>
    async (params: Params, token: lsp.CancellationToken): Promise<Awaited<Result> | null> => {
      await ready();
      if (token.isCancellationRequested)
        throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestCancelled, "The request was cancelled.");
      const context = editor.contextOf(params.textDocument.uri);
      return context ? await answer(context, params) : null;
    };
  connection.onCompletion(
    answering(({ project, name, document }, { position }: lsp.CompletionParams) =>
      toCompletions(
        project.service.complete(name, document.offsetAt(position)),
        document,
        editor.capabilities,
      ),
    ),
  );
  connection.onHover(
    answering(({ project, name, document }, { position }: lsp.HoverParams) => {
      const hover = project.service.hover(name, document.offsetAt(position));
      if (!hover) return null;
      const value = harmless(`${hover.signature}\n\n${hover.doc}`.trim());
      return { range: rangeOf(document, hover), contents: { kind: lsp.MarkupKind.PlainText, value } };
    }),
  );
  connection.onDefinition(
    answering(({ project, name, document }, { position }: lsp.DefinitionParams) => {
      const place = project.service.definition(name, document.offsetAt(position));
      return place && editor.locatorOf(project)(place);
    }),
  );
  connection.onCodeAction(
    answering((context, params: lsp.CodeActionParams) => quickFixes(context, params, editor)),
  );
  connection.onDocumentFormatting(
    answering(async ({ project, name, document }) => {
      const { sources } = project;
      const range = rangeOf(document, { start: 0, end: document.getText().length });
      const { prettierSettings } = await import("../prettier-settings.ts");
      const [formatted] = await formatFiles(sourcesOf(sources), {
        paths: [name],
        prettier: prettierSettings,
      });
      return formatted?.changed ? [{ range, newText: formatted.text }] : [];
    }),
  );
  const tokens = answering(({ project, name, document }) =>
    toSemanticTokens(project.service.tokens(name), document),
  );
  connection.languages.semanticTokens.on(
    async (params, token) => (await tokens(params, token)) ?? { data: [] },
  );
}

function quickFixes(
  { project, name, document }: Context,
  { range, context: { only } }: lsp.CodeActionParams,
  editor: Editor,
): lsp.CodeAction[] {
  const kind = lsp.CodeActionKind.QuickFix;
  if (only?.every((wanted) => wanted !== kind && wanted !== lsp.CodeActionKind.Empty)) return [];
  project.checkFile(name);
  const [from, to] = [document.offsetAt(range.start), document.offsetAt(range.end)];
  const locate = editor.locatorOf(project);
  return project.diagnostics
    .filter(({ file, start, end }) => file === name && start <= to && end >= from)
    .flatMap((found) =>
      found.fixes.map((fix) => ({
        title: harmless(fix.title),
        kind,
        isPreferred: true,
        diagnostics: [toDiagnostic(found, locate, editor.capabilities)],
        edit: { changes: { [document.uri]: [{ range: rangeOf(document, fix), newText: fix.text }] } },
      })),
    );
}

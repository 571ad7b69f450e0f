import { pathToFileURL } from "node:url";
import * as lsp from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Span } from "../../dsl/fault.ts";
import type { Completions, Place, PlacedDiagnostic, Sort, Token } from "../authoring/language/index.ts";
import { harmless } from "../pipeline/harmless.ts";

const { CompletionItemKind: Kind } = lsp;

/** Each sort of word, as a kind of completion and as one of the protocol's standard types of token. */
const LOOKS: Readonly<Record<Sort, readonly [lsp.CompletionItemKind, string]>> = {
  keyword: [Kind.Keyword, "keyword"],
  operator: [Kind.Operator, "operator"],
  number: [Kind.Value, "number"],
  text: [Kind.Text, "string"],
  comment: [Kind.Text, "comment"],
  verb: [Kind.Method, "method"],
  function: [Kind.Function, "function"],
  list: [Kind.Function, "function"],
  field: [Kind.Field, "property"],
  zone: [Kind.Field, "property"],
  variable: [Kind.Variable, "variable"],
  value: [Kind.EnumMember, "enumMember"],
  card: [Kind.Constant, "enumMember"],
  kind: [Kind.Class, "type"],
  option: [Kind.Constant, "parameter"],
  key: [Kind.Property, "property"],
};

export const TOKEN_TYPES = [...new Set(Object.values(LOOKS).map(([, type]) => type))];

export type Locate = (place: Place) => lsp.Location;

export function rangeOf(document: TextDocument, { start, end }: Span): lsp.Range {
  return { start: document.positionAt(start), end: document.positionAt(end) };
}

/** Turns places in one project's files into locations. `uriOf` gives an open file's address as its editor spells it. */
export function locator(
  textOf: (file: string) => string,
  uriOf: (file: string) => string | undefined,
): Locate {
  const documents = new Map<string, TextDocument>();
  return (place) => {
    const { file } = place;
    if (!documents.has(file))
      documents.set(
        file,
        TextDocument.create(uriOf(file) ?? pathToFileURL(file).href, "yaml", 0, textOf(file)),
      );
    const document = documents.get(file)!;
    return { uri: document.uri, range: rangeOf(document, place) };
  };
}

export function toDiagnostic(
  found: PlacedDiagnostic,
  locate: Locate,
  { textDocument }: lsp.ClientCapabilities,
): lsp.Diagnostic {
  const { severity, code, message, hint, related } = found;
  return {
    range: locate(found).range,
    severity: severity === "error" ? lsp.DiagnosticSeverity.Error : lsp.DiagnosticSeverity.Warning,
    source: "cogwright",
    code,
    message: harmless(hint === null ? message : `${message} ${hint}`),
    relatedInformation: textDocument?.publishDiagnostics?.relatedInformation
      ? related.map((other) => ({ location: locate(other), message: harmless(other.message) }))
      : undefined,
  };
}

export function toCompletions(
  completions: Completions,
  document: TextDocument,
  { textDocument }: lsp.ClientCapabilities,
): lsp.CompletionItem[] {
  // An editor that lists no kinds knows only those of the protocol's first version.
  const knowsAll = textDocument?.completion?.completionItemKind?.valueSet !== undefined;
  const known = (kind: lsp.CompletionItemKind): lsp.CompletionItemKind =>
    knowsAll || kind <= Kind.Reference ? kind : Kind.Value;
  const range = rangeOf(document, completions);
  return completions.items.map(({ label, insert, sort, detail, doc }, i) => ({
    label,
    kind: known(LOOKS[sort][0]),
    detail: harmless(detail),
    documentation: harmless(doc),
    sortText: String(i).padStart(6, "0"),
    textEdit: { range, newText: insert },
  }));
}

export function toSemanticTokens(tokens: readonly Token[], document: TextDocument): lsp.SemanticTokens {
  const builder = new lsp.SemanticTokensBuilder();
  for (const { start, end, sort } of tokens) {
    const { line, character } = document.positionAt(start);
    builder.push(line, character, end - start, TOKEN_TYPES.indexOf(LOOKS[sort][1]), 0);
  }
  return builder.build();
}

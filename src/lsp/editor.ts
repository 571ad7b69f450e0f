import { fileURLToPath } from "node:url";
import { TextDocuments, type ClientCapabilities } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { nameOf } from "../pipeline/load-files.ts";
import { locator, type Locate } from "./convert.ts";
import type { OpenProject } from "./open-project.ts";
import type { Workspace } from "./workspace.ts";

/** An open file of some game or mod. */
export interface Context {
  readonly document: TextDocument;
  readonly project: OpenProject;
  readonly name: string;
}

/** Empty where an address is no path on this machine: another scheme or host, or an encoded slash. */
export function pathOf(uri: string): string {
  try {
    return fileURLToPath(uri);
  } catch {
    return "";
  }
}

/** What the editor at the other end has open, and what it can show. */
export class Editor {
  readonly documents = new TextDocuments(TextDocument);
  capabilities: ClientCapabilities = {};
  private readonly workspace: Workspace;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  get contexts(): Context[] {
    return this.documents.keys().flatMap((uri) => this.contextOf(uri) ?? []);
  }

  contextOf(uri: string): Context | undefined {
    const file = pathOf(uri);
    const [document, project] = [this.documents.get(uri), this.workspace.projectOf(file)];
    return document && project && { document, project, name: nameOf(file) };
  }

  locatorOf(project: OpenProject): Locate {
    return locator(
      (name) => project.textOf(name),
      (name) => this.documents.keys().find((uri) => nameOf(pathOf(uri)) === name),
    );
  }
}

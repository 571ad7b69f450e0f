import type { Connection, Diagnostic } from "vscode-languageserver";
import { toDiagnostic } from "./convert.ts";
import type { Editor } from "./editor.ts";
import type { OpenProject } from "./open-project.ts";

/** Sends each file's diagnostics, from all the projects that it is in, and clears those that are gone. */
export class Publisher {
  private readonly connection: Connection;
  private readonly editor: Editor;
  /** By address, as JSON, with the version of the text. */
  private readonly sent = new Map<string, string>();

  constructor(connection: Connection, editor: Editor) {
    this.connection = connection;
    this.editor = editor;
  }

  /** An editor may drop a closed file's diagnostics, and number its versions afresh. */
  forget(uri: string): void {
    if (this.sent.has(uri)) this.sent.set(uri, "");
  }

  async publish(projects: readonly OpenProject[]): Promise<void> {
    const { editor, sent } = this;
    const versions = new Map(editor.contexts.map(({ document }) => [document.uri, document.version]));
    const byAddress = new Map(
      [...versions.keys(), ...sent.keys()].map((uri) => [uri, new Map<string, Diagnostic>()]),
    );
    for (const project of projects) {
      const locate = editor.locatorOf(project);
      for (const found of project.diagnostics) {
        const [{ uri }, diagnostic] = [locate(found), toDiagnostic(found, locate, editor.capabilities)];
        // A game's fault is found again with each of its mods.
        byAddress.set(uri, (byAddress.get(uri) ?? new Map()).set(JSON.stringify(diagnostic), diagnostic));
      }
    }
    const sending = [...byAddress].flatMap(([uri, distinct]) => {
      const params = { uri, version: versions.get(uri), diagnostics: [...distinct.values()] };
      const json = JSON.stringify(params);
      if (json === sent.get(uri)) return [];
      if (distinct.size > 0 || versions.has(uri)) sent.set(uri, json);
      else sent.delete(uri);
      return this.connection.sendDiagnostics(params);
    });
    await Promise.all(sending);
  }
}

import { setImmediate, setTimeout } from "node:timers/promises";
import type { Connection, Diagnostic, Location } from "vscode-languageserver";
import type { Place, PlacedDiagnostic } from "../authoring/language/index.ts";
import { toDiagnostic } from "./convert.ts";
import type { OpenProject } from "./workspace.ts";

/** The full check waits for a pause in the typing, so that it holds up no keystroke. */
const PAUSE_MS = 400;

/** Sends each file's diagnostics, from all the projects that it is in, and clears those that are gone. */
export class Publisher {
  private readonly connection: Connection;
  private readonly byProject = new Map<OpenProject, Map<string, Diagnostic[]>>();
  /** By address, as JSON. */
  private readonly sent = new Map<string, string>();
  /** Files that were opened or edited, whose editors wait for an answer even if it is the same. */
  private readonly awaited = new Map<string, number>();
  private round = 0;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  expect(uri: string, version: number): void {
    this.awaited.set(uri, version);
    this.round++;
  }

  /** Checks projects in turn, and gives way to a later call. */
  async publish(
    projects: readonly OpenProject[],
    locatorOf: (project: OpenProject) => (place: Place) => Location,
    projectOf: (uri: string) => OpenProject | undefined,
  ): Promise<void> {
    const round = ++this.round;
    for (const project of this.byProject.keys())
      if (!projects.includes(project)) this.byProject.delete(project);
    const edited = new Set([...this.awaited.keys()].map(projectOf));
    const inTurn = projects.toSorted((a, b) => +edited.has(b) - +edited.has(a));
    for (const quick of [true, false]) {
      for (const project of inTurn) {
        this.byProject.set(project, byAddress(project.diagnostics(quick), locatorOf(project)));
        this.send([...this.awaited.keys()].filter((uri) => projectOf(uri) === project));
        await setImmediate();
        if (round !== this.round) return;
      }
      this.awaited.clear();
      this.send([]);
      await setTimeout(PAUSE_MS);
      if (round !== this.round) return;
    }
  }

  private send(answered: readonly string[]): void {
    const reports = [...this.byProject.values()];
    for (const uri of new Set([
      ...answered,
      ...this.sent.keys(),
      ...reports.flatMap((each) => [...each.keys()]),
    ])) {
      const all = reports.flatMap((each) => each.get(uri) ?? []);
      const diagnostics = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
      const json = JSON.stringify(diagnostics);
      const version = answered.includes(uri) ? this.awaited.get(uri) : undefined;
      if (version !== undefined) this.awaited.delete(uri);
      else if (json === (this.sent.get(uri) ?? "[]")) continue;
      this.sent.set(uri, json);
      void this.connection.sendDiagnostics({ uri, diagnostics, version });
    }
  }
}

function byAddress(
  found: readonly PlacedDiagnostic[],
  locate: (place: Place) => Location,
): Map<string, Diagnostic[]> {
  const byFile = new Map<string, Diagnostic[]>();
  for (const each of found) {
    const { uri } = locate(each);
    if (!byFile.has(uri)) byFile.set(uri, []);
    byFile.get(uri)!.push(toDiagnostic(each, locate));
  }
  return byFile;
}

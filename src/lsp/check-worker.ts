// The full check has a thread of its own, so that it holds up no keystroke.
import type { Project } from "../authoring/language/check-game.ts";
import { LanguageService, type PlacedDiagnostic } from "../authoring/language/language-service.ts";

export interface CheckOrder {
  readonly key: string;
  readonly sources: Project;
  /** The keys of all the open projects, of which what was parsed is kept. */
  readonly kept: readonly string[];
}

const services = new Map<string, LanguageService>();

export default function check({ key, sources, kept }: CheckOrder): PlacedDiagnostic[] {
  for (const other of services.keys()) if (!kept.includes(other)) services.delete(other);
  const service = services.get(key) ?? new LanguageService();
  services.set(key, service);
  service.update(sources);
  return service.diagnostics();
}

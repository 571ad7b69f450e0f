import { existsSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { suggestName } from "../dsl/suggest-name.ts";
import { checkOptions, checkValue, RECORD, TEXT, TEXTS } from "./engine/check-request.ts";
import { compileGame, type Game } from "./engine/game.ts";
import { compileScenarios, type ScenarioTest } from "./engine/scenarios/compile-scenarios.ts";
import { fileError } from "./pipeline/fault-list.ts";
import type { OptionValues } from "./pipeline/link/link-options.ts";
import { loadFiles } from "./pipeline/load-files.ts";
import type { Sources } from "./pipeline/rules.ts";
import path from "node:path";

export * from "./index.ts";

export interface LoadOptions {
  /** Paths of mods, applied in order. */
  readonly mods?: readonly string[] | undefined;
  readonly options?: OptionValues | undefined;
}

// Both src/ and the built dist/ lie beside content/.
const BUNDLED = fileURLToPath(new URL("../content", import.meta.url));

export function bundledGames(): string[] {
  return readdirSync(BUNDLED, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
}

/** Reads a bundled game by its name, or any game by its path. */
export async function loadGame(game: string, options: LoadOptions = {}): Promise<Game> {
  const sources = await loadSources(game, options, false);
  return compileGame(sources.files, sources);
}

export async function loadScenarios(game: string, options: LoadOptions = {}): Promise<ScenarioTest[]> {
  return compileScenarios(await loadSources(game, options, true));
}

/** @internal */
export async function loadSources(
  game: string,
  given: LoadOptions,
  withScenarios: boolean,
): Promise<Sources> {
  checkValue("A game's name or path", game, TEXT);
  checkOptions(given, { mods: TEXTS, options: RECORD });
  const { mods = [], options = {} } = given;
  const [files, ...modFiles] = await Promise.all(
    [locateGame(game), ...mods].map((location) => loadFiles(location, withScenarios)),
  );
  return { files: files!, mods: modFiles, options };
}

/** @internal A bundled name always means the bundled game; `./name` means a folder of that name. */
export function locateGame(game: string): string {
  const bundled = bundledGames();
  if (bundled.includes(game)) {
    const relative = path.relative(".", path.join(BUNDLED, game));
    return relative.startsWith("..") ? path.join(BUNDLED, game) : relative || ".";
  }
  if (existsSync(game)) return game;
  throw fileError(
    "unreadable",
    game,
    "There is no such file, folder or bundled game.",
    suggestName(game, bundled),
  );
}

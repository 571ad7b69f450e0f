import { compileGame, ContentError, type Files, type Game } from "../../index.ts";
import type { OptionValues } from "./format.ts";

/** All that a game is compiled from. Plain data, so it can go to a worker. */
export interface Sources {
  readonly files: Files;
  readonly mods: readonly Files[];
  readonly options: OptionValues;
}

export type Compiled = { game: Game; error?: undefined } | { game?: undefined; error: ContentError };

const compiled = new WeakMap<Sources, Compiled>();

/** Compiles each `Sources` once, when a screen first asks. */
export function compile(sources: Sources): Compiled {
  if (!compiled.has(sources))
    try {
      compiled.set(sources, { game: compileGame(sources.files, sources) });
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      compiled.set(sources, { error });
    }
  return compiled.get(sources)!;
}

/** A game to restore saves with. A save holds its own rules, so it opens even while `sources` have faults. */
export function restorer(sources: Sources): Game {
  return compile(sources).game ?? compileGame({ "game.yaml": "game: { name: Save }" });
}

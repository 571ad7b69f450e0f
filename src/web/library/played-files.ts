import type { Files } from "../../index.ts";

/** A mod keeps its `scenarios` folder to be checked and downloaded, but no game is played with it. */
export function playedFiles(mod: Files): Files {
  return Object.fromEntries(Object.entries(mod).filter(([path]) => !path.startsWith("scenarios/")));
}

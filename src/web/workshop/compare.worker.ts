import { expose } from "comlink";
import { compare, comparisonTables, compileGame } from "../../index.ts";
import type { Comparison, Files, Progress, ReportTable } from "../../index.ts";
import { attemptAsync, type Outcome } from "../library/attempt.ts";
import { playedFiles } from "../library/played-files.ts";

export type Compared = Comparison & { readonly tables: readonly ReportTable[] };

const signal = { aborted: false };

const comparing = {
  run: (
    files: Files,
    mod: Files,
    options: { games: number; seats: readonly string[] | undefined },
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome<Compared>> =>
    attemptAsync(async () => {
      const comparison = await compare(compileGame(files), compileGame(files, { mods: [playedFiles(mod)] }), {
        ...options,
        onProgress,
        signal,
      });
      return { ...comparison, tables: comparisonTables(comparison) };
    }),
  stop: (): void => void (signal.aborted = true),
};

export type Comparing = typeof comparing;

expose(comparing);

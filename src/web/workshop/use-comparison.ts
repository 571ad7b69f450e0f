import { proxy, wrap } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Files, Progress } from "../../index.ts";
import type { Outcome } from "../library/attempt.ts";
import type { Compared, Comparing } from "./compare.worker.ts";

export interface ComparisonRun {
  readonly progress: Progress | undefined;
  readonly outcome: (Outcome<Compared> & { readonly files: Files }) | undefined;
  readonly start: (game: Files, mod: Files, options: Parameters<Comparing["run"]>[2]) => void;
  readonly stop: () => void;
}

/** Held above the panel, so that a run goes on while another tab of the workshop is in use. */
export function useComparison(): ComparisonRun {
  const [progress, setProgress] = useState<Progress>();
  const [outcome, setOutcome] = useState<ComparisonRun["outcome"]>();
  const running = useRef<Worker | undefined>(undefined);
  const stopping = useRef(() => {});
  useEffect(() => () => running.current?.terminate(), []);
  const start: ComparisonRun["start"] = (game, files, options) => {
    const worker = (running.current = new Worker(new URL("./compare.worker.ts", import.meta.url), {
      type: "module",
    }));
    const finish = (result: Outcome<Compared>): void => {
      worker.terminate();
      running.current = undefined;
      setProgress(undefined);
      setOutcome({ ...result, files });
    };
    const fail = ({ message = "The comparison could not be loaded." }: { message?: string }): void =>
      finish({ fault: { message } });
    const comparing = wrap<Comparing>(worker);
    worker.addEventListener("error", fail);
    stopping.current = () => void comparing.stop();
    setOutcome(undefined);
    setProgress({ done: 0, total: options.games, secondsLeft: 0 });
    // A last word of progress may arrive after the result.
    const report = (now: Progress): void => {
      if (running.current === worker) setProgress(now);
    };
    comparing.run(game, files, options, proxy(report)).then(finish, fail);
  };
  return { progress, outcome, start, stop: () => stopping.current() };
}

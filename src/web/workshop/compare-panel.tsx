import { proxy, wrap } from "comlink";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Files, Progress } from "../../index.ts";
import { Button } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import type { Outcome } from "../library/attempt.ts";
import { useBench } from "./bench.ts";
import type { Compared, Comparing } from "./compare.worker.ts";
import { Choice } from "./field.tsx";
import { MendFirst } from "./notes.tsx";

const SIZES = [200, 1000, 5000, 20_000];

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

export function ComparePanel({ run: { progress, outcome, start, stop } }: { run: ComparisonRun }): VNode {
  const { gameFiles, mod, base, findings, isSound } = useBench();
  const [games, setGames] = useState(SIZES[1]!);
  const [seats, setSeats] = useState("");
  const { canPlay, automas, players } = base.outline;
  if (!canPlay)
    return <p class="ws-empty">This automa’s game is not modelled, so there are no games to compare.</p>;
  const opponents = Math.min(players.max, Math.max(players.min, 2)) - 1;
  const againstRandom = (seat: string): string => seat + ",random".repeat(opponents);
  const seatings = [
    ["", "To suit the mod"] as const,
    [againstRandom("random"), "Random bots"] as const,
    ...automas.map(
      ({ seat, name, level }) =>
        [againstRandom(seat), `${name}${level ? ` (${level})` : ""} against random`] as const,
    ),
  ];
  return (
    <div class="ws-column stack">
      <h3>What does the mod change?</h3>
      <p class="soft">Bots play the same shuffles with and without the mod, taking turns in each seat.</p>
      {findings.some(({ severity }) => severity === "error") && (
        <MendFirst>A mod with faults cannot be played.</MendFirst>
      )}
      <div class="ws-fields">
        <Choice
          label="Pairs of games"
          value={`${games}`}
          options={SIZES.map((size) => [`${size}`, size.toLocaleString("en")])}
          onChange={(size) => setGames(+size)}
        />
        <Choice label="Players" value={seats} options={seatings} onChange={setSeats} />
      </div>
      <div class="row">
        <Button
          look={progress ? undefined : "primary"}
          icon={progress ? "close" : "scales"}
          disabled={!progress && !isSound}
          onClick={
            progress
              ? stop
              : () => start(gameFiles, mod.files, { games, seats: seats ? seats.split(",") : undefined })
          }
        >
          {progress ? "Stop" : "Run the comparison"}
        </Button>
        {progress && (
          <>
            <progress aria-label="Pairs of games played" value={progress.done} max={progress.total} />
            <span class="soft">
              {progress.done.toLocaleString("en")} played
              {progress.done > 0 && `, ${timeOf(progress.secondsLeft)} left`}
            </span>
          </>
        )}
      </div>
      <div class="stack" role="status">
        <Problem error={outcome?.fault} />
        {outcome?.value && (
          <section
            class={`ws-verdict panel stack ${outcome.value.flagged ? "is-flagged" : ""}`}
            aria-label="Verdict"
          >
            {outcome.value.verdict.map((sentence) => (
              <p>{sentence}</p>
            ))}
            <p class="soft">
              {outcome.value.games.toLocaleString("en")} pairs of games between{" "}
              {outcome.value.seats.join(", ")}; seed {outcome.value.seed}.
              {JSON.stringify(outcome.files) !== JSON.stringify(mod.files) && (
                <strong> The mod has changed since.</strong>
              )}
            </p>
          </section>
        )}
      </div>
      {outcome?.value?.tables.map(({ head, rows }) => (
        <table class="ws-figures">
          <thead>
            <tr>
              {head.map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([name, ...cells]) => (
              <tr>
                <th scope="row">{name}</th>
                {cells.map((cell, i) => (
                  <td data-title={head[i + 1]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </div>
  );
}

function timeOf(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

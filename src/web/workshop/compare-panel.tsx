import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isSame } from "../../authoring.ts";
import { automaTitle } from "../components/automa-title.ts";
import { Button } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { useBench } from "./bench.ts";
import { Choice } from "./field.tsx";
import { isError } from "./findings.ts";
import { MendFirst } from "./notes.tsx";
import type { ComparisonRun } from "./use-comparison.ts";

const SIZES = [200, 1000, 5000, 20_000];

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
      (automa) => [againstRandom(automa.seat), `${automaTitle(automa)} against random`] as const,
    ),
  ];
  return (
    <div class="ws-column stack">
      <h3>What does the mod change?</h3>
      <p class="soft">Bots play the same shuffles with and without the mod, taking turns in each seat.</p>
      {findings.some(isError) && <MendFirst>A mod with faults cannot be played.</MendFirst>}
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
              {!isSame(outcome.files, mod.files) && <strong> The mod has changed since.</strong>}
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

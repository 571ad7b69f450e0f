import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Companion } from "../../index.ts";
import { Button, FileButton } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { Segments } from "../components/segments.tsx";
import { Switch } from "../components/switch.tsx";
import { titled } from "../components/titled.ts";
import { readSave } from "../library/read-file.ts";
import type { ScreenProps } from "../library/shelf.ts";
import { compile, restorer } from "../library/sources.ts";
import { PHYSICAL_DRAWS } from "./game-sheet.tsx";

interface SetupProps extends ScreenProps {
  /** The game under way, which a new one replaces. */
  readonly current: Companion | undefined;
  readonly onBegin: (companion: Companion) => void;
  readonly onCancel: () => void;
}

export function Setup({ shelf, current, onBegin, onCancel }: SetupProps): VNode {
  const { game, error: faults } = compile(shelf.sources);
  const guides = game?.automas.filter(({ hasGuide }) => hasGuide) ?? [];
  const before = guides.find(({ name, level }) => name === current?.name && level === current.level);
  const [seat, setSeat] = useState(before?.seat);
  const [players, setPlayers] = useState(0);
  const [physicalDraws, setPhysicalDraws] = useState(current?.physicalDraws ?? false);
  const [error, setError] = useState<unknown>();
  const chosen = guides.find((each) => each.seat === seat) ?? guides[0];
  const { min, max } = game?.players ?? { min: 0, max: 0 };
  const count = Math.min(max, Math.max(min, players));
  const draws = useMemo(
    () => chosen && game!.companion({ automa: chosen.seat, physicalDraws: true }).draws,
    [game, chosen?.name],
  );

  const begin = async (make: () => Companion | Promise<Companion>): Promise<void> => {
    try {
      const companion = await make();
      if (!current?.canGoBack || confirm("This replaces the game under way. Go ahead?")) onBegin(companion);
    } catch (failure) {
      setError(failure);
    }
  };
  const load = async (file: File): Promise<Companion> => {
    const loaded = restorer(shelf.sources).restoreCompanion(await readSave(file));
    if (game && loaded.game.id !== game.id) throw new Error(`${file.name} is a save of ${loaded.game.name}.`);
    return loaded;
  };

  // Each automa's default level comes first.
  const automas = guides.filter((each) => each === guides.find(({ name }) => name === each.name));
  const levels = guides.filter(({ name }) => name === chosen?.name).toSorted((a, b) => a.rank - b.rank);
  return (
    <div class="companion setup page stack">
      <Problem error={faults} />
      {game && !chosen && <p>{game.name} has no automa that can be run beside a real table.</p>}
      {chosen && (
        <>
          {automas.length > 1 && (
            <Segments
              label="Opponent"
              options={automas.map((each) => ({ id: each.seat, label: each.name }))}
              value={automas.find(({ name }) => name === chosen.name)!.seat}
              onChange={setSeat}
            />
          )}
          <section class="portrait panel">
            <img src="icon.svg" alt="" width="56" height="56" />
            <p class="eyebrow">Your opponent</p>
            <h2>{chosen.name}</h2>
            <p>{chosen.description}</p>
          </section>
          {levels.length > 1 && (
            <Segments
              label="Difficulty"
              options={levels.map((each) => ({ id: each.seat, label: titled(each.level ?? "") }))}
              value={chosen.seat}
              onChange={setSeat}
            />
          )}
          {max > min && (
            <Segments
              label="Players, counting it"
              options={Array.from({ length: max - min + 1 }, (_, i) => ({
                id: min + i,
                label: `${min + i}`,
              }))}
              value={count}
              onChange={setPlayers}
            />
          )}
          {draws && <Switch {...PHYSICAL_DRAWS} checked={physicalDraws} onChange={setPhysicalDraws} />}
        </>
      )}
      <div class="ending stack">
        <Problem error={error} />
        <div class="row">
          {current && <Button onClick={onCancel}>Back to the game</Button>}
          <FileButton accept=".json" onFile={(file) => begin(() => load(file))}>
            Load a save
          </FileButton>
        </div>
        {game && chosen && (
          <Button
            look="primary"
            class="answer"
            onClick={() =>
              begin(() => game.companion({ automa: chosen.seat, players: count, physicalDraws }))
            }
          >
            Start
          </Button>
        )}
      </div>
    </div>
  );
}

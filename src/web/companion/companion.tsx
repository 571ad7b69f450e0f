import "./companion.css";
import "./lists.css";
import "./pieces.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Companion } from "../../index.ts";
import { Button } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { Waiting } from "../components/waiting.tsx";
import type { ScreenProps } from "../library/shelf.ts";
import { compile } from "../library/sources.ts";
import { Guide } from "./guide.tsx";
import { Setup } from "./setup.tsx";
import { useSavedCompanion } from "./use-saved-companion.ts";

export function CompanionScreen({ shelf }: ScreenProps): VNode {
  const { isLoading, companion, refused, unsaved, keep } = useSavedCompanion(shelf);
  const [isChoosing, setChoosing] = useState(false);
  if (isLoading || refused) return <Waiting error={refused} />;
  const begin = (next: Companion): void => {
    keep(next);
    setChoosing(false);
  };
  if (!companion || isChoosing)
    return <Setup shelf={shelf} current={companion} onBegin={begin} onCancel={() => setChoosing(false)} />;
  const startAgain = (): void => setChoosing(true);
  return (
    <Guide id={shelf.id} companion={companion} onChange={keep} onNew={startAgain}>
      <Problem error={unsaved} />
      <ChangedRules shelf={shelf} companion={companion} onApply={keep} onNew={startAgain} />
    </Guide>
  );
}

interface ChangedRulesProps extends ScreenProps {
  readonly companion: Companion;
  readonly onApply: (companion: Companion) => void;
  readonly onNew: () => void;
}

/** A game under way keeps its rules until the player says otherwise. */
function ChangedRules({ shelf: { sources }, companion, onApply, onNew }: ChangedRulesProps): VNode | null {
  const [dismissed, setDismissed] = useState<unknown>();
  const [misfit, setMisfit] = useState<unknown>();
  const { game, error } = compile(sources);
  if (game === companion.game || dismissed === sources) return null;
  const apply = (): void => {
    try {
      onApply(companion.replayUnder(game!));
    } catch {
      setMisfit(sources);
    }
  };
  const fits = game && misfit !== sources;
  return (
    <div class="notice stack" role="status">
      <p>
        <strong>The rules have changed.</strong>{" "}
        {error
          ? "They have faults, so this game goes on under the old ones."
          : fits
            ? "This game still has the old ones."
            : "Your answers so far do not fit the new ones."}
      </p>
      <Problem error={error} />
      <div class="row">
        {fits && <Button onClick={apply}>Apply</Button>}
        {game && <Button onClick={onNew}>New game</Button>}
        <Button look="quiet" onClick={() => setDismissed(sources)}>
          Not now
        </Button>
      </div>
    </div>
  );
}

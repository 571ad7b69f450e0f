import type { VNode } from "preact";
import type { Companion } from "../../index.ts";
import { Button } from "../components/button.tsx";
import { download } from "../components/download.ts";
import { Sheet } from "../components/sheet.tsx";
import { Switch } from "../components/switch.tsx";

export const PHYSICAL_DRAWS = {
  label: "Real cards and dice",
  hint: "You draw and roll for it, and the app asks what came up.",
};

interface GameSheetProps {
  readonly id: string;
  readonly companion: Companion;
  /** Makes a change that may lead to another step. */
  readonly onMove: (make: () => unknown) => void;
  readonly onNew: () => void;
  readonly onClose: () => void;
}

export function GameSheet({ id, companion, onMove, onNew, onClose }: GameSheetProps): VNode {
  return (
    <Sheet title="This game" onClose={onClose}>
      {companion.draws && (
        <Switch
          {...PHYSICAL_DRAWS}
          checked={companion.physicalDraws}
          onChange={(physical) => onMove(() => (companion.physicalDraws = physical))}
        />
      )}
      {companion.canRedraw && (
        <Button icon="back" onClick={() => onMove(() => companion.redraw())}>
          Redo its last draw by hand
        </Button>
      )}
      <Button icon="download" onClick={() => download(`${id}-companion.save.json`, companion.save())}>
        Download a save
      </Button>
      <Button icon="plus" onClick={onNew}>
        New game, or load a save
      </Button>
      <p class="soft">Every answer is saved in this browser as you go.</p>
    </Sheet>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Problem } from "./components/diagnostics.tsx";
import { Sheet } from "./components/sheet.tsx";
import { Switch } from "./components/switch.tsx";
import type { Shelf } from "./library/shelf.ts";
import { compile } from "./library/sources.ts";

export function RulesSheet({ shelf, onClose }: { shelf: Shelf; onClose: () => void }): VNode {
  const [unsaved, setUnsaved] = useState<unknown>();
  const { error } = compile(shelf.sources);
  return (
    <Sheet title="Mods and options" onClose={onClose}>
      <p class="soft">These apply to the next game that you start. One under way keeps its rules.</p>
      <Problem error={unsaved ?? error} />
      {[...shelf.examples, ...shelf.mods].map((mod) => (
        <Switch
          label={mod.name}
          hint={mod.description}
          checked={mod.enabled}
          onChange={(enabled) =>
            (shelf.mods.includes(mod)
              ? shelf.saveMod({ ...mod, enabled })
              : shelf.switchExample(mod.id, enabled)
            ).catch(setUnsaved)
          }
        />
      ))}
    </Sheet>
  );
}

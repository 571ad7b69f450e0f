import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { OptionInfo } from "../index.ts";
import { Button } from "./components/button.tsx";
import { Problem } from "./components/diagnostics.tsx";
import { Sheet } from "./components/sheet.tsx";
import { Setting, Switch } from "./components/switch.tsx";
import { titled } from "./components/titled.ts";
import type { Mod } from "./library/format.ts";
import type { Shelf } from "./library/shelf.ts";
import { compile } from "./library/sources.ts";

export function RulesSheet({ shelf, onClose }: { shelf: Shelf; onClose: () => void }): VNode {
  const [unsaved, setUnsaved] = useState<unknown>();
  const { sources, box } = shelf;
  const { game, error } = compile(sources);
  // Options that do not go together must stay on show, to be changed back.
  const options = useMemo(
    () => (game ?? compile({ ...sources, options: {} }).game)?.options ?? [],
    [sources],
  );
  const fixed = Object.keys(box.options).map((name) => name.replaceAll("-", "_"));
  const mods = [...shelf.examples, ...shelf.mods];
  const switchMod = (mod: Mod, enabled: boolean): Promise<void> =>
    shelf.mods.includes(mod) ? shelf.saveMod({ ...mod, enabled }) : shelf.switchExample(mod.id, enabled);
  const setOption = ({ id, default: usual }: OptionInfo, value: OptionInfo["default"]): Promise<void> => {
    const { [id]: _, ...others } = shelf.options;
    return shelf.setOptions(value === usual ? others : { ...others, [id]: value });
  };
  return (
    <Sheet title="Mods and options" onClose={onClose}>
      <p class="soft">These apply to the next game that you start. One under way keeps its rules.</p>
      <Problem error={unsaved ?? error} />
      <h3 class="eyebrow">Mods</h3>
      {mods.length === 0 && <p>None yet. Make or load one in the workshop.</p>}
      {mods.map((mod) =>
        box.mods.some(({ id, enabled }) => enabled && id === mod.id) ? (
          <Setting label={mod.name} hint={mod.description}>
            Always on
          </Setting>
        ) : (
          <Switch
            label={mod.name}
            hint={mod.description}
            checked={mod.enabled}
            onChange={(enabled) => switchMod(mod, enabled).catch(setUnsaved)}
          />
        ),
      )}
      {options.length > 0 && <h3 class="eyebrow">Options</h3>}
      {options.map((option) =>
        fixed.includes(option.id) ? (
          <Setting label={titled(option.id)} hint={option.description}>
            Always {`${Object.values(box.options)[fixed.indexOf(option.id)]}`}
          </Setting>
        ) : (
          <OptionControl
            option={option}
            value={Object.hasOwn(shelf.options, option.id) ? shelf.options[option.id]! : option.default}
            onChange={(value) => setOption(option, value).catch(setUnsaved)}
          />
        ),
      )}
      {Object.keys(shelf.options).length > 0 && (
        <Button onClick={() => shelf.setOptions({}).catch(setUnsaved)}>Reset the options</Button>
      )}
    </Sheet>
  );
}

interface OptionProps {
  readonly option: OptionInfo;
  readonly value: OptionInfo["default"];
  readonly onChange: (value: OptionInfo["default"]) => void;
}

function OptionControl({ option: { id, description, values }, value, onChange }: OptionProps): VNode {
  // A number being typed must outlast a redraw, such as follows the saving of another setting.
  const [typed, setTyped] = useState<string>();
  useLayoutEffect(() => setTyped(undefined), [value]);
  const labels = { label: titled(id), hint: description };
  if (typeof value === "boolean") return <Switch {...labels} checked={value} onChange={onChange} />;
  return (
    <Setting {...labels}>
      {typeof value === "number" ? (
        <input
          type="number"
          required
          value={typed ?? value}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={({ currentTarget }) =>
            currentTarget.reportValidity() && onChange(currentTarget.valueAsNumber)
          }
        />
      ) : (
        <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {values.map((member) => (
            <option value={member.id}>{titled(member.name)}</option>
          ))}
        </select>
      )}
    </Setting>
  );
}

import type { VNode } from "preact";
import { spaced, textOf, type Written } from "../../../authoring.ts";
import type { FieldInfo } from "../../../index.ts";
import { Icon } from "../../components/icon.tsx";
import type { Labels } from "../field.tsx";

interface ChipsProps {
  readonly labels: Labels;
  readonly choices: FieldInfo["values"];
  readonly onChange: (value: Written | undefined) => void;
}

/** A list of things, each at most once. */
export function Members({ members, onChange, ...rest }: ChipsProps & { members: readonly Written[] }): VNode {
  const ids = members.map(textOf);
  return (
    <Chips
      labels={rest.labels}
      choices={rest.choices.filter(({ id }) => !ids.includes(id))}
      chips={ids.map((id) => nameOf(id, rest.choices))}
      onAdd={(id) => onChange([...members, id])}
      onTake={(i) => onChange(members.length > 1 ? members.toSpliced(i, 1) : undefined)}
    />
  );
}

type Amount = readonly [count: number, resource: string];

/** Nothing for a text that is no plain sum, which is then left to be typed. */
export function readAmounts(text: string): Amount[] | undefined {
  if (/^(0|nothing|)$/.test(text)) return [];
  const terms = text.split("+").map((term) => /^(?:(\d+) +)?([a-z]\w*)$/.exec(term.trim()));
  return terms.every((term) => term !== null) ? terms.map(([, count = 1, id]) => [+count, id!]) : undefined;
}

/** A bundle, one unit at a time. */
export function Amounts({ amounts, onChange, ...rest }: ChipsProps & { amounts: readonly Amount[] }): VNode {
  const add = (resource: string, change: number): void => {
    const at = amounts.findIndex(([, id]) => id === resource);
    const next =
      at < 0
        ? [...amounts, [change, resource] as const]
        : amounts.with(at, [amounts[at]![0] + change, resource]);
    onChange(next.flatMap(([count, id]) => (count > 0 ? `${count} ${id}` : [])).join(" + ") || "nothing");
  };
  return (
    <Chips
      {...rest}
      chips={amounts.map(([count, id]) => `${count} ${nameOf(id, rest.choices)}`)}
      onAdd={(id) => add(id, 1)}
      onTake={(i) => add(amounts[i]![1], -1)}
      isCounted
    />
  );
}

interface RowProps extends Omit<ChipsProps, "onChange"> {
  readonly chips: readonly string[];
  readonly isCounted?: boolean;
  readonly onAdd: (id: string) => void;
  readonly onTake: (index: number) => void;
}

function Chips({ labels, choices, chips, isCounted, onAdd, onTake }: RowProps): VNode {
  return (
    <div class="ws-chips">
      {chips.map((chip, i) => (
        <button
          type="button"
          class="ws-chip"
          aria-label={`${chip}: ${isCounted ? "one fewer" : "remove"}`}
          onClick={() => onTake(i)}
        >
          {chip} <Icon name={isCounted ? "minus" : "close"} />
        </button>
      ))}
      <select
        {...labels}
        key="add"
        // Arrows on a closed list would add each choice that they pass.
        onKeyDown={(event) => {
          if (!event.key.startsWith("Arrow") || event.altKey) return;
          event.preventDefault();
          event.currentTarget.showPicker();
        }}
        onChange={({ currentTarget }) => {
          onAdd(currentTarget.value);
          currentTarget.value = "";
        }}
      >
        <option value="">Add…</option>
        {choices.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function nameOf(id: string, choices: FieldInfo["values"]): string {
  return choices.find((choice) => choice.id === id)?.name ?? spaced(id);
}

import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface SegmentsProps<Id> {
  readonly label: string;
  readonly options: readonly { readonly id: Id; readonly label: string }[];
  readonly value: Id | null | undefined;
  readonly onChange: (id: Id) => void;
}

/** Radio buttons in a row. */
export function Segments<Id>({ label, options, value, onChange }: SegmentsProps<Id>): VNode {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class="eyebrow">{label}</legend>
      {options.map((option) => (
        <label class="button">
          <input
            type="radio"
            name={name}
            checked={option.id === value}
            onChange={() => onChange(option.id)}
          />
          {option.label}
        </label>
      ))}
    </fieldset>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { isError } from "./findings.ts";
import { Notes, type Note } from "./notes.tsx";

/** The attributes that tie a control to its label, hint and faults. */
export interface Labels {
  readonly id: string;
  readonly "aria-labelledby": string;
  readonly "aria-describedby": string;
  readonly "aria-invalid": boolean;
}

export type Shape = "narrow" | "medium" | "flag" | "wide";

interface FieldProps {
  readonly label: string;
  readonly hint?: string | undefined;
  readonly findings?: readonly Note[] | undefined;
  readonly shape?: Shape | undefined;
  readonly children: (labels: Labels) => ComponentChildren;
}

export function Field({ label, hint, findings = [], shape = "wide", children }: FieldProps): VNode {
  const id = useId();
  return (
    <div class={`ws-field ${shape}`}>
      <label id={`${id}-label`} for={id}>
        {label}
      </label>
      {children({
        id,
        "aria-labelledby": `${id}-label`,
        "aria-describedby": `${id}-hint ${id}-notes`,
        "aria-invalid": findings.some(isError),
      })}
      <p id={`${id}-hint`} class="soft">
        {hint}
      </p>
      <Notes id={`${id}-notes`} findings={findings} />
    </div>
  );
}

export type Options<Value = string> = readonly (readonly [value: Value, label: string])[];

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options: Options<Value>;
  readonly onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  return (
    <Field label={label} shape="medium">
      {(labels) => (
        <select
          {...labels}
          value={value}
          onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
        >
          {options.map(([id, name]) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      )}
    </Field>
  );
}

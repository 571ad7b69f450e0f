import type { VNode } from "preact";
import type { FieldValue, FieldView } from "../../index.ts";
import { Button } from "../components/button.tsx";
import { Setting, Switch } from "../components/switch.tsx";
import { Compass, isCompass } from "./compass.tsx";

interface InputProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: NonNullable<Value>) => void;
}

/** The control that suits a field's type. */
export function FieldInput({
  field,
  label,
  value,
  onChange,
}: InputProps<FieldValue | null> & { field: FieldView }): VNode {
  const { type, members, min, max } = field;
  if (type === "flag") return <Switch label={label} checked={value === true} onChange={onChange} />;
  if (type === "number" || isCompass(members))
    return (
      <div class="switch" role="group" aria-label={label}>
        <strong>{label}</strong>
        {type === "number" ? (
          <Stepper label={label} min={min} max={max} value={Number(value)} onChange={onChange} />
        ) : (
          <Compass directions={members} value={value} onPick={onChange} />
        )}
      </div>
    );
  const shared = { required: true, value: `${value ?? ""}` };
  return (
    <Setting label={label}>
      {type === "text" ? (
        <input {...shared} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
      ) : (
        <select {...shared} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
          {value === null && <option value="" />}
          {members.map((member) => (
            <option value={member.id}>{member.label}</option>
          ))}
        </select>
      )}
    </Setting>
  );
}

export function Stepper({
  label,
  min,
  max,
  value,
  onChange,
}: InputProps<number> & Pick<FieldView, "min" | "max">): VNode {
  return (
    <div class="stepper">
      <Button
        icon="minus"
        aria-label={`${label}: one less`}
        disabled={value <= (min ?? -Infinity)}
        onClick={() => onChange(value - 1)}
      />
      <input
        type="number"
        required
        aria-label={label}
        min={min ?? undefined}
        max={max ?? undefined}
        value={value}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onChange={({ currentTarget }) => {
          if (currentTarget.reportValidity()) onChange(currentTarget.valueAsNumber);
        }}
      />
      <Button
        icon="plus"
        aria-label={`${label}: one more`}
        disabled={value >= (max ?? Infinity)}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";

interface Labels {
  readonly label: string;
  readonly hint?: string | undefined;
}

/** A label and a line of explanation, beside the control that they name. */
export function Setting({ label, hint, children }: Labels & { children: ComponentChildren }): VNode {
  return (
    <label class="switch">
      <span>
        <strong>{label}</strong> {hint && <span class="soft">{hint}</span>}
      </span>
      {children}
    </label>
  );
}

export function Switch({
  checked,
  onChange,
  ...labels
}: Labels & { checked: boolean; onChange: (checked: boolean) => void }): VNode {
  return (
    <Setting {...labels}>
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </Setting>
  );
}

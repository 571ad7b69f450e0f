import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: string }[];
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
  /** The selected tab's panel. */
  readonly children: ComponentChildren;
}

export function Tabs<Id extends string>({ label, tabs, selected, onSelect, children }: TabsProps<Id>): VNode {
  const prefix = useId();
  const current = tabs.findIndex(({ id }) => id === selected);
  const move = (event: KeyboardEvent): void => {
    const wanted = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    const index = (wanted + tabs.length) % tabs.length;
    onSelect(tabs[index]!.id);
    document.getElementById(`${prefix}-${index}`)!.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={`${prefix}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === current}
            aria-controls={prefix}
            tabIndex={index === current ? 0 : -1}
            onClick={() => onSelect(tab.id)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div id={prefix} class="stack" role="tabpanel" aria-labelledby={`${prefix}-${current}`}>
        {children}
      </div>
    </>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ModDraft } from "../../authoring.ts";
import { groupBy, slugOf } from "../../authoring.ts";
import { Button } from "../components/button.tsx";

/** Drawing thousands of imported cards would slow every keystroke. */
const MOST_SHOWN = 300;
const FEWEST_SEARCHED = 9;

export interface BrowserItem {
  readonly id: string;
  readonly name: string;
  readonly group: string;
  readonly status: ReturnType<ModDraft["status"]>;
  readonly isFaulty: boolean;
}

interface BrowserProps {
  /** In the plural. */
  readonly noun: string;
  readonly items: readonly BrowserItem[];
  /** What the player has picked. Until then a wide screen shows `shown`, and a narrow one the index. */
  readonly picked: string;
  readonly shown: string | undefined;
  readonly onPick: (id: string) => void;
  readonly action?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** An index beside the entry picked from it, or on a narrow screen one after the other. */
export function Browser({ noun, items, picked, shown, onPick, action, children }: BrowserProps): VNode {
  const [query, setQuery] = useState("");
  const root = useRef<HTMLDivElement>(null);
  const lastPicked = useRef(picked);
  useLayoutEffect(() => {
    if (lastPicked.current === picked) return;
    lastPicked.current = picked;
    const pane = root.current!.querySelector<HTMLElement>(picked ? ".ws-detail" : ".ws-index")!;
    if (pane.contains(document.activeElement) && !document.activeElement!.closest("dialog")) return;
    pane.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [picked]);

  // An entry's first change moves it to the top.
  const status = items.find(({ id }) => id === shown)?.status;
  useLayoutEffect(() => {
    const entries = root.current!.querySelector<HTMLElement>(".ws-entries")!;
    const top = entries.querySelector<HTMLElement>('[aria-current="true"]')?.offsetTop ?? 0;
    if (top < entries.scrollTop || top > entries.scrollTop + entries.clientHeight)
      entries.scrollTop = top - entries.clientHeight / 2;
  }, [shown, status]);

  const found = items.filter(({ id, name, group }) =>
    slugOf(`${name} ${id} ${group}`).includes(slugOf(query)),
  );
  const own = found.filter((item) => item.status !== "unchanged");
  const ordered = [...own, ...found.filter((item) => item.status === "unchanged")];
  const groups = groupBy(ordered.slice(0, MOST_SHOWN), (item) =>
    item.status === "unchanged"
      ? item.group
      : own.length < FEWEST_SEARCHED
        ? "In this mod"
        : `In this mod: ${item.group}`,
  );
  return (
    <div ref={root} class={`ws-browser ${picked === shown ? "is-picked" : ""}`}>
      <nav class="ws-index" aria-label={noun} tabIndex={-1}>
        {action}
        {items.length >= FEWEST_SEARCHED && (
          <input
            type="search"
            aria-label={`Search the ${noun.toLowerCase()}`}
            placeholder={`Search ${items.length} ${noun.toLowerCase()}`}
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
        )}
        <div class="ws-entries">
          {[...groups].map(([group, members]) => (
            <div key={group} role="group" aria-label={group}>
              <p class="eyebrow">{group}</p>
              {members.map(({ id, name, status, isFaulty }) => (
                <button key={id} type="button" aria-current={id === shown} onClick={() => onPick(id)}>
                  <span>{name}</span>{" "}
                  {isFaulty ? (
                    <span class="ws-tag faulty">fault</span>
                  ) : (
                    status !== "unchanged" && <span class="ws-tag">{status}</span>
                  )}
                </button>
              ))}
            </div>
          ))}
          {found.length > MOST_SHOWN && <p class="soft">Search to find {found.length - MOST_SHOWN} more.</p>}
          {found.length === 0 && query && <p class="soft">Nothing matches.</p>}
        </div>
      </nav>
      <div class="ws-detail stack" tabIndex={-1}>
        <Button class="ws-to-index" look="quiet" icon="left" onClick={() => onPick("")}>
          All {noun.toLowerCase()}
        </Button>
        {children}
      </div>
    </div>
  );
}

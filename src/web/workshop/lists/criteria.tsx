import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { valueAt, type Written, type WrittenMap } from "../../../authoring.ts";
import type { Files } from "../../../index.ts";
import { Button } from "../../components/button.tsx";
import { titled } from "../../components/titled.ts";
import { draftOf, useBench } from "../bench.ts";
import { findingsUnder } from "../findings.ts";
import { moved } from "../moved.ts";
import { Notes } from "../notes.tsx";
import { CriterionSheet } from "./criterion-sheet.tsx";
import { criteriaOf, partsOf, rowsOf, type Row } from "./rows.ts";
import { useDragging } from "./use-dragging.ts";

/** One list's criteria, to reorder, switch off, reword and add to. */
export function Criteria({ id, list }: { id: string; list: WrittenMap }): VNode {
  const bench = useBench();
  const draft = draftOf(bench);
  const current = criteriaOf(list);
  const rows = rowsOf(criteriaOf(valueAt(draft.base, ["priorities", id])), current);
  const [editing, setEditing] = useState<number>();
  const [announcement, announce] = useState("");
  const element = useRef<HTMLOListElement>(null);
  const helpId = useId();

  const titleOf = (criterion: Written): string => {
    const { rule, words } = partsOf(criterion);
    return words || titled(rule);
  };

  // A row that moves in the page loses the focus.
  const focused = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    focused.current?.focus();
    focused.current = null;
  }, [bench.mod.files]);

  const filesWith = (by: readonly Written[]): Files => draft.withEntry("priorities", id, { ...list, by });
  const write = (by: readonly Written[], said: string): void => {
    focused.current = document.activeElement as HTMLElement;
    bench.edit(() => filesWith(by));
    announce(said);
  };
  const arrange = (order: readonly Row[], row: Row, isOn: boolean): void => {
    const kept = order.filter((each) => (each === row ? isOn : each.position !== undefined));
    const place = isOn ? `${kept.indexOf(row) + 1} of ${kept.length}` : "off";
    write(
      kept.map(({ criterion }) => criterion),
      `${titleOf(row.criterion)} is now ${place}.`,
    );
  };
  const step = (event: KeyboardEvent, row: Row): void => {
    const from = row.position!;
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: current.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const active = rows.filter(({ position }) => position !== undefined);
    if (active[to] && to !== from) arrange(moved(active, from, to), row, true);
  };
  const dragging = useDragging(element, (from, to) => arrange(moved(rows, from, to), rows[from]!, true));

  return (
    <>
      <ol
        ref={element}
        class={`ws-criteria ${dragging.dragged === undefined ? "" : "is-dragging"}`}
        aria-label="Criteria"
      >
        {rows.map((row, index) => {
          const { key, criterion, position, isAdded } = row;
          const [title, isOn] = [titleOf(criterion), position !== undefined];
          const { rule, words } = partsOf(criterion);
          return (
            <li
              key={key}
              class={`${isOn ? "" : "is-off"} ${dragging.dragged === index ? "is-dragged" : ""}`}
              style={{ translate: `0 ${dragging.shiftOf(index)}px` }}
            >
              <Button
                class="ws-grip"
                look="quiet"
                icon="grip"
                aria-label={`Move ${title}`}
                aria-describedby={helpId}
                disabled={!isOn}
                onPointerDown={(event) => isOn && dragging.start(event, index)}
                onKeyDown={(event) => step(event, row)}
              >
                <span class="ws-rank" data-rank={position === undefined ? "–" : position + 1} />
              </Button>
              <button
                type="button"
                class="ws-criterion"
                disabled={!isOn}
                onClick={() => setEditing(position)}
              >
                <span class="unseen">Change </span>
                <strong>{title}</strong> {words && rule && <code>{rule}</code>}
              </button>
              {isAdded ? (
                <Button
                  look="quiet"
                  icon="trash"
                  aria-label={`Remove ${title}`}
                  onClick={() => arrange(rows, row, false)}
                />
              ) : (
                <label class="switch">
                  <input
                    type="checkbox"
                    role="switch"
                    aria-label={title}
                    checked={isOn}
                    onChange={() => arrange(rows, row, !isOn)}
                  />
                </label>
              )}
              {position !== undefined && (
                <Notes findings={findingsUnder(bench.findings, ["priorities", id, "by", position])} />
              )}
            </li>
          );
        })}
      </ol>
      <div class="row">
        <Button icon="plus" onClick={() => setEditing(current.length)}>
          Add a criterion
        </Button>
        <p id={helpId} class="soft">
          Drag a handle, or press ↑ or ↓ on it. Select a criterion to change it.
        </p>
      </div>
      <p class="unseen" role="status">
        {announcement}
      </p>
      {editing !== undefined && (
        <CriterionSheet
          list={id}
          criteria={current}
          position={editing}
          filesWith={filesWith}
          onSave={(by) => bench.edit(() => filesWith(by))}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

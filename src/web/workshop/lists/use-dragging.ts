import type { RefObject } from "preact";
import { useState } from "preact/hooks";

/** How near the window's edge a drag scrolls, and by how much at a time. */
const EDGE_PX = 56;
const SCROLL_PX = 14;

interface Drag {
  readonly from: number;
  readonly to: number;
  readonly offset: number;
  /** The room that the dragged row takes. */
  readonly gap: number;
}

export interface Dragging {
  /** For the `pointerdown` of a row's handle. */
  readonly start: (event: PointerEvent, from: number) => void;
  readonly dragged: number | undefined;
  /** How far a row is drawn from its place, in pixels. */
  readonly shiftOf: (row: number) => number;
}

/** Reorders the children of a list by pointer events, since HTML's own dragging ignores a finger. */
export function useDragging(
  list: RefObject<HTMLElement | null>,
  onDrop: (from: number, to: number) => void,
): Dragging {
  const [drag, setDrag] = useState<Drag>();
  const start = (down: PointerEvent, from: number): void => {
    if (down.button !== 0 || drag) return;
    const boxes = [...list.current!.children].map((row) => row.getBoundingClientRect());
    const { top, bottom, height } = boxes[from]!;
    const gap = height + (boxes[1] ? boxes[1].top - boxes[0]!.bottom : 0);
    const origin = down.pageY;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let to = from;
    const follow = ({ pointerId, pageY, clientY }: PointerEvent): void => {
      if (pointerId !== down.pointerId) return;
      const offset = Math.min(Math.max(pageY - origin, boxes[0]!.top - top), boxes.at(-1)!.bottom - bottom);
      to = boxes.filter((box, row) => {
        const middle = box.top + box.height / 2;
        return row < from ? top + offset > middle : row > from && bottom + offset > middle;
      }).length;
      setDrag({ from, to, offset, gap });
      if (clientY < EDGE_PX) scrollBy(0, -SCROLL_PX);
      else if (clientY > innerHeight - EDGE_PX) scrollBy(0, SCROLL_PX);
    };
    const stop = (isDropped: boolean): void => {
      listening.abort();
      setDrag(undefined);
      if (isDropped && to !== from) onDrop(from, to);
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", () => stop(true), options);
    addEventListener("pointercancel", () => stop(false), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && stop(false), options);
  };
  const shiftOf = (row: number): number => {
    if (!drag) return 0;
    const { from, to, offset, gap } = drag;
    return row === from ? offset : row > from && row <= to ? -gap : row < from && row >= to ? gap : 0;
  };
  return { start, dragged: drag?.from, shiftOf };
}

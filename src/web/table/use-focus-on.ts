import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Moves the focus to an element whenever `cause` becomes something new, since the button that had it is gone. */
export function useFocusOn<Target extends HTMLElement>(cause: unknown): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (cause && document.activeElement === document.body) target.current!.focus({ preventScroll: true });
  }, [cause]);
  return target;
}

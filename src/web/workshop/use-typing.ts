import { useEffect, useRef, useState } from "preact/hooks";
import { useBench } from "./bench.ts";

/** Above this many characters, reading the mod again after each keystroke would be felt. */
const LARGE_MOD = 20_000;
const PAUSE_MS = 400;

/** What is typed into a field stays as typed, spaces and all, while the mod gets it trimmed. */
export function useTyping(value: string, commit: (text: string) => void): [string, (text: string) => void] {
  const isLarge = Object.values(useBench().mod.files).reduce((sum, text) => sum + text.length, 0) > LARGE_MOD;
  const [typed, setTyped] = useState(value);
  const waiting = useRef<{ timer: number; finish: () => void } | undefined>(undefined);
  useEffect(() => () => waiting.current?.finish(), []);
  const type = (text: string): void => {
    setTyped(text);
    clearTimeout(waiting.current?.timer);
    if (waiting.current) removeEventListener("focusout", waiting.current.finish);
    const finish = (): void => {
      clearTimeout(waiting.current?.timer);
      removeEventListener("focusout", finish);
      waiting.current = undefined;
      commit(text.trim());
    };
    if (!isLarge) return finish();
    waiting.current = { timer: window.setTimeout(finish, PAUSE_MS), finish };
    addEventListener("focusout", finish);
  };
  return [waiting.current || typed.trim() === value.trim() ? typed : value, type];
}

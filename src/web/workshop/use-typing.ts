import { useEffect, useRef, useState } from "preact/hooks";
import { useBench } from "./bench.ts";

/** Above this many characters, reading the mod again after each keystroke would be felt. */
const LARGE_MOD = 20_000;
const PAUSE_MS = 400;
const MOVING_ON = ["focusout", "pointerdown", "beforeunload"];

/** What is typed into a field stays as typed, spaces and all, while the mod gets it trimmed. */
export function useTyping(value: string, commit: (text: string) => void): [string, (text: string) => void] {
  const isLarge = Object.values(useBench().mod.files).reduce((sum, text) => sum + text.length, 0) > LARGE_MOD;
  const [typed, setTyped] = useState(value);
  const waiting = useRef<{ cancel: () => void; finish: () => void } | undefined>(undefined);
  useEffect(() => () => waiting.current?.finish(), []);
  const type = (text: string): void => {
    setTyped(text);
    waiting.current?.cancel();
    if (!isLarge) return commit(text.trim());
    const cancel = (): void => {
      clearTimeout(timer);
      for (const name of MOVING_ON) removeEventListener(name, finish);
      waiting.current = undefined;
    };
    const finish = (): void => {
      cancel();
      commit(text.trim());
    };
    const timer = setTimeout(finish, PAUSE_MS);
    for (const name of MOVING_ON) addEventListener(name, finish);
    waiting.current = { cancel, finish };
  };
  return [waiting.current || typed.trim() === value.trim() ? typed : value, type];
}

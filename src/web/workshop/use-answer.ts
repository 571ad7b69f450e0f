import { useEffect, useRef, useState } from "preact/hooks";

/** Long enough to pass over the keystrokes within a word. */
const PAUSE_MS = 120;

export interface Answer<Value> {
  /** The last answer that was not `undefined`. */
  readonly value: Value | undefined;
  /** Whether it answers the present question. */
  readonly isFresh: boolean;
  readonly error: unknown;
}

/** Asks a worker whenever `inputs` change, one question at a time, so that no backlog builds up. */
export function useAnswer<Value>(
  ask: () => Promise<Value | undefined>,
  inputs: readonly unknown[],
): Answer<Value> {
  const [known, setKnown] = useState<{ value?: Value; inputs?: readonly unknown[]; error?: unknown }>({});
  const asking = useRef<Promise<void> | undefined>(undefined);
  useEffect(() => {
    let isWanted = true;
    const run = async (): Promise<void> => {
      try {
        const value = isWanted ? await ask() : undefined;
        if (isWanted && value !== undefined) setKnown({ value, inputs });
      } catch (error) {
        if (isWanted) setKnown((old) => ({ ...old, error }));
      }
    };
    const timer = setTimeout(
      () => (asking.current = asking.current?.then(run) ?? run()),
      asking.current ? PAUSE_MS : 0,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [...inputs]);
  const isFresh = known.inputs?.every((input, i) => input === inputs[i]) ?? false;
  return { value: known.value, isFresh, error: known.error };
}

import { useEffect, useState } from "preact/hooks";

const changes = new EventTarget();

/** Has every `useFetched` look again whenever the server says that files have changed. Returns how to stop. */
export function followChanges(): () => void {
  let source: EventSource | undefined;
  // A browser opens only six connections to a server, so tabs in the background give theirs up.
  const follow = (): void => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource("changes");
    source.onmessage = () => changes.dispatchEvent(new Event("change"));
  };
  follow();
  document.addEventListener("visibilitychange", follow);
  return () => {
    document.removeEventListener("visibilitychange", follow);
    source?.close();
  };
}

/** A JSON file of the library. The value stays the same object until the file's text changes. */
export function useFetched<Value>(path: string): { value?: Value; error?: unknown } {
  const [state, setState] = useState<{ text?: string; value?: Value; error?: unknown }>({});
  useEffect(() => {
    let latest = 0;
    const load = async (): Promise<void> => {
      const turn = ++latest;
      try {
        const response = await fetch(path, { cache: "no-cache" });
        if (!response.ok) throw new Error(`the server answered ${response.status}`);
        const text = await response.text();
        const value = JSON.parse(text) as Value;
        if (turn === latest) setState((old) => (old.text === text ? old : { text, value }));
      } catch (cause) {
        const error = new Error(`${path} could not be loaded: ${(cause as Error).message}.`);
        setState((old) => (old.value ? old : { error }));
      }
    };
    void load();
    changes.addEventListener("change", load);
    return () => changes.removeEventListener("change", load);
  }, [path]);
  return state;
}

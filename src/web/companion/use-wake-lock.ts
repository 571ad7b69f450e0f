import { useEffect } from "preact/hooks";

/** Keeps the screen on. A browser lets go whenever the page is hidden, and may refuse, as on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const request = (): void => {
      if (!document.hidden && "wakeLock" in navigator)
        lock = navigator.wakeLock.request().catch(() => undefined);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

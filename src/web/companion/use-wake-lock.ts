import { useEffect } from "preact/hooks";

/** A browser lets go whenever the page is hidden, and some grant a lock only after a tap. */
const CHANCES = ["visibilitychange", "click"];

/** Keeps the screen on, where the browser allows. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock = Promise.resolve<WakeLockSentinel | undefined>(undefined);
    const hold = (): void => {
      lock = lock
        .then((held) => (held && !held.released ? held : navigator.wakeLock.request()))
        .catch(() => undefined);
    };
    hold();
    for (const chance of CHANCES) document.addEventListener(chance, hold);
    return () => {
      for (const chance of CHANCES) document.removeEventListener(chance, hold);
      void lock.then((held) => held?.release());
    };
  }, []);
}

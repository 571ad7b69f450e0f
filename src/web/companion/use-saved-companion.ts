import { useEffect, useRef, useState } from "preact/hooks";
import type { Companion } from "../../index.ts";
import type { Shelf } from "../library/shelf.ts";
import { restorer } from "../library/sources.ts";
import { followRecord, readRecord, RefusedRecord, writeRecord } from "../library/storage.ts";

export interface SavedCompanion {
  readonly isLoading: boolean;
  readonly companion?: Companion | undefined;
  /** Why the stored game cannot be opened. Nothing may replace it meanwhile. */
  readonly refused?: unknown;
  /** Why the last change is not stored. */
  readonly unsaved?: unknown;
  /** Shows and stores a companion that is new or has changed. */
  readonly keep: (companion: Companion) => void;
}

/** The game's companion in this browser, in step with any other tab that shows it. */
export function useSavedCompanion(shelf: Shelf): SavedCompanion {
  const key = `${shelf.id}/companion`;
  const [state, setState] = useState<Omit<SavedCompanion, "keep">>({ isLoading: true });
  const sources = useRef(shelf.sources);
  sources.current = shelf.sources;
  const restore = (save: string): Companion => {
    try {
      return restorer(sources.current).restoreCompanion(save);
    } catch (error) {
      throw new RefusedRecord(key, save, `cannot be opened: ${(error as Error).message.replace(/\.$/, "")}`);
    }
  };
  const read = async (): Promise<void> => {
    try {
      const save = await readRecord<string>(key);
      setState({ isLoading: false, companion: save === undefined ? undefined : restore(save) });
    } catch (refused) {
      setState({ isLoading: false, refused });
    }
  };
  useEffect(() => followRecord(key, () => void read()), [key]);
  const keep = (companion: Companion): void => {
    setState({ isLoading: false, companion });
    writeRecord(key, companion.save()).catch((error: Error) => {
      const unsaved = `This browser could not store the game, so download it before you leave. ${error.message}`;
      setState((old) => ({ ...old, unsaved }));
    });
  };
  return { ...state, keep };
}

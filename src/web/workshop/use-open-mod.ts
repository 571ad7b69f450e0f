import { useEffect, useRef, useState } from "preact/hooks";
import { isSame } from "../../authoring.ts";
import type { Files } from "../../index.ts";
import type { Mod } from "../library/format.ts";
import type { Shelf } from "../library/shelf.ts";
import { createMod, unusedName, withFiles } from "./mod-files.ts";

const UNDO_STEPS = 200;
/** Edits of one thing that follow each other this closely are undone together. */
const BURST_MS = 1500;

interface History {
  readonly past: Files[];
  readonly future: Files[];
  last?: { subject: string | undefined; at: number };
}

/** By mod, and outside the screen, so that undo still works after a game. */
const histories = new Map<string, History>();

export interface OpenMod {
  readonly mod: Mod;
  /** Saves at once, faults and all. `subject` names what is being typed in. */
  readonly edit: (change: (files: Files) => Files, subject?: string) => void;
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  readonly isSaved: boolean;
  readonly saveError: unknown;
  /** The name under which another tab's text was set aside. */
  readonly setAside: string | undefined;
}

/** The mod on the bench. `first` stands in for it until its first edit is stored. */
export function useOpenMod(shelf: Shelf, first: Mod): OpenMod {
  const [unsaved, setUnsaved] = useState<Mod>();
  const [saveError, setSaveError] = useState<unknown>();
  const [setAside, setSetAside] = useState<string>();
  const latest = useRef(first);
  const mod = (latest.current = unsaved ?? shelf.mods.find(({ id }) => id === first.id) ?? latest.current);
  if (!histories.has(mod.id)) histories.set(mod.id, { past: [], future: [] });
  const history = histories.get(mod.id)!;

  useEffect(() => {
    const warn = (event: Event): void => event.preventDefault();
    if (unsaved) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved === undefined]);

  const store = (files: Files): void => {
    const seen = latest.current;
    const next = (latest.current = withFiles(seen, files));
    setUnsaved(next);
    const replace = (mods: readonly Mod[]): readonly Mod[] => {
      const stored = mods.find(({ id }) => id === next.id);
      if (!stored) return [...mods, next];
      const replaced = mods.map((each) => (each === stored ? { ...next, enabled: stored.enabled } : each));
      if (isSame(stored.files, seen.files) || isSame(stored.files, files)) return replaced;
      const name = unusedName(`${stored.name} (from another tab)`, mods);
      setSetAside(name);
      return [...replaced, { ...createMod(stored.files, name), name, enabled: false }];
    };
    shelf.changeMods(replace).then(() => {
      setSaveError(undefined);
      setUnsaved((waiting) => (waiting === next ? undefined : waiting));
    }, setSaveError);
  };

  const edit: OpenMod["edit"] = (change, subject) => {
    const { files } = latest.current;
    const changed = change(files);
    if (isSame(changed, files)) return;
    const { past, future, last } = history;
    const at = Date.now();
    if (subject === undefined || subject !== last?.subject || at - last.at > BURST_MS) past.push(files);
    past.splice(0, past.length - UNDO_STEPS);
    future.length = 0;
    history.last = { subject, at };
    store(changed);
  };

  const step = (from: Files[], to: Files[]): (() => void) | undefined =>
    from.length === 0
      ? undefined
      : () => {
          delete history.last;
          to.push(latest.current.files);
          store(from.pop() ?? latest.current.files);
        };
  const [undo, redo] = [step(history.past, history.future), step(history.future, history.past)];
  return { mod, edit, undo, redo, isSaved: !unsaved, saveError, setAside };
}

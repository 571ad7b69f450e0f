import { useEffect, useMemo, useState } from "preact/hooks";
import type { Files } from "../../index.ts";
import { useFetched } from "./fetched.ts";
import type { Box, Mod, OptionValues } from "./format.ts";
import { playedFiles } from "./played-files.ts";
import type { Sources } from "./sources.ts";
import { followRecord, readRecord, updateRecord } from "./storage.ts";

/** One game as this player has set it up. Every screen is handed it. */
export interface Shelf {
  readonly id: string;
  /** The game's own files. */
  readonly files: Files;
  /** The mods that come with the game. */
  readonly examples: readonly Mod[];
  /** The player's own mods, which apply after the examples. */
  readonly mods: readonly Mod[];
  /** The files, enabled mods and options. The same object until one of them changes. */
  readonly sources: Sources;
  /** As served, before the player's choices. */
  readonly box: Box;
  /** The options that the player has set. */
  readonly options: OptionValues;
  /** Adds one of the player's mods, or replaces the one with its id. */
  readonly saveMod: (mod: Mod) => Promise<void>;
  /** Changes them in one transaction, starting from what is stored. */
  readonly changeMods: (change: (mods: readonly Mod[]) => readonly Mod[]) => Promise<void>;
  readonly removeMod: (id: string) => Promise<void>;
  readonly switchExample: (id: string, enabled: boolean) => Promise<void>;
  readonly setOptions: (options: OptionValues) => Promise<void>;
}

export interface ScreenProps {
  readonly shelf: Shelf;
}

interface Setup {
  readonly mods: readonly Mod[];
  readonly examples: Readonly<Record<string, boolean>>;
  readonly options: OptionValues;
}

const UNTOUCHED: Setup = { mods: [], examples: {}, options: {} };

export function useShelf(id: string): { shelf?: Shelf; error?: unknown } {
  const { value: box, error: unfetched } = useFetched<Box>(`games/${id}.json`);
  const [setup, setSetup] = useState<Setup>();
  const [unread, setUnread] = useState<unknown>();
  const key = `${id}/setup`;
  useEffect(
    () =>
      followRecord(
        key,
        () => void readRecord<Setup>(key).then((read) => setSetup(read ?? UNTOUCHED), setUnread),
      ),
    [key],
  );

  const examples =
    box?.mods.map((mod) => ({ ...mod, enabled: mod.enabled || setup?.examples[mod.id] === true })) ?? [];
  const mods = [...examples, ...(setup?.mods ?? [])].flatMap(({ enabled, files }) =>
    enabled ? [playedFiles(files)] : [],
  );
  const options = { ...setup?.options, ...box?.options };
  const sources = useMemo(
    () => box && { files: box.files, mods, options },
    [box?.files, JSON.stringify([mods, options])],
  );
  if (!box || !setup || !sources) return { error: unfetched ?? unread };

  const change = async (part: (old: Setup) => Partial<Setup>): Promise<void> =>
    setSetup(await updateRecord<Setup>(key, (old = UNTOUCHED) => ({ ...old, ...part(old) })));
  return {
    shelf: {
      id,
      files: box.files,
      examples,
      mods: setup.mods,
      sources,
      box,
      options: setup.options,
      saveMod: (mod) =>
        change((old) => ({
          mods: old.mods.some((each) => each.id === mod.id)
            ? old.mods.map((each) => (each.id === mod.id ? mod : each))
            : [...old.mods, mod],
        })),
      changeMods: (edit) => change((old) => ({ mods: edit(old.mods) })),
      removeMod: (mod) => change((old) => ({ mods: old.mods.filter((each) => each.id !== mod) })),
      switchExample: (mod, enabled) => change((old) => ({ examples: { ...old.examples, [mod]: enabled } })),
      setOptions: (values) => change(() => ({ options: values })),
    },
  };
}

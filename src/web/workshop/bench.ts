import type { Remote } from "comlink";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { ModDraft, type WrittenMap } from "../../authoring.ts";
import type { Files } from "../../index.ts";
import type { Checker } from "./checker.ts";
import type { Finding } from "./findings.ts";
import type { Outline } from "./outline.ts";
import type { OpenMod } from "./use-open-mod.ts";

/** A stretch of a file, of the mod or of the game. */
export interface Stretch {
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

/** What every panel works with. */
export interface Bench extends Pick<OpenMod, "mod" | "edit"> {
  readonly gameId: string;
  readonly gameFiles: Files;
  /** The game without the mod. */
  readonly base: { readonly sections: WrittenMap; readonly outline: Outline };
  readonly checker: Remote<Checker>;
  readonly findings: readonly Finding[];
  /** The findings are of the present text. */
  readonly isChecked: boolean;
  /** It is checked and has no errors. */
  readonly isSound: boolean;
  readonly showText: (stretch?: Stretch) => void;
}

export const BenchContext = createContext<Bench | undefined>(undefined);

export function useBench(): Bench {
  return useContext(BenchContext)!;
}

const drafts = new WeakMap<Files, ModDraft>();

/** Reads each text once, and only for the panels that need it. */
export function draftOf({ base, mod }: Bench, files: Files = mod.files): ModDraft {
  if (drafts.get(files)?.base !== base.sections) drafts.set(files, new ModDraft(base.sections, files));
  return drafts.get(files)!;
}

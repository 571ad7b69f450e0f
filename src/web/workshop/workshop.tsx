import { wrap, type Remote } from "comlink";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Files } from "../../index.ts";
import { Diagnostics } from "../components/diagnostics.tsx";
import { Waiting } from "../components/waiting.tsx";
import type { ScreenProps } from "../library/shelf.ts";
import type { Checker, Opened } from "./checker.ts";
import { asEdited, blankFiles, createMod } from "./mod-files.ts";
import { useRemembered } from "./use-remembered.ts";
import { Workbench } from "./workbench.tsx";
import "./workshop.css";

interface OpenGame extends Opened {
  readonly checker: Remote<Checker>;
  readonly files: Files;
}

export function Workshop({ shelf }: ScreenProps): VNode {
  const [game, error] = useOpenGame(shelf.files);
  const [picked, setPicked] = useRemembered<string>(`${shelf.id}/mod`, "");
  const [openings, setOpenings] = useState(0);
  const id = game?.outline?.id;
  // A blank mod is stored only once it is edited. Whichever is opened stays open, whatever another tab does.
  const first = useMemo(
    () =>
      shelf.mods.find((mod) => mod.id === picked) ??
      shelf.mods.at(-1) ??
      createMod(blankFiles("My mod", id ?? shelf.id), "My mod"),
    [openings, id],
  );
  useEffect(() => setPicked(first.id), [first]);
  if (!game) return <Waiting error={error} />;
  const { checker, files, sections, outline, faults } = game;
  if (!outline)
    return (
      <div class="page stack" role="alert">
        <p>The game’s own files have faults. Your mods are safe, and open again once these are mended.</p>
        <Diagnostics diagnostics={faults} />
      </div>
    );
  const open = (mod: string): void => {
    setPicked(mod);
    setOpenings(openings + 1);
  };
  return (
    <Workbench
      key={`${first.id} ${openings}`}
      shelf={shelf}
      first={first}
      checker={checker}
      gameFiles={files}
      base={{ sections, outline }}
      onOpen={open}
    />
  );
}

/** Reads the game in a worker, which then answers every question about the mod. */
function useOpenGame(own: Files): [OpenGame | undefined, unknown] {
  const [game, setGame] = useState<OpenGame>();
  const [error, setError] = useState<unknown>();
  const worker = useMemo(
    () => new Worker(new URL("./checker.worker.ts", import.meta.url), { type: "module" }),
    [],
  );
  useEffect(() => {
    worker.addEventListener("error", () =>
      setError(new Error("The workshop could not be loaded. Reload to try again.")),
    );
    return () => worker.terminate();
  }, []);
  useEffect(() => {
    const checker = wrap<Checker>(worker);
    // No path of a mod leaves its folder, so these cannot be mistaken for one.
    const files = asEdited(own, "../");
    checker.open(files).then((opened) => setGame({ ...opened, checker, files }), setError);
  }, [own]);
  return [game, error];
}

import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary, useState } from "preact/hooks";
import { listed } from "../../authoring.ts";
import { Button } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { download } from "../components/download.ts";
import { Icon } from "../components/icon.tsx";
import { Tabs } from "../components/tabs.tsx";
import type { Mod } from "../library/format.ts";
import type { Shelf } from "../library/shelf.ts";
import { goTo, type ScreenName } from "../router.ts";
import { BenchContext, draftOf, useBench, type Bench, type Stretch } from "./bench.ts";
import { CardsPanel } from "./cards/cards-panel.tsx";
import { ComparePanel } from "./compare-panel.tsx";
import { isError } from "./findings.ts";
import { ListsPanel } from "./lists/lists-panel.tsx";
import { packMod } from "./mod-files.ts";
import { ModsSheet } from "./mods-sheet.tsx";
import { MendFirst } from "./notes.tsx";
import { screensFor } from "./outline.ts";
import { ImportPanel } from "./sheets/import-panel.tsx";
import { TextPanel } from "./text/text-panel.tsx";
import { useAnswer } from "./use-answer.ts";
import { useComparison } from "./use-comparison.ts";
import { useOpenMod } from "./use-open-mod.ts";
import { useRemembered } from "./use-remembered.ts";

const TABS = [
  { id: "lists", label: "Lists" },
  { id: "cards", label: "Cards" },
  { id: "text", label: "Text" },
  { id: "import", label: "Import" },
  { id: "compare", label: "Compare" },
] as const;

interface WorkbenchProps extends Pick<Bench, "checker" | "gameFiles" | "base"> {
  readonly shelf: Shelf;
  readonly first: Mod;
  readonly onOpen: (id: string) => void;
}

/** One mod, with the tools that all edit its text. */
export function Workbench({ shelf, first, onOpen, ...game }: WorkbenchProps): VNode {
  const { mod, edit, undo, redo, isSaved, saveError, setAside } = useOpenMod(shelf, first);
  const { checker, base } = game;
  const [tab, setTab] = useRemembered<(typeof TABS)[number]["id"]>(
    `${shelf.id}/tab`,
    base.outline.lists.length > 0 ? "lists" : "text",
  );
  const [target, setTarget] = useState<Stretch>();
  const [showsMods, setShowsMods] = useState(false);
  const [unplayed, setUnplayed] = useState<unknown>();
  const comparison = useComparison();
  const checked = useAnswer(() => checker.check(mod.files), [mod.files, game.gameFiles]);
  const screens = useAnswer(() => checker.screens(mod.files), [mod.files]).value ?? screensFor(base.outline);
  const findings = checked.value ?? [];
  const errors = findings.filter(isError);
  const showText = (stretch?: Stretch): void => {
    setTarget(stretch && { ...stretch });
    setTab("text");
  };
  const isSound = checked.isFresh && errors.length === 0;
  const bench: Bench = {
    ...game,
    gameId: shelf.id,
    mod,
    edit,
    findings,
    isChecked: checked.isFresh,
    isSound,
    showText,
  };

  const play = async (screen: ScreenName): Promise<void> => {
    const [fault] = (await checker.check(mod.files)).filter(isError);
    if (fault) return showText(fault);
    await shelf.changeMods((mods) =>
      mods.map((each) => (each.id === mod.id ? { ...each, enabled: true } : each)),
    );
    goTo(shelf.id, screen);
  };
  const alsoOn = [...shelf.examples, ...shelf.mods].filter(({ id, enabled }) => enabled && id !== mod.id);
  const count = errors.length || findings.length;
  const state = !checked.value
    ? "Checking…"
    : count === 0
      ? "No faults"
      : `${count} ${errors.length > 0 ? "fault" : "warning"}${count > 1 ? "s" : ""}`;

  return (
    <BenchContext value={bench}>
      <div class="workshop" data-settled={checked.isFresh && isSaved}>
        <div class="ws-toolbar">
          <h2>
            <button type="button" aria-label={`Mods: ${mod.name}`} onClick={() => setShowsMods(true)}>
              <span>{mod.name}</span> <Icon name="down" />
            </button>
          </h2>
          <div class="ws-state" role="status">
            <button
              type="button"
              class={errors.length > 0 ? "error" : count > 0 ? "warning" : ""}
              onClick={() => showText(errors[0] ?? findings[0])}
            >
              {state}
            </button>
          </div>
          <div class="ws-tools">
            <Button look="quiet" icon="back" title="Undo" aria-label="Undo" disabled={!undo} onClick={undo} />
            <Button
              look="quiet"
              icon="forward"
              title="Redo"
              aria-label="Redo"
              disabled={!redo}
              onClick={redo}
            />
            <Button
              look="quiet"
              icon="download"
              title="Download the mod"
              aria-label="Download the mod"
              onClick={() => download(...packMod(mod))}
            />
          </div>
          <div class="ws-play">
            {screens.companion && (
              <Button
                look={screens.table ? undefined : "primary"}
                aria-label="Guide it in the companion"
                onClick={() => play("companion").catch(setUnplayed)}
              >
                Guide
              </Button>
            )}
            {screens.table && (
              <Button
                look="primary"
                icon="play"
                aria-label="Play it at the table"
                onClick={() => play("table").catch(setUnplayed)}
              >
                Play
              </Button>
            )}
          </div>
        </div>
        {saveError !== undefined && (
          <p class="problem" role="alert">
            This browser could not store the mod, so download it before you leave.{" "}
            {(saveError as Error).message}
          </p>
        )}
        <Problem error={checked.error ?? unplayed} />
        {setAside && (
          <p class="problem" role="alert">
            Another tab changed this mod at the same time. Its text is kept under Mods, as “{setAside}”.
          </p>
        )}
        <Tabs
          label="Tools"
          tabs={TABS}
          selected={tab}
          onSelect={(id) => {
            setTarget(undefined);
            setTab(id);
          }}
        >
          <Panel key={tab} needsForm={tab === "lists" || tab === "cards"}>
            {tab === "lists" && <ListsPanel onShowMods={() => setShowsMods(true)} />}
            {tab === "cards" && <CardsPanel />}
            {tab === "text" && <TextPanel target={target} />}
            {tab === "import" && <ImportPanel />}
            {tab === "compare" && <ComparePanel run={comparison} />}
          </Panel>
        </Tabs>
        {alsoOn.length > 0 && (
          <p class="soft">
            Also on in play, but not here: {listed(alsoOn.map(({ name }) => name))}. Switch mods under Mods
            and options.
          </p>
        )}
        {showsMods && <ModsSheet shelf={shelf} onOpen={onOpen} onClose={() => setShowsMods(false)} />}
      </div>
    </BenchContext>
  );
}

/** Whatever goes wrong in one tool, the others and the download still reach the text. */
function Panel({ needsForm, children }: { needsForm: boolean; children: ComponentChildren }): VNode {
  const bench = useBench();
  const [crash] = useErrorBoundary();
  if (needsForm && !draftOf(bench).isReadable)
    return (
      <MendFirst>
        The mod’s text is not well-formed YAML just now, so no form can read it. Nothing is lost.
      </MendFirst>
    );
  return crash ? <Problem error={crash} /> : <>{children}</>;
}

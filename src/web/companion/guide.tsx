import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Companion, ListView } from "../../index.ts";
import { Button } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { Sheet } from "../components/sheet.tsx";
import { titled } from "../components/titled.ts";
import { Answers } from "./answers.tsx";
import { AutomaSheet, Summary } from "./automa-sheet.tsx";
import { GameSheet } from "./game-sheet.tsx";
import { Lists, ListsSheet } from "./lists.tsx";
import { TieSheet } from "./tie-sheet.tsx";
import { useWakeLock } from "./use-wake-lock.ts";

interface GuideProps {
  readonly id: string;
  readonly companion: Companion;
  readonly onChange: (companion: Companion) => void;
  readonly onNew: () => void;
  /** Notices. */
  readonly children: ComponentChildren;
}

const TOOLS = [
  ["Automa", "cards"],
  ["Lists", "list"],
  ["Log", "log"],
  ["Game", "more"],
] as const;

/** Characters of an instruction that still fit a phone in large type. */
const SHORT_INSTRUCTION = 170;

/** One instruction, with its lists and its answers. */
export function Guide({ id, companion, onChange, onNew, children }: GuideProps): VNode {
  const [sheet, setSheet] = useState<(typeof TOOLS)[number][0]>();
  const [tied, setTied] = useState<ListView>();
  const [error, setError] = useState<unknown>();
  const [moves, setMoves] = useState(0);
  const step = useRef<HTMLElement>(null);
  useWakeLock();
  // A screen reader goes on from the new instruction.
  useLayoutEffect(() => {
    step.current!.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [moves]);

  const change = (make: () => unknown): void => {
    try {
      make();
      setError(undefined);
      onChange(companion);
    } catch (failure) {
      setError(failure);
    }
  };
  const move = (make: () => unknown): void => {
    change(make);
    setSheet(undefined);
    setMoves(moves + 1);
  };
  const close = (): void => setSheet(undefined);
  const { prompt, name, level, log } = companion;
  const { notes, instruction, lists } = prompt;
  const title = level ? `${name} · ${titled(level)}` : name;
  return (
    <div class="companion guide">
      <Summary
        title={title}
        counters={companion.counters}
        isFull={prompt.sort === "menu"}
        onOpen={() => setSheet("Automa")}
      />
      <div class="notices stack">
        {children}
        {!sheet && <Problem error={error} />}
      </div>
      <section
        key={moves}
        ref={step}
        class="step"
        tabIndex={-1}
        aria-label="This step"
        aria-describedby="told question"
      >
        <div class="reading stack">
          <div id="told" class="stack">
            {notes.length > 0 && <Notes notes={notes} />}
            {instruction && <Instruction text={instruction} />}
          </div>
          <Lists lists={lists} onTie={setTied} />
        </div>
        <Answers prompt={prompt} onAnswer={(answer) => move(() => companion.answer(answer))} />
      </section>
      <nav class="tools" aria-label="Companion">
        <Button
          look="quiet"
          icon="back"
          disabled={!companion.canGoBack}
          onClick={() => move(() => companion.back())}
        >
          Back
        </Button>
        {TOOLS.map(([tool, icon]) => (
          <Button look="quiet" icon={icon} onClick={() => setSheet(tool)}>
            {tool}
          </Button>
        ))}
      </nav>
      {sheet === "Automa" && (
        <Sheet title={title} onClose={close}>
          <Problem error={error} />
          <AutomaSheet
            companion={companion}
            onCorrect={(field, value) => change(() => companion.correct(field, value))}
          />
        </Sheet>
      )}
      {sheet === "Lists" && <ListsSheet lists={companion.lists} onTie={setTied} onClose={close} />}
      {sheet === "Log" && (
        <Sheet title="Log, latest first" onClose={close}>
          {log.length > 0 ? (
            <Notes notes={log.toReversed()} />
          ) : (
            <p>The app has drawn and worked out nothing so far.</p>
          )}
        </Sheet>
      )}
      {sheet === "Game" && (
        <GameSheet id={id} companion={companion} onMove={move} onNew={onNew} onClose={close} />
      )}
      {tied && <TieSheet companion={companion} list={tied} onClose={() => setTied(undefined)} />}
    </div>
  );
}

function Instruction({ text }: { text: string }): VNode {
  return (
    <div class={`instruction panel ${text.length > SHORT_INSTRUCTION ? "long" : ""}`}>
      {text.split("\n").map((line) => (
        <p class={/^\d\. /.test(line) ? "numbered" : ""}>{line}</p>
      ))}
    </div>
  );
}

function Notes({ notes }: { notes: readonly string[] }): VNode {
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li>{note}</li>
      ))}
    </ul>
  );
}

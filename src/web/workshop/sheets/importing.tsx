import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { IMPORTED_TYPES, MAX_FILE_BYTES, type NamedBytes } from "../../../authoring.ts";
import { Button, FileButton } from "../../components/button.tsx";
import { Problem } from "../../components/diagnostics.tsx";
import { playedFiles } from "../../library/played-files.ts";
import { readBytes } from "../../library/read-file.ts";
import { useBench } from "../bench.ts";
import type { Merged } from "../checker.ts";
import { Choice, type Options } from "../field.tsx";
import { useJob } from "./use-job.ts";

export function Importing({ kinds }: { kinds: Options }): VNode {
  const { checker, mod, edit } = useBench();
  const { isBusy, refused, run } = useJob();
  const [kind, setKind] = useState("");
  const [picked, setPicked] = useState<readonly File[]>([]);
  const [report, setReport] = useState<readonly string[]>([]);
  const [inTheWay, setInTheWay] = useState<readonly string[]>([]);
  const [isHovered, setHovered] = useState(false);
  const take = (files: readonly File[], force = false, asKind = kind): void => {
    const existing = playedFiles(mod.files);
    setPicked(files);
    setReport([]);
    setInTheWay([]);
    void run<Merged>(
      async () => {
        const result = await checker.import(await Promise.all(files.map(readNamed)), {
          kind: asKind,
          existing,
          force,
        });
        setInTheWay(result.inTheWay);
        return result;
      },
      (imported) => {
        // Files that the import left alone may have been edited meanwhile.
        edit((now) =>
          Object.fromEntries(
            Object.entries({ ...now, ...imported.files }).flatMap(([path, text]) =>
              path in existing && !(path in imported.files)
                ? []
                : [[path, text === existing[path] ? (now[path] ?? text) : text]],
            ),
          ),
        );
        setReport(imported.report);
      },
    );
  };
  return (
    <section class="panel stack" aria-label="Import">
      <h3>Bring cards in</h3>
      <p class="soft">
        A spreadsheet with a row for each card, a card database, or deck lists. They join this mod, and
        importing a file again updates its cards.
      </p>
      <Choice
        label="Kind, where a row names none"
        value={kind}
        options={[["", "From the file’s name"], ...kinds]}
        onChange={(next) => {
          setKind(next);
          if (refused) take(picked, false, next);
        }}
      />
      <div
        class={`ws-drop ${isHovered ? "is-hovered" : ""}`}
        onDragOver={(event) => {
          event.preventDefault();
          setHovered(true);
        }}
        onDragLeave={() => setHovered(false)}
        onDrop={(event) => {
          event.preventDefault();
          setHovered(false);
          take([...event.dataTransfer!.files]);
        }}
      >
        <FileButton accept={IMPORTED_TYPES.join()} onFiles={take}>
          Choose files
        </FileButton>
        <span class="soft">or drop them here: {IMPORTED_TYPES.join(", ")}</span>
      </div>
      <div class="stack" role="status">
        {isBusy && <p class="soft">Reading…</p>}
        {refused && <p>Nothing was imported.</p>}
        {refused &&
          (inTheWay.length > 0 ? (
            <div class="problem">
              <ReportLine
                line={`Importing would overwrite what the mod already has in these: ${inTheWay.join(", ")}.`}
              />
            </div>
          ) : (
            <Problem error={refused} />
          ))}
        {report.length > 0 && (
          <div class="ws-report stack">
            {report.map((line) => (
              <ReportLine line={line} />
            ))}
          </div>
        )}
      </div>
      {inTheWay.length > 0 && (
        <div class="row">
          <Button look="danger" onClick={() => take(picked, true)}>
            Overwrite
          </Button>
          <span class="soft">Undo brings the edits back.</span>
        </div>
      )}
    </section>
  );
}

/** A long list of names is folded under its heading. */
function ReportLine({ line }: { line: string }): VNode {
  const [, heading, names] = /^([^:]+): (.{200,})$/s.exec(line) ?? [];
  return names ? (
    <details>
      <summary>{heading}</summary>
      {names}
    </details>
  ) : (
    <p>{line}</p>
  );
}

async function readNamed(file: File): Promise<NamedBytes> {
  return { name: file.name, bytes: await readBytes(file, MAX_FILE_BYTES) };
}

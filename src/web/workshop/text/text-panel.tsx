import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Diagnostics } from "../../components/diagnostics.tsx";
import { useBench, type Stretch } from "../bench.ts";
import { useRemembered } from "../use-remembered.ts";
import { FileEditor } from "./file-editor.tsx";

export function TextPanel({ target }: { target: Stretch | undefined }): VNode {
  const { mod, gameFiles, findings, showText, edit } = useBench();
  const drop = (file: string): void =>
    edit((files) => Object.fromEntries(Object.entries(files).filter(([path]) => path !== file)));
  return (
    <div class="ws-halves">
      <div class="stack">
        <Pane title="The mod" paths={Object.keys(mod.files)} target={target} onRemove={drop} />
        <p class="soft ws-keys">
          <kbd>Ctrl</kbd> <kbd>Space</kbd> completes. <kbd>F12</kbd> goes to a definition. <kbd>Esc</kbd> then{" "}
          <kbd>Tab</kbd> leaves the editor.
        </p>
        {findings.length > 0 && <Diagnostics diagnostics={findings} onPick={showText} />}
      </div>
      <Pane title="The game, to read" paths={Object.keys(gameFiles)} target={target} />
    </div>
  );
}

interface PaneProps {
  readonly title: string;
  readonly paths: readonly string[];
  readonly target: Stretch | undefined;
  readonly onRemove?: (file: string) => void;
}

function Pane({ title, paths, target, onRemove }: PaneProps): VNode {
  const [picked, setPicked] = useRemembered<string>(`${useBench().gameId}/${title}`, "");
  useLayoutEffect(() => {
    if (target && paths.includes(target.file)) setPicked(target.file);
  }, [target]);
  const file = paths.includes(picked) ? picked : paths[0]!;
  return (
    <section class="ws-pane" aria-label={title}>
      <div class="ws-head">
        <h3 class="eyebrow">{title}</h3>
        <select
          aria-label={`${title}: file`}
          value={file}
          onChange={(event) => setPicked(event.currentTarget.value)}
        >
          {paths.map((path) => (
            <option value={path}>{path.replace(/^\.\.\//, "")}</option>
          ))}
        </select>
        {onRemove && paths.length > 1 && (
          <Button
            look="quiet"
            icon="trash"
            aria-label={`Remove ${file}`}
            title="Remove this file"
            onClick={() => onRemove(file)}
          />
        )}
      </div>
      <FileEditor key={file} file={file} target={target} />
    </section>
  );
}

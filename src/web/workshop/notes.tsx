import type { ComponentChildren, VNode } from "preact";
import { Button } from "../components/button.tsx";
import { draftOf, useBench } from "./bench.ts";
import { isError, type Finding } from "./findings.ts";

export type Note = Pick<Finding, "severity" | "message" | "hint">;

/** Faults in words, beside the thing that they concern. */
export function Notes({ findings, id }: { findings: readonly Note[]; id?: string }): VNode {
  return (
    <div id={id} class="ws-notes" aria-live="polite">
      {findings.map(({ severity, message, hint }) => (
        <p class={severity}>
          <strong>{message}</strong> {hint}
        </p>
      ))}
    </div>
  );
}

/** Stands in for a form that could not write the mod back without losing some of its text. */
export function MendFirst({ children }: { children: ComponentChildren }): VNode {
  const { findings, showText } = useBench();
  const errors = findings.filter(isError);
  return (
    <div class="problem stack">
      <p>{children}</p>
      <Notes findings={errors.slice(0, 1)} />
      <div class="row">
        <Button onClick={() => showText(errors[0])}>Mend it in the text</Button>
      </div>
    </div>
  );
}

/** The lines that the mod has for one entry, which is how a form teaches the YAML. */
export function ModSays({ section, id }: { section: string; id: string }): VNode | null {
  const bench = useBench();
  const stretch = draftOf(bench).stretchOf(section, id);
  if (!stretch) return null;
  const { file, start, end } = stretch;
  const lines = bench.mod.files[file]!.slice(start, end).trimEnd().split("\n");
  return (
    <section class="ws-says" aria-label="What the mod says">
      <div class="ws-head">
        <h4 class="eyebrow">What the mod says</h4>
        <Button
          look="quiet"
          icon="workshop"
          aria-label="Edit these lines as text"
          onClick={() => bench.showText({ file, start, end: start })}
        >
          Edit
        </Button>
      </div>
      <pre>
        {lines.map((line) => (
          <span
            style={{ "--indent": line.search(/\S|$/) - lines[0]!.search(/\S/) }}
          >{`${line.trimStart()}\n`}</span>
        ))}
      </pre>
    </section>
  );
}

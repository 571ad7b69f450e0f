import type { ComponentChildren, VNode } from "preact";
import { ContentError, type Diagnostic } from "../../index.ts";

interface DiagnosticsProps {
  readonly diagnostics: readonly Diagnostic[];
  /** Makes each place a button. */
  readonly onPick?: ((diagnostic: Diagnostic) => void) | undefined;
}

export function Diagnostics({ diagnostics, onPick }: DiagnosticsProps): VNode {
  return (
    <ul class="diagnostics stack" aria-label="Faults">
      {diagnostics.map((diagnostic) => {
        const { severity, file, line, column, excerpt, underline, message, hint } = diagnostic;
        const place = `${file}:${line}:${column}`;
        return (
          <li class={`problem ${severity}`}>
            {onPick ? (
              <button type="button" class="place" onClick={() => onPick(diagnostic)}>
                {place}
              </button>
            ) : (
              <p class="place">{place}</p>
            )}
            {excerpt && (
              <pre>
                {excerpt.slice(0, underline.start).trimStart()}
                <mark>{excerpt.slice(underline.start, underline.end)}</mark>
                {excerpt.slice(underline.end)}
              </pre>
            )}
            <p>
              <strong>{message}</strong> {hint}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

/** Whatever was thrown, or nothing if nothing was. `children` are ways out. */
export function Problem({ error, children }: { error: unknown; children?: ComponentChildren }): VNode | null {
  if (!error) return null;
  return (
    <div class="stack" role="alert">
      {error instanceof ContentError ? (
        <Diagnostics diagnostics={error.diagnostics} />
      ) : (
        <p class="problem">{(error as Error).message ?? error}</p>
      )}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";
import type { Diagnostic } from "../../index.ts";
import type { Fault } from "../library/attempt.ts";

/** The first of many faults are enough to go on with. */
const MOST_LISTED = 20;

interface DiagnosticsProps<Found> {
  readonly diagnostics: readonly Found[];
  /** Makes each place a button. */
  readonly onPick?: ((diagnostic: Found) => void) | undefined;
}

export function Diagnostics<Found extends Diagnostic>({
  diagnostics,
  onPick,
}: DiagnosticsProps<Found>): VNode {
  return (
    <ul class="diagnostics stack" aria-label="Faults">
      {diagnostics.slice(0, MOST_LISTED).map((diagnostic) => {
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
      {diagnostics.length > MOST_LISTED && <li class="soft">And {diagnostics.length - MOST_LISTED} more.</li>}
    </ul>
  );
}

/** An error, a `Fault` or a message, or nothing if there is none. `children` are ways out. */
export function Problem({ error, children }: { error: unknown; children?: ComponentChildren }): VNode | null {
  if (!error) return null;
  const { message = error as string, diagnostics } = error as Partial<Fault>;
  return (
    <div class="stack" role="alert">
      {diagnostics ? <Diagnostics diagnostics={diagnostics} /> : <p class="problem">{message}</p>}
      {children && <div class="row">{children}</div>}
    </div>
  );
}

import type { VNode } from "preact";
import { Refusal } from "./refusal.tsx";

/** Stands in for a screen that is on its way, or says why it is not. */
export function Waiting({ error }: { error?: unknown }): VNode {
  return (
    <div class="page">
      {error ? (
        <Refusal error={error} />
      ) : (
        <p class="soft" role="status">
          Opening the box…
        </p>
      )}
    </div>
  );
}

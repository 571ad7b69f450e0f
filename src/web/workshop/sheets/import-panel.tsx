import type { VNode } from "preact";
import { capitalised } from "../../../authoring.ts";
import { useBench } from "../bench.ts";
import { cardKinds } from "../outline.ts";
import { Exporting } from "./exporting.tsx";
import { Importing } from "./importing.tsx";

export function ImportPanel(): VNode {
  const kinds = cardKinds(useBench().base.outline);
  if (kinds.length === 0) return <p class="ws-empty">This game has no kinds of card to import or export.</p>;
  const options = kinds.map(({ id, name }) => [id, capitalised(name)] as const);
  return (
    <div class="ws-halves">
      <Importing kinds={options} />
      <Exporting kinds={options} />
    </div>
  );
}

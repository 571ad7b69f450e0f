import type { VNode } from "preact";
import { Problem } from "../../components/diagnostics.tsx";
import { useBench } from "../bench.ts";
import { isError } from "../findings.ts";
import { useAnswer } from "../use-answer.ts";

/** A card as it would be printed. While the mod has faults, the last sound picture stays, dimmed. */
export function Preview({ id }: { id: string }): VNode {
  const { checker, mod, findings } = useBench();
  const { value: picture, isFresh, error } = useAnswer(() => checker.picture(mod.files, id), [mod.files]);
  const isHeldUp = !isFresh && findings.some(isError);
  return (
    <section class={`ws-preview ${isHeldUp ? "is-stale" : ""}`} aria-label="Preview">
      {picture ? (
        // As an image, nothing in it can run or load.
        picture.faces.map((face) => (
          <img src={`data:image/svg+xml,${encodeURIComponent(face)}`} alt="The printed card" />
        ))
      ) : (
        <div class="ws-blank" />
      )}
      <div class="stack" role="group" aria-label="In words" tabIndex={picture?.text ? 0 : undefined}>
        <Problem error={error} />
        {isHeldUp && <p class="soft">The preview waits until the mod has no faults.</p>}
        {picture?.text && (
          <div>
            <h4 class="eyebrow">Rules text</h4>
            <p class="ws-rules">{picture.text}</p>
          </div>
        )}
      </div>
    </section>
  );
}

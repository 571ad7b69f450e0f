import type { VNode } from "preact";
import { isMap, spaced, textOf, valueAt } from "../../../authoring.ts";
import { Button } from "../../components/button.tsx";
import { titled } from "../../components/titled.ts";
import { draftOf, useBench } from "../bench.ts";
import { Browser } from "../browser.tsx";
import { findingsUnder, isError } from "../findings.ts";
import { MendFirst, ModSays, Notes } from "../notes.tsx";
import { useRemembered } from "../use-remembered.ts";
import { Criteria } from "./criteria.tsx";

export function ListsPanel({ onShowMods }: { onShowMods: () => void }): VNode {
  const bench = useBench();
  const [picked, setPicked] = useRemembered<string>(`${bench.gameId}/list`, "");
  const draft = draftOf(bench);
  const items = draft.ids("priorities").map((id) => {
    const list = draft.entry("priorities", id) ?? valueAt(draft.base, ["priorities", id]);
    const among = textOf(valueAt(list, ["among"]));
    return {
      id,
      name: textOf(valueAt(list, ["name"])) || titled(id),
      group: among ? `Picks: ${spaced(among)}` : "Picks: any choice",
      status: draft.status("priorities", id),
      isFaulty: findingsUnder(bench.findings, ["priorities", id]).some(isError),
    };
  });
  const shown = items.find(({ id }) => id === picked) ?? items[0];
  if (!shown)
    return (
      <div class="ws-empty stack">
        <p>This game has no priority lists. Any that the mod’s text declares appear here.</p>
        <div class="row">
          <Button onClick={onShowMods}>Start from an example</Button>
        </div>
      </div>
    );

  const { id, name, status } = shown;
  const list = draft.entry("priorities", id);
  const next = items.find((item) => item.id === textOf(valueAt(list, ["then"])));
  const own = valueAt(draft.base, ["priorities", id]);
  const ofWholeList = findingsUnder(bench.findings, ["priorities", id]).filter(
    ({ path }) => typeof path[3] !== "number",
  );
  return (
    <Browser noun="Lists" items={items} picked={picked} shown={id} onPick={setPicked}>
      <div class="ws-split">
        <div class="stack">
          <div class="ws-head">
            <h3>{name}</h3>
            {own !== undefined && status !== "unchanged" && (
              <Button
                look="quiet"
                icon="back"
                onClick={() => bench.edit(() => draft.withEntry("priorities", id, own))}
              >
                Restore
              </Button>
            )}
          </div>
          {!draft.applies("priorities", id) ? (
            <MendFirst>Some of the mod’s edits to this list do not fit it.</MendFirst>
          ) : !isMap(list) ? (
            <p class="soft">The mod removes this list.</p>
          ) : (
            <>
              <p class="soft">From the top, each criterion keeps the best of what is left.</p>
              <Notes findings={ofWholeList} />
              <Criteria key={id} id={id} list={list} />
              <p class="soft">
                A tie that is left goes to{next ? ": " : " "}
                {next ? (
                  <button type="button" class="ws-link" onClick={() => setPicked(next.id)}>
                    {next.name}
                  </button>
                ) : (
                  "the first candidate."
                )}
              </p>
            </>
          )}
        </div>
        <ModSays section="priorities" id={id} />
      </div>
    </Browser>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isMap, makeId, spaced, textOf, valueAt, type WrittenMap } from "../../../authoring.ts";
import { Button } from "../../components/button.tsx";
import { titled } from "../../components/titled.ts";
import { draftOf, useBench } from "../bench.ts";
import { Browser } from "../browser.tsx";
import { isError } from "../findings.ts";
import { MendFirst, ModSays } from "../notes.tsx";
import { cardKinds } from "../outline.ts";
import { useAnswer } from "../use-answer.ts";
import { useRemembered } from "../use-remembered.ts";
import { CardEditor } from "./card-editor.tsx";
import { DeckCounts, withDeckCounts } from "./deck-counts.tsx";
import { NewCardSheet } from "./new-card-sheet.tsx";
import { Preview } from "./preview.tsx";

const SECTIONS = ["cards", "spots"];

export function CardsPanel(): VNode {
  const bench = useBench();
  const { checker, mod, base, findings, edit } = bench;
  const [picked, setPicked] = useRemembered<string>(`${bench.gameId}/card`, "");
  const [model, setModel] = useState<WrittenMap>();
  const outline = useAnswer(() => checker.outline(mod.files), [mod.files]).value ?? base.outline;
  const draft = draftOf(bench);
  const faulty = new Set(findings.filter(isError).map(({ path }) => `${path[0]} ${path[1]}`));
  const items = SECTIONS.flatMap((section) =>
    draft.ids(section).map((id) => {
      const card = draft.entry(section, id) ?? valueAt(draft.base, [section, id]);
      const kind = textOf(valueAt(card, ["kind"])) || (section === "spots" ? "spot" : "");
      const name = textOf(valueAt(card, ["name"])) || id;
      const [status, isFaulty] = [draft.status(section, id), faulty.has(`${section} ${id}`)];
      return { section, id, card, kind, name, group: titled(kind), status, isFaulty };
    }),
  );
  const kinds = cardKinds(outline)
    .map((kind) => ({ ...kind, count: items.filter((item) => item.kind === kind.id).length }))
    .sort((a, b) => b.count - a.count);
  if (kinds.length === 0)
    return (
      <p class="ws-empty">
        This game has no kinds of card. Declare one in the text, and it gets a form here.
      </p>
    );

  const create = (card: WrittenMap): void => {
    const stem = makeId(textOf(card["name"])) || "card";
    let id = stem;
    for (let i = 2; items.some((item) => item.id === id); i++) id = `${stem}_${i}`;
    const { kind, ...rest } = card;
    edit(() => (kind === "spot" ? draft.withEntry("spots", id, rest) : draft.withEntry("cards", id, card)));
    setPicked(id);
  };
  const shown =
    items.find(({ id }) => id === picked) ??
    items.findLast(({ status }) => status !== "unchanged") ??
    items.find(({ kind }) => kind === kinds[0]?.id);
  const detail = ({ section, id, card, kind, name, status }: (typeof items)[number]): VNode => {
    const original = valueAt(draft.base, [section, id]);
    const peers = items.filter((item) => item.kind === kind && item.id !== id);
    const remove = (): void => {
      edit(() => withDeckCounts(draftOf(bench, draft.withEntry(section, id, undefined)), id, {}));
      setPicked(status === "added" ? "" : id);
    };
    const restore = (): void => {
      edit(() => {
        const restored = draftOf(bench, draft.withEntry(section, id, original));
        return status === "removed" ? withDeckCounts(restored, id, draft.base) : restored.files;
      });
      setPicked(id);
    };
    return (
      <div class="ws-split">
        <div class="stack">
          <div class="ws-head">
            <h3>
              {name} <span class="soft">{spaced(kind)}</span>
            </h3>
            <div class="row">
              {original !== undefined && status !== "unchanged" && (
                <Button look="quiet" icon="back" onClick={restore}>
                  Restore
                </Button>
              )}
              {status !== "removed" && isMap(card) && (
                <>
                  <Button look="quiet" icon="copy" onClick={() => setModel({ kind, ...card })}>
                    Copy
                  </Button>
                  <Button look="quiet" icon="trash" onClick={remove}>
                    Remove
                  </Button>
                </>
              )}
            </div>
          </div>
          {status === "removed" ? (
            <p class="soft">The mod takes this card out of the game.</p>
          ) : !draft.applies(section, id) || !isMap(card) ? (
            <MendFirst>Some of what the mod says of this card does not fit it.</MendFirst>
          ) : (
            <>
              <CardEditor
                key={`${id} ${outline.kinds.length}`}
                root={[section, id]}
                kind={kind}
                card={card}
                peers={peers.map((peer) => peer.card)}
                outline={outline}
                onEdit={() => picked === "" && setPicked(id)}
              />
              <DeckCounts key={`decks ${id}`} card={id} peers={peers.map((peer) => peer.id)} />
            </>
          )}
        </div>
        <div class="ws-side stack">
          {status !== "removed" && <Preview key={id} id={id} />}
          <ModSays section={section} id={id} />
        </div>
      </div>
    );
  };
  const action = (
    <Button icon="plus" onClick={() => setModel({ kind: shown?.kind ?? kinds[0]!.id })}>
      New card
    </Button>
  );
  return (
    <>
      <Browser
        noun="Cards"
        items={items}
        picked={picked}
        shown={shown?.id}
        onPick={setPicked}
        action={action}
      >
        {shown && detail(shown)}
      </Browser>
      {model && (
        <NewCardSheet model={model} kinds={kinds} onCreate={create} onClose={() => setModel(undefined)} />
      )}
    </>
  );
}

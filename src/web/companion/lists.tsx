import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListView } from "../../index.ts";
import { Button } from "../components/button.tsx";
import { Sheet } from "../components/sheet.tsx";

interface ListsProps {
  readonly lists: readonly ListView[];
  readonly onTie: (list: ListView) => void;
}

/** Past this many lists on one step, only the first starts open. */
const MOST_OPEN = 2;

export function Lists({ lists, onTie, isFolded }: ListsProps & { isFolded?: boolean }): VNode {
  return (
    <>
      {lists.map((list, i) => (
        <div key={list.id} class="ranking">
          <details class="fold" open={!isFolded && (i === 0 || lists.length <= MOST_OPEN)}>
            <summary>{list.name}</summary>
            <ol class="criteria">
              {list.criteria.map((criterion) => (
                <li>{criterion}</li>
              ))}
            </ol>
          </details>
          <Button
            look="quiet"
            class="tie"
            icon="scales"
            aria-label={`Tie? ${list.name}`}
            onClick={() => onTie(list)}
          >
            Tie?
          </Button>
        </div>
      ))}
    </>
  );
}

export function ListsSheet({ lists, onTie, onClose }: ListsProps & { onClose: () => void }): VNode {
  const [search, setSearch] = useState("");
  const words = search.toLowerCase().split(" ");
  const found = lists.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
  return (
    <Sheet title="Priority lists" onClose={onClose}>
      <input
        type="search"
        aria-label="Find a list"
        placeholder="Find a list"
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <div class="shelved stack">
        <Lists lists={found} onTie={onTie} isFolded={found.length > MOST_OPEN} />
        {found.length === 0 && <p role="status">There is no such list.</p>}
      </div>
    </Sheet>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../components/classes.ts";
import { seatColour, Words } from "./marks.tsx";
import type { Sight } from "./scene.ts";

/** Earlier lines are drawn only when asked for, so that a long game stays quick. */
const PAGE = 60;

export function Log({ sight, onWhy }: { sight: Sight; onWhy: (line: number) => void }): VNode {
  const { log, newsFrom, view } = sight;
  const [pages, setPages] = useState(1);
  const box = useRef<HTMLDivElement>(null);
  const first = Math.max(0, Math.min(newsFrom, log.length - pages * PAGE), log.length - (pages + 3) * PAGE);
  // A reversed column starts at its foot, and stays there as lines arrive.
  useLayoutEffect(() => box.current!.scrollTo(0, 0), [log.length]);
  return (
    <div ref={box} class="log" role="group" aria-label="Lines of the log" tabIndex={0}>
      <div>
        {first > 0 && (
          <button type="button" onClick={() => setPages(pages + 4)}>
            Show earlier lines
          </button>
        )}
        {log.length === 0 && <p class="soft">Nothing has happened yet.</p>}
        <ol>
          {log.slice(first).map(({ text, hasReasons }, i) => {
            const actor = view.players.findIndex(({ name }) => text.startsWith(`${name}:`));
            const subject =
              actor >= 0 ? actor : view.players.findIndex(({ name }) => text.startsWith(`${name} `));
            return (
              <li
                key={first + i}
                class={classes(actor >= 0 && "move", first + i >= newsFrom && "news")}
                data-colour={subject >= 0 ? seatColour(subject) : undefined}
              >
                <span>
                  <Words text={text} />
                </span>
                {hasReasons && (
                  <button type="button" aria-label={`Why? ${text}`} onClick={() => onWhy(first + i)}>
                    Why?
                  </button>
                )}
              </li>
            );
          })}
        </ol>
      </div>
    </div>
  );
}

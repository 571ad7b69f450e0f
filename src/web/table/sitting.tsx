import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { capitalised } from "../../authoring.ts";
import type { Reason } from "../../index.ts";
import { Button } from "../components/button.tsx";
import { Sheet } from "../components/sheet.tsx";
import { arrange } from "./arrange.ts";
import { Board } from "./board.tsx";
import { bringOffersIntoView } from "./bring-offers-into-view.ts";
import { Place } from "./card.tsx";
import { Choices, moveAmongChoices, unlitFirst } from "./choices.tsx";
import type { Dealer } from "./dealer.ts";
import { FeltContext, indexResources, type Felt } from "./felt-context.ts";
import { Log } from "./log.tsx";
import { Pawn, Words } from "./marks.tsx";
import { groupOffers } from "./offers.ts";
import { Purse, RivalsInBrief } from "./player.tsx";
import type { Scene, Sight } from "./scene.ts";
import { useFocusOn } from "./use-focus-on.ts";
import { Why } from "./why.tsx";

/** A screen reader is told this many of the latest lines; the log has the rest. */
const MOST_LINES_READ = 12;

interface SittingProps {
  readonly scene: Scene;
  readonly sight: Sight;
  readonly dealer: Dealer;
  /** The rules fail on the move of the bot that is waited for. */
  readonly isStuck: boolean;
  readonly onLeave: () => void;
  /** Buttons for the match as a whole. */
  readonly children: ComponentChildren;
}

/** One person's table, with their choices and log beside it. */
export function Sitting({ scene, sight, dealer, isStuck, onLeave, children }: SittingProps): VNode {
  const { view, pending, log, newsFrom } = sight;
  const [closeUp, setCloseUp] = useState<{ title: string; ids: readonly string[] }>();
  const [why, setWhy] = useState<readonly Reason[]>();
  const [showsLog, setShowsLog] = useState(false);
  const choose = (id: string): void => {
    setCloseUp(undefined);
    void dealer.ask((host) => host.choose(id, scene.position));
  };
  const felt = useMemo((): Felt => {
    const [arrangement, offers] = [arrange(view), groupOffers(pending, view)];
    const browse = (title: string, ids: readonly string[]): void => setCloseUp({ title, ids });
    const pick = (id: string): void => {
      const [first, second] = offers.get(id) ?? [];
      if (first && !second) choose(first.id);
      else browse(arrangement.things.get(id)?.name ?? first!.about!.name, [id]);
    };
    return { ...arrangement, ...indexResources(view), view, offers, pick, browse };
  }, [sight]);
  // Storing a position draws this again, which the board and the log need not follow.
  const board = useMemo(() => <Board seats={scene.seats} />, [felt]);
  const prompt = useFocusOn<HTMLHeadingElement>(pending ?? view.result);
  useLayoutEffect(() => scrollTo(0, 0), []);
  useLayoutEffect(() => {
    // By then a close-up that was open no longer covers the table.
    const frame = requestAnimationFrame(bringOffersIntoView);
    return () => cancelAnimationFrame(frame);
  }, [pending]);
  const explain = async (line: number): Promise<void> => setWhy(await dealer.host.why(view.player, line));
  const lines = useMemo(() => <Log sight={sight} onWhy={explain} />, [felt]);
  const waiting = `${scene.nextName} ${isStuck ? "cannot move, for a fault in the rules." : "is thinking…"}`;
  const heading = pending?.prompt ?? (view.result ? log.at(-1)!.text : waiting);
  const news = log.slice(newsFrom);
  const closeChoices = closeUp?.ids.length === 1 ? felt.offers.get(closeUp.ids[0]!) : undefined;
  return (
    <FeltContext.Provider value={felt}>
      <div class="side">
        <section class="turn" aria-label="Your turn" onKeyDown={moveAmongChoices}>
          <h2 ref={prompt} class="prompt" tabIndex={-1}>
            {view.turn !== null && <Pawn seat={view.turn} />}
            <span>
              <Words text={heading} />
            </span>
          </h2>
          {!view.result && <Purse seat={view.player} />}
          {pending && (
            <Choices key={scene.position} choices={unlitFirst(pending.choices, felt)} onChoose={choose} />
          )}
          {view.result && <Standings sight={sight} onLeave={onLeave} />}
          {!view.result && <RivalsInBrief />}
          <div class="tools">
            <Button look="quiet" icon="log" class="narrow-only" onClick={() => setShowsLog(true)}>
              Log {news.length > 0 && <span class="count">{news.length} new</span>}
            </Button>
            {children}
          </div>
        </section>
        <section class="chronicle" aria-labelledby="log-title">
          <h2 id="log-title" class="eyebrow">
            Log
          </h2>
          {lines}
        </section>
        <p class="unseen" role="status">
          {!scene.isBotNext &&
            [...news.slice(-MOST_LINES_READ).map(({ text }) => text), pending?.prompt].join(" ")}
        </p>
      </div>
      {board}
      {showsLog && (
        <Sheet title="Log" onClose={() => setShowsLog(false)}>
          {lines}
        </Sheet>
      )}
      {why && (
        <Sheet title="Why?" onClose={() => setWhy(undefined)}>
          <Why reasons={why} />
        </Sheet>
      )}
      {closeUp && (
        <Sheet title={capitalised(closeUp.title)} onClose={() => setCloseUp(undefined)}>
          {closeChoices && <Choices choices={closeChoices} onChoose={choose} />}
          <FeltContext.Provider value={{ ...felt, isCloseUp: true }}>
            <div class="cards close-up">
              {closeUp.ids.map((id) => felt.things.has(id) && <Place key={id} card={felt.things.get(id)!} />)}
            </div>
          </FeltContext.Provider>
        </Sheet>
      )}
    </FeltContext.Provider>
  );
}

function Standings({ sight: { view }, onLeave }: { sight: Sight; onLeave: () => void }): VNode {
  const { winners, scores } = view.result!;
  return (
    <div class="stack standings">
      <ol aria-label="Standings">
        {view.players
          .map(({ name }, seat) => ({ name, seat, wins: winners.includes(seat), score: scores[seat]! }))
          .sort((a, b) => +b.wins - +a.wins || b.score - a.score)
          .map(({ name, seat, wins, score }) => (
            <li>
              <Pawn seat={seat} />
              <span>
                {name} {wins && <strong>wins</strong>}
              </span>
              <b>{score}</b>
            </li>
          ))}
      </ol>
      <Button look="primary" onClick={onLeave}>
        Play again
      </Button>
    </div>
  );
}

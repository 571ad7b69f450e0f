import type { VNode } from "preact";
import type { Companion, Counter, FieldValue, PileCard } from "../../index.ts";
import { titled } from "../components/titled.ts";
import { Needle } from "./compass.tsx";
import { FieldInput } from "./field-input.tsx";

interface SummaryProps {
  readonly title: string;
  readonly counters: readonly Counter[];
  /** Between turns there is room for all; during one, only for a compass. */
  readonly isFull: boolean;
  readonly onOpen: () => void;
}

/** The automa at a glance. */
export function Summary({ title, counters, isFull, onOpen }: SummaryProps): VNode {
  const compass = counters.find((counter) => memberOf(counter)?.degrees !== undefined);
  const tiles = counters.filter((counter) => counter !== compass && (counter.value || counter.value === 0));
  return (
    <button type="button" class="summary" onClick={onOpen}>
      <span class="eyebrow">{title}</span>
      {compass && (
        <span class="bearing">
          <Needle degrees={memberOf(compass)!.degrees} />
          <span class="unseen">{`${compass.name}: ${wordsOf(compass)}`}</span>
        </span>
      )}
      {isFull && tiles.length > 0 && (
        <span class="tiles">
          {tiles.map((counter) => (
            <span>
              {counter.name} <strong>{wordsOf(counter)}</strong>{" "}
            </span>
          ))}
        </span>
      )}
    </button>
  );
}

function memberOf({ members, value }: Counter): Counter["members"][number] | undefined {
  return members.find(({ id }) => id === value);
}

function wordsOf(counter: Counter): string {
  const { type, value } = counter;
  return type === "flag" ? (value ? "Yes" : "No") : (memberOf(counter)?.label ?? `${value ?? "None"}`);
}

interface AutomaSheetProps {
  readonly companion: Companion;
  readonly onCorrect: (field: string, value: FieldValue) => void;
}

export function AutomaSheet({ companion, onCorrect }: AutomaSheetProps): VNode {
  const { counters, piles, state, game, name } = companion;
  const others = state.details.filter(({ id }) => !counters.some((counter) => counter.id === id));
  return (
    <>
      <p class="soft">{game.automas.find((automa) => automa.name === name)?.description}</p>
      {counters.length + piles.length === 0 && <p>All that it has lies on your table.</p>}
      {counters.length > 0 && <h3 class="eyebrow">Counters, yours to correct</h3>}
      <div class="counters">
        {counters.map((counter) =>
          counter.canCorrect ? (
            <FieldInput
              field={counter}
              label={counter.name}
              value={counter.value}
              onChange={(value) => onCorrect(counter.id, value)}
            />
          ) : (
            <Reading name={counter.name} words={wordsOf(counter)} />
          ),
        )}
        {others.map((detail) => (
          <Reading name={titled(detail.name)} words={detail.words} />
        ))}
      </div>
      {piles.length > 0 && <h3 class="eyebrow">Cards</h3>}
      {piles.map(({ name: pile, count, cards }) =>
        cards.length === 0 ? (
          <p class="pile fold">
            {pile} <span class={count ? "tally backs" : "tally"}>{count}</span>
          </p>
        ) : (
          <details class="fold" open={count === 1}>
            <summary class="pile">
              {pile} <span class="tally">{count}</span>
            </summary>
            {cards.map((card) => (
              <Card card={card} />
            ))}
          </details>
        ),
      )}
    </>
  );
}

function Reading({ name, words }: { name: string; words: string }): VNode {
  return (
    <p class="switch">
      <strong>{name}</strong> {words}
    </p>
  );
}

function Card({ card: { name, text, facts, sections } }: { card: PileCard }): VNode {
  return (
    <article class="face">
      <h4>{name}</h4>
      <p class="soft">{facts.join(" · ")}</p>
      <p>{text}</p>
      {sections.map((section) => (
        <>
          <p class="eyebrow">{section.name}</p>
          <ol>
            {section.lines.map((line) => (
              <li>{line}</li>
            ))}
          </ol>
        </>
      ))}
    </article>
  );
}

import type { VNode } from "preact";
import type { Companion, Counter, FieldValue, PileCard } from "../../index.ts";
import { titled } from "../components/titled.ts";
import { Needle } from "./compass.tsx";
import { FieldInput } from "./field-input.tsx";

interface SummaryProps {
  readonly title: string;
  readonly counters: readonly Counter[];
  readonly onOpen: () => void;
}

/** The automa at a glance: the counters that are not at nothing. */
export function Summary({ title, counters, onOpen }: SummaryProps): VNode {
  return (
    <button type="button" class="summary" onClick={onOpen}>
      <span class="eyebrow">{title}</span>
      {counters
        .filter(({ value }) => value)
        .map((counter) => {
          const degrees = memberOf(counter)?.degrees;
          return (
            <span class="chip">
              {degrees !== undefined && <Needle degrees={degrees} />} {counter.name}{" "}
              {counter.type !== "flag" && (
                <strong class={degrees === undefined ? "" : "unseen"}>{wordsOf(counter)}</strong>
              )}
            </span>
          );
        })}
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
      {counters.length > 0 && <h3 class="eyebrow">Counters: correct any that is out of step</h3>}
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

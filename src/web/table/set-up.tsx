import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, FileButton } from "../components/button.tsx";
import { Form } from "../components/form.tsx";
import { Pawn } from "./marks.tsx";
import type { Lid, Seating } from "./scene.ts";
import { seatKinds } from "./seat-names.ts";

interface SetUpProps {
  /** Undefined while the rules have faults; a save brings its own. */
  readonly lid: Lid | undefined;
  readonly last: Seating | undefined;
  readonly onStart: (seating: Seating) => void;
  readonly onLoad: (file: File) => void;
}

interface Chair {
  readonly seat?: string | undefined;
  readonly deck?: string | undefined;
}

export function SetUp({ lid, last, onStart, onLoad }: SetUpProps): VNode {
  const [wanted, setWanted] = useState<readonly Chair[]>(
    last?.seats.map((seat, i) => ({ seat, deck: last.decks?.[i] })) ?? [{}, {}],
  );
  const [seed, setSeed] = useState("");
  const load = (
    <FileButton accept=".json,application/json" onFile={onLoad}>
      Load a save
    </FileButton>
  );
  if (!lid) return <div class="row">{load}</div>;

  // The mods can change under this screen, so what was picked is fitted to the game as it now is.
  const { players, decks, description } = lid;
  const kinds = seatKinds(lid);
  const count = Math.min(players.max, Math.max(players.min, wanted.length));
  const chairs = Array.from({ length: count }, (_, i) => ({
    kind: kinds.find(({ seat }) => seat === wanted[i]?.seat) ?? kinds[Math.min(i, 1)]!,
    deck: decks.find(({ id }) => id === wanted[i]?.deck) ?? decks[i % decks.length],
  }));
  const picked = chairs.map(({ kind, deck }): Chair => ({ seat: kind.seat, deck: deck?.id }));
  const change = (i: number, part: Chair): void => setWanted(picked.with(i, { ...picked[i], ...part }));
  const start = (): void =>
    onStart({
      seats: chairs.map(({ kind }) => kind.seat),
      decks: decks.length > 0 ? chairs.map(({ deck }) => deck!.id) : undefined,
      seed: seed.trim() ? Number(seed) : undefined,
    });
  return (
    <Form class="stack" onSubmit={start}>
      <h2>New game</h2>
      {description && <p>{description}</p>}
      <ol class="chairs stack">
        {chairs.map(({ kind, deck }, i) => (
          <li class="panel">
            <Pawn seat={i} />
            <div class="stack">
              <label>
                <span class="eyebrow">Seat {i + 1}</span>
                <select
                  value={kind.seat}
                  onChange={(event) => change(i, { seat: event.currentTarget.value })}
                >
                  {kinds.map(({ seat, name }) => (
                    <option value={seat}>{name}</option>
                  ))}
                </select>
              </label>
              {kind.description && <p class="soft">{kind.description}</p>}
              {deck && (
                <label>
                  <span class="eyebrow">Deck {i + 1}</span>
                  <select
                    value={deck.id}
                    onChange={(event) => change(i, { deck: event.currentTarget.value })}
                  >
                    {decks.map(({ id, name }) => (
                      <option value={id}>{name}</option>
                    ))}
                  </select>
                </label>
              )}
              {deck?.description && <p class="soft">{deck.description}</p>}
            </div>
            {count > players.min && (
              <Button
                look="quiet"
                icon="close"
                aria-label={`Remove seat ${i + 1}`}
                onClick={() => setWanted(picked.toSpliced(i, 1))}
              />
            )}
          </li>
        ))}
      </ol>
      <div class="row spread">
        {count < players.max && (
          <Button icon="plus" onClick={() => setWanted([...picked, {}])}>
            Add a seat
          </Button>
        )}
        <label class="row">
          Seed
          <input
            value={seed}
            size={10}
            inputMode="numeric"
            pattern="\s*(-?\d{1,15})?\s*"
            title="A whole number of up to 15 digits. The same seed gives the same shuffles."
            placeholder="random"
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
      </div>
      <div class="row launch">
        <Button look="primary" type="submit" class="start">
          Start the game
        </Button>
        {load}
      </div>
    </Form>
  );
}

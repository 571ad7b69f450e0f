import type { VNode } from "preact";
import type { Choice } from "../../index.ts";
import type { Felt } from "./felt-context.ts";
import { Pawn, Token, Words } from "./marks.tsx";

/** A longer list may need scrolling. */
const SHORT_LIST = 6;

interface ChoicesProps {
  readonly choices: readonly Choice[];
  readonly onChoose: (id: string) => void;
}

/** Every choice as a button. Arrow keys move among them, and a digit picks one of the first nine. */
export function Choices({ choices, onChoose }: ChoicesProps): VNode {
  return (
    <ol class="choices" aria-label="Choices">
      {choices.map(({ id, label, about }) => (
        <li key={id}>
          <button
            type="button"
            data-choice={id}
            onClick={() => onChoose(id)}
            onPointerEnter={() => pointAt(about?.id)}
            onPointerLeave={() => pointAt(undefined)}
            onFocus={() => pointAt(about?.id)}
            onBlur={() => pointAt(undefined)}
          >
            {about?.role === "player" && <Pawn seat={about.seat} />}
            {(about?.role === "resource" || about?.role === "value") && !/^\d/.test(label) && (
              <Token of={about} />
            )}
            <span>
              <Words text={label} />
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** A long list begins with the choices that cannot be made on the table itself. */
export function unlitFirst(choices: readonly Choice[], { things }: Felt): readonly Choice[] {
  const isLit = ({ about }: Choice): number => +(about !== undefined && things.has(about.id));
  return choices.length > SHORT_LIST ? choices.toSorted((a, b) => isLit(a) - isLit(b)) : choices;
}

/** For a box that holds a list of choices. */
export function moveAmongChoices(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(".choices button")];
  const at = buttons.indexOf(event.target as HTMLElement);
  const step = { ArrowDown: at + 1, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
  if (step !== undefined) buttons.at(step % buttons.length)?.focus();
  else if (/^[1-9]$/.test(event.key) && !event.repeat) buttons[Number(event.key) - 1]?.click();
  else return;
  event.preventDefault();
}

/** Marks the thing on the table directly, which spares drawing the table again at each move of the mouse. */
function pointAt(id: string | undefined): void {
  for (const offer of document.querySelectorAll<HTMLElement>(".offer"))
    offer.toggleAttribute("data-pointed", offer.dataset["about"] === id);
}

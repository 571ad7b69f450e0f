import type { VNode } from "preact";
import type { Answer } from "../../index.ts";

export function isCompass(answers: readonly Answer[]): boolean {
  return answers.length > 0 && answers.every(({ degrees }) => degrees !== undefined);
}

/** A dial, with a needle if it points anywhere. */
export function Needle({ degrees }: Pick<Answer, "degrees">): VNode {
  return (
    <svg class="needle" viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="11" />
      {degrees !== undefined && (
        <g transform={`rotate(${degrees})`}>
          <path class="tail" d="M0 9 3.2 0h-6.4z" />
          <path class="point" d="M0-10 3.2 0h-6.4z" />
        </g>
      )}
    </svg>
  );
}

interface CompassProps {
  readonly directions: readonly Answer[];
  readonly value?: unknown;
  readonly onPick: (id: string) => void;
}

/** A button for each direction, where it lies on the map. */
export function Compass({ directions, value, onPick }: CompassProps): VNode {
  return (
    <div class="compass">
      <Needle degrees={directions.find(({ id }) => id === value)?.degrees} />
      {directions.map(({ id, label, degrees }) => (
        <button
          type="button"
          class="button"
          style={{ "--turn": `${degrees}deg` }}
          aria-label={label}
          aria-pressed={value === undefined ? undefined : id === value}
          onClick={() => onPick(id)}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 20V4M6 10l6-6 6 6" />
          </svg>
        </button>
      ))}
    </div>
  );
}

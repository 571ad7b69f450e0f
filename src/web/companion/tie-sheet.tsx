import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type {
  Companion,
  FieldValue,
  FieldView,
  ListView,
  TieBreak,
  TieQuestion,
  TieState,
} from "../../index.ts";
import { Button } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { Form } from "../components/form.tsx";
import { Sheet } from "../components/sheet.tsx";
import { FieldInput } from "./field-input.tsx";

const COUNTS = Array.from({ length: 12 }, (_, i) => i + 2);

const letterOf = (candidate: number): string => String.fromCodePoint(65 + candidate);
const lettersOf = (candidates: readonly number[]): string => candidates.map(letterOf).join(", ");

export function TieSheet({
  companion,
  list,
  onClose,
}: {
  companion: Companion;
  list: ListView;
  onClose: () => void;
}): VNode {
  const [{ tie, state, turn }, setProgress] = useState<{ tie?: TieBreak; state?: TieState; turn: number }>({
    turn: 0,
  });
  const [error, setError] = useState<unknown>();
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => body.current!.focus(), [turn]);
  const advance = (make: () => TieBreak | undefined): void => {
    try {
      const next = make();
      setProgress({ ...(next && { tie: next, state: next.state }), turn: turn + 1 });
      setError(undefined);
    } catch (failure) {
      setError(failure);
    }
  };
  return (
    <Sheet title={list.name} onClose={onClose}>
      <div
        key={turn}
        ref={body}
        class="tie-break stack"
        tabIndex={-1}
        role="group"
        aria-labelledby="tie-title"
      >
        {!tie || !state ? (
          <>
            <h3 id="tie-title">How many are in the running?</h3>
            <p class="soft">Call them A, B, C and so on, as they lie from left to right.</p>
            <div class="keys">
              {COUNTS.map((count) => (
                <Button class="answer" onClick={() => advance(() => companion.breakTie(list.id, count))}>
                  {count}
                </Button>
              ))}
            </div>
          </>
        ) : (
          <>
            <ol class="trace">
              {state.trace.map(({ criterion, kept }) => (
                <li>
                  {criterion} <strong>{lettersOf(kept) || "none"}</strong>
                </li>
              ))}
            </ol>
            {state.question ? (
              <Question
                question={state.question}
                onGive={(values) => advance(() => (tie.give(values), tie))}
                onKeep={(kept) => advance(() => (tie.keep(kept), tie))}
              />
            ) : (
              <Verdict left={state.left} onClose={onClose} />
            )}
            <Button look="quiet" icon="back" onClick={() => advance(() => (tie.back() ? tie : undefined))}>
              Back
            </Button>
          </>
        )}
        <Problem error={error} />
      </div>
    </Sheet>
  );
}

interface QuestionProps {
  readonly question: TieQuestion;
  readonly onGive: (values: readonly FieldValue[]) => void;
  readonly onKeep: (kept: readonly number[]) => void;
}

function Question({ question, onGive, onKeep }: QuestionProps): VNode {
  const { criterion, isStrict, running, field, asked } = question;
  const [isByEye, setByEye] = useState(false);
  const [values, setValues] = useState(() => asked.map(() => field && blankOf(field)));
  return (
    <>
      <h3 id="tie-title">{criterion}</h3>
      {!field || isByEye ? (
        <Ticks
          question={isStrict ? "Which of them qualify?" : "Which of them does this favour?"}
          among={running}
          onDone={onKeep}
        />
      ) : field.type === "flag" ? (
        <Ticks
          question={`${field.name}: for which of them is it so?`}
          among={asked}
          onDone={(ticked) => onGive(asked.map((each) => ticked.includes(each)))}
        />
      ) : (
        <Form class="stack" onSubmit={() => onGive(values as FieldValue[])}>
          <div class="counters">
            {asked.map((candidate, i) => (
              <FieldInput
                field={field}
                label={`${field.name} of ${letterOf(candidate)}`}
                value={values[i]!}
                onChange={(value) => setValues((old) => old.with(i, value))}
              />
            ))}
          </div>
          <div class="pairs">
            <Button class="answer" onClick={() => setByEye(true)}>
              Pick by eye
            </Button>
            <Button type="submit" look="primary" class="answer">
              Next
            </Button>
          </div>
        </Form>
      )}
    </>
  );
}

function blankOf({ type, min }: FieldView): FieldValue | null {
  return type === "number" ? Math.max(min ?? 0, 0) : null;
}

function Ticks({
  question,
  among,
  onDone,
}: {
  question: string;
  among: readonly number[];
  onDone: QuestionProps["onKeep"];
}): VNode {
  const [ticked, setTicked] = useState<readonly number[]>([]);
  return (
    <>
      <p>{question}</p>
      <div class="letters">
        {among.map((candidate) => {
          const isTicked = ticked.includes(candidate);
          return (
            <Button
              class="answer"
              aria-pressed={isTicked}
              onClick={() =>
                setTicked(isTicked ? ticked.filter((each) => each !== candidate) : [...ticked, candidate])
              }
            >
              {letterOf(candidate)}
            </Button>
          );
        })}
      </div>
      <Button look="primary" class="answer" onClick={() => onDone(ticked)}>
        {ticked.length > 0 ? "Next" : "None of them"}
      </Button>
    </>
  );
}

function Verdict({ left, onClose }: { left: readonly number[]; onClose: () => void }): VNode {
  const [first] = left;
  return (
    <>
      <h3 id="tie-title" class="verdict">
        {first === undefined ? (
          "None of them qualifies"
        ) : (
          <>
            It picks <strong>{letterOf(first)}</strong>
          </>
        )}
      </h3>
      {left.length > 1 && (
        <p class="soft">
          The list cannot tell {lettersOf(left)} apart. Unless the step says how to break ties, the first
          wins.
        </p>
      )}
      <Button look="primary" class="answer" onClick={onClose}>
        Done
      </Button>
    </>
  );
}

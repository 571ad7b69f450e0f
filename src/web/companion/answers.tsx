import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Answer, Prompt } from "../../index.ts";
import { Button } from "../components/button.tsx";
import { Form } from "../components/form.tsx";
import { Compass, isCompass } from "./compass.tsx";
import { Stepper } from "./field-input.tsx";

/** Four rows of keys. */
const MOST_KEYS = 24;
/** More than this would cover the instruction, so they scroll with it. */
const MOST_PINNED = 6;
/** Characters that fit half a phone's width. */
const SHORT_LABEL = 16;

interface AnswersProps {
  readonly prompt: Prompt;
  readonly onAnswer: (id: string) => void;
}

export function Answers({ prompt: { sort, question, choices }, onAnswer }: AnswersProps): VNode {
  // A draw's first answer leaves it to the app.
  const virtual = sort === "draw" ? choices[0] : undefined;
  const answers = virtual ? choices.slice(1) : choices;
  const isNumeric = answers.every(({ label }) => /^-?\d+$/.test(label));
  const isShort = answers.length > 1 && answers.every(({ label }) => label.length <= SHORT_LABEL);
  const layout = isNumeric ? "keys" : sort === "menu" ? "menu" : isShort ? "pairs" : "column";
  const isPinned = sort !== "menu" && (isNumeric || answers.length <= MOST_PINNED + 2 * +isShort);
  // A short menu starts with what comes round every turn.
  const isShortMenu = sort === "menu" && answers.length <= MOST_PINNED;
  const button = ({ id, label }: Answer): VNode => (
    <Button
      class="answer"
      look={id === "yes" || id === "done" || (isShortMenu && id === choices[0]!.id) ? "primary" : undefined}
      onClick={() => onAnswer(id)}
    >
      {label}
    </Button>
  );
  return (
    <div
      class={`answers stack ${isPinned ? "pinned" : ""}`}
      role="group"
      aria-labelledby="question"
      onClick={scrollOn}
    >
      <h2 id="question" class={question ? "" : "unseen"}>
        {question || "When it is done"}
      </h2>
      {isCompass(answers) ? (
        <Compass directions={answers} onPick={onAnswer} />
      ) : sort === "number" && answers.length > MOST_KEYS ? (
        <NumberAnswer label={question} answers={answers} onAnswer={onAnswer} />
      ) : (
        <div class={layout}>{answers.map(button)}</div>
      )}
      {virtual && <Button onClick={() => onAnswer(virtual.id)}>{virtual.label}</Button>}
    </div>
  );
}

/** A tap beside the answers, as on the "More" that the style sheet puts above them, shows what they cover. */
function scrollOn({ target, currentTarget }: MouseEvent): void {
  if (target === currentTarget) scrollBy({ top: innerHeight / 2, behavior: "smooth" });
}

function NumberAnswer({
  label,
  answers,
  onAnswer,
}: { label: string; answers: readonly Answer[] } & Pick<AnswersProps, "onAnswer">): VNode {
  const [min, max] = [Number(answers[0]!.label), Number(answers.at(-1)!.label)];
  const [value, setValue] = useState(Math.min(max, Math.max(min, 0)));
  return (
    <Form class="pairs" onSubmit={() => onAnswer(`${value}`)}>
      <Stepper label={label} min={min} max={max} value={value} onChange={setValue} />
      <Button type="submit" look="primary" class="answer">
        Enter
      </Button>
    </Form>
  );
}

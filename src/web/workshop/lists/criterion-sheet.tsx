import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Written } from "../../../authoring.ts";
import type { Files } from "../../../index.ts";
import { Button } from "../../components/button.tsx";
import { Form } from "../../components/form.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { useBench } from "../bench.ts";
import { Choice, Field } from "../field.tsx";
import { findingsUnder } from "../findings.ts";
import { moved } from "../moved.ts";
import { CodeInput } from "../text/code-input.tsx";
import { useAnswer } from "../use-answer.ts";
import { partsOf } from "./rows.ts";

interface CriterionSheetProps {
  readonly list: string;
  readonly criteria: readonly Written[];
  /** One past the last, for a new criterion. */
  readonly position: number;
  readonly filesWith: (criteria: readonly Written[]) => Files;
  readonly onSave: (criteria: readonly Written[]) => void;
  readonly onClose: () => void;
}

/** A criterion is checked as it is typed, and joins the mod when it is saved. */
export function CriterionSheet(props: CriterionSheetProps): VNode {
  const { list, criteria, position, filesWith, onSave, onClose } = props;
  const { checker, base } = useBench();
  const old = criteria[position];
  const first = partsOf(old ?? "");
  const [rule, setRule] = useState(first.rule);
  const [words, setWords] = useState(first.words);
  const [place, setPlace] = useState(position);

  const path = ["priorities", list, "by", place];
  const listWith = (criterion: Written): Written[] =>
    moved(criteria.toSpliced(position, 1, criterion), position, place);
  const [text, said] = [rule.trim(), words.trim()];
  const typed: Written = !said ? text : text ? { rule: text, words: said } : { words: said };
  const wanted = listWith(old !== undefined && text === first.rule && said === first.words ? old : typed);
  const { value: findings = [] } = useAnswer(
    async () => (typed === "" ? [] : findingsUnder(await checker.check(filesWith(wanted)), path)),
    [text, said, place],
  );
  const save = (): void => {
    if (typed === "") return;
    onSave(wanted);
    onClose();
  };
  // Where the game is not modelled, a criterion is usually words alone.
  const isInWords = !base.outline.canPlay && first.rule === "";
  const wordsField = (
    <Field
      label="In words"
      hint={
        isInWords
          ? "What you judge at the table."
          : "Optional. What the companion and “why?” show in place of the rule."
      }
    >
      {(labels) => (
        <input
          {...labels}
          autofocus={isInWords}
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      )}
    </Field>
  );
  return (
    <Sheet title={old === undefined ? "New criterion" : "Change the criterion"} onClose={onClose}>
      <Form class="ws-criterion-form stack" onSubmit={save}>
        {isInWords && wordsField}
        <Field
          label="Rule"
          hint={`${isInWords ? "Optional. " : ""}Start with highest, lowest, prefer, avoid or only.`}
          findings={findings}
        >
          {(labels) => (
            <CodeInput
              labels={labels}
              value={rule}
              takesFocus={!isInWords}
              onInput={setRule}
              onEnter={save}
              complete={(sofar, cursor) => checker.completeValue(filesWith(listWith(sofar)), path, cursor)}
            />
          )}
        </Field>
        {!isInWords && wordsField}
        <Choice
          label="Place in the list"
          value={`${place}`}
          options={wanted.map((_, i) => [`${i}`, `${i + 1}`])}
          onChange={(at) => setPlace(+at)}
        />
        <div class="row">
          <Button type="submit" look="primary" disabled={typed === ""}>
            {old === undefined ? "Add" : "Save"}
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </Form>
    </Sheet>
  );
}

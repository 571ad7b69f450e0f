import type { VNode } from "preact";
import { capitalised, spaced, textOf, type Path, type Written } from "../../../authoring.ts";
import type { FieldInfo } from "../../../index.ts";
import { titled } from "../../components/titled.ts";
import { useBench } from "../bench.ts";
import { Field, type Labels, type Shape } from "../field.tsx";
import type { Note } from "../notes.tsx";
import type { Outline } from "../outline.ts";
import { CodeInput } from "../text/code-input.tsx";
import { useTyping } from "../use-typing.ts";
import { Amounts, Members, readAmounts } from "./chips.tsx";
import { itemsOf, useCardForm } from "./form.ts";

interface ControlProps {
  readonly field: FieldInfo;
  readonly path: Path;
  readonly value: Written | undefined;
}

/** The control that suits a field's type. */
export function FieldControl({ findings, ...props }: ControlProps & { findings: readonly Note[] }): VNode {
  const { outline, set } = useCardForm();
  const { field, path, value } = props;
  const { id, type, required } = field;
  const onChange = (next: Written | undefined): void => set(path, next);
  const choices = choicesOf(field, outline);
  const text = textOf(value);
  const amounts = type === "bundle" ? readAmounts(text) : undefined;
  const draw = (control: (labels: Labels) => VNode): VNode => (
    <Field
      label={titled(id)}
      hint={hintOf(field, choices.length > 0)}
      shape={shapeOf(field)}
      findings={findings}
    >
      {control}
    </Field>
  );

  if (type === "flag")
    return draw((labels) => (
      <input
        {...labels}
        type="checkbox"
        checked={value === undefined ? field.default === true : /^(true|yes)$/i.test(text)}
        onChange={({ currentTarget: { checked } }) =>
          onChange(checked === field.default && !required ? undefined : checked)
        }
      />
    ));
  if (amounts)
    return draw((labels) => (
      <Amounts labels={labels} amounts={amounts} choices={choices} onChange={onChange} />
    ));
  if (choices.length > 0 && type.startsWith("list of"))
    return draw((labels) => (
      <Members labels={labels} members={itemsOf(value)} choices={choices} onChange={onChange} />
    ));
  if (choices.length > 0 && type !== "bundle")
    return draw((labels) => (
      <select
        {...labels}
        value={text}
        onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      >
        <option value="">{field.default ? `(${spaced(textOf(field.default as Written))})` : "–"}</option>
        {text && !choices.some((choice) => choice.id === text) && <option>{text}</option>}
        {choices.map((choice) => (
          <option value={choice.id}>{capitalised(choice.name)}</option>
        ))}
      </select>
    ));
  return draw((labels) => <TypedControl labels={labels} {...props} />);
}

function TypedControl({ labels, field, path, value }: ControlProps & { labels: Labels }): VNode {
  const { checker } = useBench();
  const { root, set, filesWith } = useCardForm();
  const { type, min, max } = field;
  const isList = type.startsWith("list of");
  const read = (text: string): Written =>
    type.endsWith("number") && Number.isFinite(+text) && text ? +text : text;
  const [typed, setTyped] = useTyping(itemsOf(value).map(textOf).join("\n").trim(), (text) =>
    set(path, text === "" ? undefined : isList ? text.split("\n").map(read) : read(text)),
  );
  const plain = {
    ...labels,
    value: typed,
    onInput: (event: Event) => setTyped((event.target as HTMLInputElement).value),
  };
  const placeholder = field.required ? "" : textOf(field.default as Written);
  if (type === "number")
    return (
      <input
        {...plain}
        type="number"
        min={min ?? undefined}
        max={max ?? undefined}
        placeholder={placeholder}
      />
    );
  if (isList || type === "prose" || (type === "text" && typed.includes("\n"))) return <textarea {...plain} />;
  if (type === "text") return <input {...plain} placeholder={placeholder} />;
  return (
    <CodeInput
      labels={labels}
      value={typed}
      onInput={setTyped}
      complete={(sofar, cursor) => checker.completeValue(filesWith(path, sofar), [...root, ...path], cursor)}
    />
  );
}

export function shapeOf({ id, type, values }: FieldInfo): Shape {
  if (type === "flag" || type === "number") return type === "flag" ? type : "narrow";
  const isShort = type === "text" ? id !== "name" : type === "priority" || values.length > 0;
  return isShort && !type.startsWith("list of") && type !== "bundle" ? "medium" : "wide";
}

function choicesOf({ type, values }: FieldInfo, { kinds, lists }: Outline): FieldInfo["values"] {
  if (type === "bundle") return kinds.find(({ role }) => role === "resource")!.members;
  return type.endsWith("priority") ? lists : values;
}

function hintOf({ type, min, max }: FieldInfo, hasChoices: boolean): string | undefined {
  if (type === "prose") return "Printed in place of the generated text.";
  if (type.startsWith("list of") && !hasChoices) return "One on each line.";
  return type === "number" && min !== null && max !== null ? `${min} to ${max}` : undefined;
}

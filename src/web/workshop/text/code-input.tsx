import { acceptCompletion, startCompletion } from "@codemirror/autocomplete";
import { Compartment, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Labels } from "../field.tsx";
import { completing, type Complete } from "./completing.ts";
import { useEditor } from "./use-editor.ts";

interface CodeInputProps {
  readonly labels: Labels;
  readonly value: string;
  readonly takesFocus?: boolean;
  readonly onInput: (text: string) => void;
  /** Without it, Enter starts a new line. */
  readonly onEnter?: () => void;
  readonly complete: Complete;
}

/** A form's field for a text of the language, with completion. */
export function CodeInput(props: CodeInputProps): VNode {
  const latest = useRef(props);
  latest.current = props;
  const labelling = useMemo(() => new Compartment(), []);
  const { host, view } = useEditor(props.value, props.onInput, () => [
    labelling.of([]),
    // A letter at the cursor gives it a place in the YAML, even after a space or in an empty text.
    completing((text, cursor) =>
      latest.current.complete(`${text.slice(0, cursor)}x${text.slice(cursor)}`, cursor),
    ),
    Prec.high(
      keymap.of([
        {
          key: "Enter",
          run: (editor) => {
            const { onEnter } = latest.current;
            if (!acceptCompletion(editor)) onEnter?.();
            return onEnter !== undefined;
          },
        },
      ]),
    ),
    EditorView.domEventHandlers({
      focus: (_, editor) => {
        if (editor.state.doc.length === 0) startCompletion(editor);
      },
    }),
  ]);
  const { labels, takesFocus } = props;
  useEffect(() => {
    const attributes = { ...labels, "aria-invalid": `${labels["aria-invalid"]}` };
    view.current!.dispatch({ effects: labelling.reconfigure(EditorView.contentAttributes.of(attributes)) });
  }, [labels["aria-invalid"]]);
  useEffect(() => {
    if (takesFocus) view.current!.focus();
  }, []);
  return <div ref={host} class="ws-code ws-code-input" />;
}

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { Transaction, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A CodeMirror editor that follows `text`, and tells of what is typed into it. */
export function useEditor(
  text: string,
  onInput: (text: string) => void,
  extensions: () => Extension,
): { host: RefObject<HTMLDivElement | null>; view: RefObject<EditorView | null> } {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const listener = useRef(onInput);
  listener.current = onInput;
  useLayoutEffect(() => {
    const editor = (view.current = new EditorView({
      parent: host.current!,
      doc: text,
      extensions: [
        extensions(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
            listener.current(state.doc.toString());
        }),
      ],
    }));
    return () => editor.destroy();
  }, []);
  useLayoutEffect(() => {
    const editor = view.current!;
    const [old, wanted] = [editor.state.doc.toString(), editor.state.toText(text).toString()];
    if (old === wanted) return;
    // Only what differs is replaced, so that the cursor and the scroll stay.
    const shortest = Math.min(old.length, wanted.length);
    let [from, tail] = [0, 0];
    while (from < shortest && old[from] === wanted[from]) from++;
    while (from + tail < shortest && old.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
    editor.dispatch({
      changes: { from, to: old.length - tail, insert: wanted.slice(from, wanted.length - tail) },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [text]);
  return { host, view };
}

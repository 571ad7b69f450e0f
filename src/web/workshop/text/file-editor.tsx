import { acceptCompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useBench, type Stretch } from "../bench.ts";
import { useAnswer } from "../use-answer.ts";
import { completing } from "./completing.ts";
import { colouring, hangingIndents, hovering, markOf, setTokens } from "./language.ts";
import { useEditor } from "./use-editor.ts";

/** One file, of the mod to edit or of the game to read. Give it the file as its key. */
export function FileEditor({ file, target }: { file: string; target: Stretch | undefined }): VNode {
  const bench = useBench();
  const latest = useRef(bench);
  latest.current = bench;
  const { checker, mod, gameFiles, findings, isChecked } = bench;
  const isOwn = file in mod.files;
  const text = mod.files[file] ?? gameFiles[file]!;

  const follow = (offset: number | null): boolean => {
    const { mod, showText } = latest.current;
    if (offset !== null) void checker.definition(mod.files, file, offset).then((at) => at && showText(at));
    return true;
  };
  const { host, view } = useEditor(
    text,
    (typed) => bench.edit((files) => ({ ...files, [file]: typed }), file),
    () => [
      lineNumbers(),
      highlightActiveLine(),
      highlightSelectionMatches(),
      colouring,
      hangingIndents,
      hovering((offset) => checker.hover(latest.current.mod.files, file, offset)),
      EditorView.contentAttributes.of({
        "aria-label": isOwn ? "The mod’s text" : "The game’s text",
        tabindex: "0",
      }),
      EditorView.domEventHandlers({
        mousedown: (event, editor) => (event.ctrlKey || event.metaKey) && follow(editor.posAtCoords(event)),
      }),
      keymap.of([{ key: "F12", run: ({ state }) => follow(state.selection.main.head) }, ...searchKeymap]),
      isOwn
        ? [
            completing((typed, cursor) =>
              checker.complete({ ...latest.current.mod.files, [file]: typed }, file, cursor),
            ),
            keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, ...lintKeymap]),
          ]
        : [EditorState.readOnly.of(true), EditorView.contentAttributes.of({ inputmode: "none" })],
    ],
  );

  const tokens = useAnswer(() => checker.tokens(mod.files, file), [text]);
  useEffect(() => {
    if (tokens.isFresh) view.current!.dispatch({ effects: setTokens.of(tokens.value!) });
  }, [tokens.value]);
  useEffect(() => {
    if (!isChecked) return;
    const { state } = view.current!;
    const marks = findings.filter((each) => each.file === file).map((each) => markOf(each, state.doc.length));
    view.current!.dispatch(setDiagnostics(state, marks));
  }, [findings]);
  useEffect(() => {
    if (target?.file !== file) return;
    const editor = view.current!;
    const [anchor, head] = [target.start, target.end].map((at) => Math.min(at, editor.state.doc.length));
    editor.dispatch({
      selection: { anchor: anchor!, head: head! },
      effects: EditorView.scrollIntoView(anchor!, { y: "center" }),
    });
    editor.focus();
  }, [target]);
  return <div ref={host} class="ws-code ws-file" />;
}

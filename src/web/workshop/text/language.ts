import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import type { Diagnostic as Mark } from "@codemirror/lint";
import { Prec, StateEffect, StateField, type Extension, type Range } from "@codemirror/state";
import { Decoration, EditorView, hoverTooltip, type DecorationSet } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Hover, Token } from "../../../authoring.ts";
import type { Finding } from "../findings.ts";

export const setTokens = StateEffect.define<readonly Token[]>();

/** Colours follow their words through typing, until the worker sends new ones. */
const tokenMarks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { changes, effects, newDoc }) => {
    const tokens = effects.find((effect) => effect.is(setTokens))?.value;
    if (!tokens) return marks.map(changes);
    return Decoration.set(
      tokens
        .filter(({ start, end }) => start < end && end <= newDoc.length)
        .map(({ start, end, sort }) => Decoration.mark({ class: `word-${sort}` }).range(start, end)),
      true,
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** A wrapped line carries on under its own indent, since in YAML the left edge has a meaning. */
export const hangingIndents: Extension = EditorView.decorations.of(({ viewport, state: { doc } }) => {
  const marks: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = doc.lineAt(at);
    marks.push(
      Decoration.line({ attributes: { style: `--indent: ${text.search(/\S|$/) + 2}ch` } }).range(from),
    );
    at = to + 1;
  }
  return Decoration.set(marks);
});

/** YAML's colours, and inside them the language's. */
export const colouring: Extension = [yaml(), syntaxHighlighting(classHighlighter), Prec.highest(tokenMarks)];

export function hovering(describe: (offset: number) => Promise<Hover | null>): Extension {
  return hoverTooltip(async (_, offset) => {
    const found = await describe(offset);
    if (!found) return null;
    const create = (): { dom: HTMLElement } => {
      const dom = Object.assign(document.createElement("div"), { className: "ws-hover" });
      dom.append(Object.assign(document.createElement("code"), { textContent: found.signature }), found.doc);
      return { dom };
    };
    return { pos: found.start, end: found.end, above: true, create };
  });
}

export function markOf({ start, end, severity, message, hint, fixes }: Finding, length: number): Mark {
  return {
    from: Math.min(start, length),
    to: Math.min(end, length),
    severity,
    message: hint ? `${message} ${hint}` : message,
    actions: fixes.map((fix) => ({
      name: fix.title,
      // The mark has followed any typing since, and the fix keeps its distance from it.
      apply: (view, from) =>
        view.dispatch({
          changes: { from: fix.start + from - start, to: fix.end + from - start, insert: fix.text },
        }),
    })),
  };
}

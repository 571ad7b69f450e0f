import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import type { Completions } from "../../../authoring.ts";

export type Complete = (text: string, cursor: number) => Promise<Completions | undefined>;

/** The range of CodeMirror's `boost`. */
const HIGHEST_BOOST = 99;

export function completing(complete: Complete): Extension {
  const source = async (context: CompletionContext): Promise<CompletionResult | null> => {
    // After a space only a list that was asked for opens, or Enter at the end of a line would pick from it.
    if (!context.explicit && !context.matchBefore(/\w/)) return null;
    const found = await complete(context.state.doc.toString(), context.pos);
    if (!found || found.start < 0) return null;
    const options = found.items.map(({ label, insert, detail, doc }, rank) => ({
      label,
      apply: insert,
      detail: detail.replace(`${label}: `, ""),
      ...(doc ? { info: doc } : {}),
      boost: Math.max(-HIGHEST_BOOST, HIGHEST_BOOST - rank),
    }));
    return { from: found.start, options, validFor: /^\w*$/ };
  };
  return autocompletion({ override: [source], icons: false });
}

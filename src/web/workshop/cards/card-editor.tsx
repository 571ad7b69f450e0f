import type { VNode } from "preact";
import { isList, textOf, valueAt, withKey } from "../../../authoring.ts";
import type { Path, Written, WrittenMap } from "../../../authoring.ts";
import type { FieldInfo, Files } from "../../../index.ts";
import { draftOf, useBench } from "../bench.ts";
import { findingsUnder } from "../findings.ts";
import type { Outline } from "../outline.ts";
import { COPIES, NAME, SCRIPT, STARTS_IN, TEXT } from "./common-fields.ts";
import { Fields } from "./fields.tsx";
import { asMap, CardFormContext, fieldsOf, withValue, type CardForm } from "./form.ts";

interface CardEditorProps {
  readonly root: CardForm["root"];
  readonly kind: string;
  readonly card: WrittenMap;
  /** The other cards of its kind. */
  readonly peers: readonly (Written | undefined)[];
  readonly outline: Outline;
  readonly onEdit: () => void;
}

/** A form derived from a card's kind. */
export function CardEditor({ root, kind, card, peers, outline, onEdit }: CardEditorProps): VNode {
  const bench = useBench();
  const script = asMap(draftOf(bench).entry("scripts", textOf(card["script"])));
  const fields = [
    NAME,
    ...fieldsOf(outline, kind),
    COPIES,
    STARTS_IN,
    TEXT,
    ...("script" in card ? [SCRIPT] : []),
  ];
  const fieldsOfPart = (key: string): FieldInfo[] =>
    fieldsOf(outline, fields.find(({ id }) => id === key)!.parts!);
  const changed = (files: Files, path: Path, value: Written | undefined): Files => {
    const draft = draftOf(bench, files);
    const now = draft.isReadable ? draft.entry(...root) : undefined;
    if (now === undefined) return files;
    // A key that the card takes from its script becomes the card's own once it is changed.
    const key = `${path[0]}`;
    const scripted = valueAt(script, [key]);
    const own = withKey(asMap(now), key, valueAt(now, [key]) ?? scripted);
    const emptied =
      path.length > 1 ? undefined : isList(scripted) ? [] : scripted === true ? false : undefined;
    return draft.withEntry(...root, withValue(own, path, value ?? emptied, fieldsOfPart));
  };
  const form: CardForm = {
    outline,
    root,
    findings: findingsUnder(bench.findings, root).map((each) => ({
      ...each,
      path: each.path.slice(root.length),
    })),
    set: (path, value) => {
      bench.edit((files) => changed(files, path, value), [...root, ...path].join());
      onEdit();
    },
    filesWith: (path, value) => changed(bench.mod.files, path, value),
  };
  return (
    <CardFormContext value={form}>
      <Fields path={[]} fields={fields} values={{ ...script, ...card }} peers={peers} />
    </CardFormContext>
  );
}

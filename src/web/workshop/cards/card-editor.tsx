import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  capitalised,
  isList,
  spaced,
  textOf,
  valueAt,
  withKey,
  type Path,
  type Written,
  type WrittenMap,
} from "../../../authoring.ts";
import type { FieldInfo, Files } from "../../../index.ts";
import { Button } from "../../components/button.tsx";
import { draftOf, findingsUnder, useBench } from "../bench.ts";
import type { Finding, Outline } from "../checker.ts";
import { moved } from "../lists/rows.ts";
import { Notes, type Note } from "../notes.tsx";
import { FieldControl, shapeOf } from "./field-control.tsx";
import {
  asMap,
  CardFormContext,
  fieldsOf,
  itemsOf,
  partAsMap,
  useCardForm,
  withValue,
  type CardForm,
} from "./form.ts";

/** The keys that every card has, as fields that stay folded away until they are used. */
function commonField(id: string, type: string, details: Partial<FieldInfo> = {}): FieldInfo {
  const unbounded = { min: null, max: null, values: [], parts: null, default: null };
  return {
    id,
    name: id,
    type,
    printed: true,
    required: false,
    shown: true,
    changes: true,
    ...unbounded,
    ...details,
  };
}

const NAME = commonField("name", "text");
const COPIES = commonField("copies", "number", { default: 1, min: 0 });
const STARTS_IN = commonField("starts_in", "zone");
const SCRIPT = commonField("script", "text");
const TEXT = commonField("text", "prose");

const NEEDED: Note = { severity: "error", message: "Needed.", hint: null };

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

interface FieldsProps {
  readonly path: Path;
  readonly fields: readonly FieldInfo[];
  readonly values: WrittenMap;
  readonly peers: readonly (Written | undefined)[];
}

/** A part's rarer fields would be repeated for every part, so one part in this many must print them. */
const USUAL_AMONG_PARTS = 4;

/** A kind's fields include its state in play, so those that cards like this one do not print are folded away. */
function Fields({ path, fields, values, peers }: FieldsProps): VNode {
  const [usual] = useState(() => {
    const fewest = path.length === 0 ? 1 : Math.max(1, peers.length / USUAL_AMONG_PARTS);
    const isUsual = ({ id, required, changes }: FieldInfo): boolean =>
      required ||
      id === fields[0]!.id ||
      (peers.length === 0 && !changes) ||
      peers.filter((each) => valueAt(each, [id]) !== undefined).length >= fewest;
    return new Set(fields.filter(isUsual).map(({ id }) => id));
  });
  const [isUnfolded, setUnfolded] = useState(false);
  if (!isUnfolded) for (const id of Object.keys(values)) usual.add(id);
  const lacking = fields.filter(({ id, required }) => required && valueAt(values, [id]) === undefined);
  for (const { id } of lacking) usual.add(id);
  // The checker says of the whole card what it lacks; here each such field says so itself.
  const found = findingsUnder(useCardForm().findings, path).filter(
    (each) =>
      lacking.length === 0 ||
      each.path.length > path.length ||
      !["missing-key", "no-such-entry"].includes(each.code),
  );
  const fieldOf = ({ path: at }: Finding): FieldInfo | undefined => {
    if (at.length > path.length) return fields.find(({ id }) => id === at[path.length]);
    return path.length > 0 ? fields[0] : undefined;
  };
  const draw = (field: FieldInfo): VNode => {
    const props = { field, path: [...path, field.id], value: valueAt(values, [field.id]) };
    const findings = lacking.includes(field)
      ? [NEEDED]
      : found.filter(
          (each) => fieldOf(each) === field && (!field.parts || each.path.length <= props.path.length),
        );
    return field.parts ? (
      <Parts
        key={field.id}
        {...props}
        findings={findings}
        peers={peers.flatMap((peer) => itemsOf(valueAt(peer, [field.id])))}
      />
    ) : (
      <FieldControl key={field.id} {...props} findings={findings} />
    );
  };
  const folded = fields.filter(({ id }) => !usual.has(id));
  return (
    <>
      <Notes findings={found.filter((each) => !fieldOf(each))} />
      <div class="ws-fields">{inOrder(fields.filter(({ id }) => usual.has(id))).map(draw)}</div>
      {folded.length > 0 && (
        <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
          <summary>More fields</summary>
          {isUnfolded && <div class="ws-fields">{inOrder(folded).map(draw)}</div>}
        </details>
      )}
    </>
  );
}

/** As declared, except that those of one size stand together: the name, then from small to large. */
function inOrder(fields: readonly FieldInfo[]): FieldInfo[] {
  const rank = (field: FieldInfo): number =>
    field.id === "name" ? -1 : field.parts ? 4 : ["narrow", "medium", "flag", "wide"].indexOf(shapeOf(field));
  return fields.toSorted((a, b) => rank(a) - rank(b));
}

interface PartsProps {
  readonly field: FieldInfo;
  readonly path: Path;
  readonly value: Written | undefined;
  readonly findings: readonly Note[];
  readonly peers: readonly Written[];
}

function Parts({ field, path, value, findings, peers }: PartsProps): VNode {
  const { outline, set } = useCardForm();
  const parts = itemsOf(value);
  const fields = fieldsOf(outline, field.parts!);
  const noun = spaced(field.parts!);
  const [others] = useState(() => peers.map((peer) => partAsMap(peer, fields)));
  const write = (next: readonly Written[]): void => set(path, next.length > 0 ? next : undefined);
  const lacking = Math.max(1, (field.min ?? 0) - parts.length);
  return (
    <div class="ws-parts stack">
      {parts.map((part, i) => (
        <fieldset key={i} class="ws-part">
          <legend>
            {capitalised(noun)} {i + 1}
          </legend>
          <div class="ws-part-tools">
            {i > 0 && (
              <Button
                look="quiet"
                icon="up"
                aria-label={`Move ${noun} ${i + 1} up`}
                onClick={() => write(moved(parts, i, i - 1))}
              />
            )}
            {parts.length > (field.min ?? 0) && (
              <Button
                look="quiet"
                icon="trash"
                aria-label={`Remove ${noun} ${i + 1}`}
                onClick={() => write(parts.toSpliced(i, 1))}
              />
            )}
          </div>
          <Fields
            path={[...path, i]}
            fields={[...fields, NAME, TEXT]}
            values={partAsMap(part, fields)}
            peers={others}
          />
        </fieldset>
      ))}
      <Notes findings={findings} />
      {parts.length < (field.max ?? Infinity) && (
        <div class="row">
          <Button
            icon="plus"
            onClick={() => write([...parts, ...Array.from({ length: lacking }, () => ({}))])}
          >
            Add {lacking > 1 ? `${lacking} ${spaced(field.id)}` : noun}
          </Button>
        </div>
      )}
    </div>
  );
}

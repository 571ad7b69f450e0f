import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  capitalised,
  spaced,
  valueAt,
  type Path,
  type Written,
  type WrittenMap,
} from "../../../authoring.ts";
import type { FieldInfo } from "../../../index.ts";
import { Button } from "../../components/button.tsx";
import { findingsUnder, type Finding } from "../findings.ts";
import { moved } from "../moved.ts";
import { Notes, type Note } from "../notes.tsx";
import { NAME, TEXT } from "./common-fields.ts";
import { FieldControl, shapeOf } from "./field-control.tsx";
import { fieldsOf, itemsOf, partAsMap, useCardForm } from "./form.ts";

const NEEDED: Note = { severity: "error", message: "Needed.", hint: null };

interface FieldsProps {
  readonly path: Path;
  readonly fields: readonly FieldInfo[];
  readonly values: WrittenMap;
  readonly peers: readonly (Written | undefined)[];
}

/** A part's rarer fields would be repeated for every part, so one part in this many must print them. */
const USUAL_AMONG_PARTS = 4;

/** A kind's fields include its state in play, so those that cards like this one do not print are folded away. */
export function Fields({ path, fields, values, peers }: FieldsProps): VNode {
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

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { capitalised, textOf, type WrittenMap } from "../../../authoring.ts";
import type { KindInfo } from "../../../index.ts";
import { Button } from "../../components/button.tsx";
import { Form } from "../../components/form.tsx";
import { Sheet } from "../../components/sheet.tsx";
import { Choice, Field } from "../field.tsx";

interface NewCardSheetProps {
  /** A card to copy, or just a kind. */
  readonly model: WrittenMap;
  readonly kinds: readonly KindInfo[];
  readonly onCreate: (card: WrittenMap) => void;
  readonly onClose: () => void;
}

/** The name comes first, since the id is made from it. */
export function NewCardSheet({ model, kinds, onCreate, onClose }: NewCardSheetProps): VNode {
  const isCopy = Object.keys(model).length > 1;
  const [name, setName] = useState("");
  const [kind, setKind] = useState(textOf(model["kind"]));
  return (
    <Sheet
      title={isCopy ? `A copy of ${textOf(model["name"]) || "this card"}` : "New card"}
      onClose={onClose}
    >
      <Form
        class="stack"
        onSubmit={() => {
          onCreate({ ...model, kind, name: name.trim() });
          onClose();
        }}
      >
        <Field label="Name">
          {(labels) => (
            <input
              {...labels}
              autofocus
              required
              pattern=".*\S.*"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </Field>
        {!isCopy && (
          <Choice
            label="Kind"
            value={kind}
            options={kinds.map((each) => [each.id, capitalised(each.name)])}
            onChange={setKind}
          />
        )}
        <div class="row">
          <Button type="submit" look="primary">
            Create
          </Button>
          <Button onClick={onClose}>Cancel</Button>
        </div>
      </Form>
    </Sheet>
  );
}

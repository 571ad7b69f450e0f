import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { textOf } from "../../authoring.ts";
import type { Files } from "../../index.ts";
import { Button, FileButton } from "../components/button.tsx";
import { Problem } from "../components/diagnostics.tsx";
import { download } from "../components/download.ts";
import { Sheet } from "../components/sheet.tsx";
import type { Mod } from "../library/format.ts";
import type { Shelf } from "../library/shelf.ts";
import { draftOf, useBench } from "./bench.ts";
import { Field } from "./field.tsx";
import { blankFiles, createMod, MOD_TYPES, packMod, unpackMod, unusedName } from "./mod-files.ts";
import { useTyping } from "./use-typing.ts";

interface ModsSheetProps {
  readonly shelf: Shelf;
  readonly onOpen: (id: string) => void;
  readonly onClose: () => void;
}

/** The open mod's own details, and the way to every other. */
export function ModsSheet({ shelf, onOpen, onClose }: ModsSheetProps): VNode {
  const bench = useBench();
  const { mod, base } = bench;
  const [error, setError] = useState<unknown>();
  const add = async (files: Files | Promise<Files>, name: string): Promise<void> => {
    try {
      const added = createMod(await files, name);
      await shelf.saveMod(added);
      onOpen(added.id);
    } catch (failure) {
      setError(failure);
    }
  };
  const start = (): Promise<void> => {
    const name = unusedName("My mod", shelf.mods);
    return add(blankFiles(name, base.outline.id), name);
  };
  const copy = ({ name, files }: Mod): Promise<void> => {
    const [draft, own] = [draftOf(bench, files), unusedName(`My ${name.replace(/^My /, "")}`, shelf.mods)];
    return add(draft.isReadable ? draft.withEntry("mod", "name", own) : files, own);
  };
  const remove = (): void => {
    if (
      confirm(
        `Delete “${mod.name}” from this browser? It cannot be brought back, unless you have downloaded it.`,
      )
    )
      shelf.removeMod(mod.id).then(() => onOpen(""), setError);
  };
  const others = shelf.mods.filter(({ id }) => id !== mod.id);
  const isStored = others.length < shelf.mods.length;
  const entry = (each: Mod, onClick: () => unknown): VNode => (
    <button key={each.id} type="button" class="ws-mod" onClick={onClick}>
      <strong>{each.name}</strong> <span class="soft">{each.description}</span>
    </button>
  );
  return (
    <Sheet title="Mods" onClose={onClose}>
      <Problem error={error} />
      {draftOf(bench).isReadable && (
        <>
          <HeaderField label="Name" id="name" />
          <HeaderField label="Description" id="description" />
        </>
      )}
      <div class="row">
        <Button icon="download" onClick={() => download(...packMod(mod))}>
          Download
        </Button>
        <Button icon="copy" disabled={!isStored} onClick={() => copy(mod)}>
          Duplicate
        </Button>
        <Button look="danger" icon="trash" disabled={!isStored} onClick={remove}>
          Delete
        </Button>
      </div>
      <p class="soft">Mods are kept in this browser alone. Download one to keep it safe or to share it.</p>
      <h3 class="eyebrow">Another mod</h3>
      {others.map((each) => entry(each, () => onOpen(each.id)))}
      <div class="row">
        <Button icon="plus" onClick={start}>
          New mod
        </Button>
        <FileButton accept={MOD_TYPES} onFiles={(files) => add(unpackMod(files), files[0]!.name)}>
          Load a mod
        </FileButton>
      </div>
      {shelf.examples.length > 0 && <h3 class="eyebrow">Start from an example</h3>}
      {shelf.examples.map((each) => entry(each, () => copy(each)))}
    </Sheet>
  );
}

function HeaderField({ label, id }: { label: string; id: string }): VNode {
  const bench = useBench();
  const [typed, setTyped] = useTyping(textOf(draftOf(bench).entry("mod", id)), (text) =>
    bench.edit((files) => draftOf(bench, files).withEntry("mod", id, text || undefined), `mod ${id}`),
  );
  return (
    <Field label={label}>
      {(labels) => (
        <input {...labels} value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      )}
    </Field>
  );
}

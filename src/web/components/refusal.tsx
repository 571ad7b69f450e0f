import type { VNode } from "preact";
import { discardRecord, RefusedRecord } from "../library/storage.ts";
import { Button } from "./button.tsx";
import { Problem } from "./diagnostics.tsx";
import { download } from "./download.ts";

/** A `Problem` that, for a refused record, offers to download or discard it, and otherwise to reload. */
export function Refusal({ error }: { error: unknown }): VNode {
  const discard = async (key: string): Promise<void> => {
    if (!confirm("Discard it for good?")) return;
    await discardRecord(key);
    location.reload();
  };
  return (
    <Problem error={error}>
      {error instanceof RefusedRecord ? (
        <>
          <Button icon="download" onClick={() => download(`${error.key.replace("/", "-")}.json`, error.text)}>
            Download it
          </Button>
          <Button look="danger" onClick={() => discard(error.key)}>
            Discard it
          </Button>
        </>
      ) : (
        <Button onClick={() => location.reload()}>Reload</Button>
      )}
    </Problem>
  );
}

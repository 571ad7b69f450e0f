import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PrintOptions, SheetFormat } from "../../../authoring.ts";
import { Button } from "../../components/button.tsx";
import { Problem } from "../../components/diagnostics.tsx";
import { download } from "../../components/download.ts";
import { useBench } from "../bench.ts";
import { Choice, type Options } from "../field.tsx";
import { useJob } from "./use-job.ts";

export function Exporting({ kinds }: { kinds: Options }): VNode {
  const { checker, mod, gameId } = useBench();
  const { isBusy, refused, run } = useJob();
  const [kind, setKind] = useState("");
  const [paper, setPaper] = useState<NonNullable<PrintOptions["paper"]>>("a4");
  const chosen = kind ? [kind] : [];
  const sheet = (format: SheetFormat): Promise<void> =>
    run(
      () => checker.export(mod.files, format, chosen),
      (bytes) => download(`${gameId}-cards.${format}`, bytes as Uint8Array<ArrayBuffer>),
    );
  const print = (changed: boolean): Promise<void> =>
    run(
      () => checker.print(mod.files, { paper, changed, kinds: chosen }),
      (html) => download(`${gameId}-print.html`, html),
    );
  return (
    <section class="panel stack" aria-label="Export">
      <h3>Take cards out</h3>
      <p class="soft">
        The game’s cards with this mod applied, as a spreadsheet to edit or a page to print and cut.
      </p>
      <div class="ws-fields">
        <Choice label="Cards" value={kind} options={[["", "Every kind"], ...kinds]} onChange={setKind} />
        <Choice
          label="Paper"
          value={paper}
          options={[
            ["a4", "A4"],
            ["letter", "Letter"],
          ]}
          onChange={setPaper}
        />
      </div>
      <div class="row" aria-busy={isBusy}>
        <Button icon="download" onClick={() => sheet("xlsx")}>
          Workbook
        </Button>
        <Button icon="download" onClick={() => sheet("csv")}>
          CSV
        </Button>
        <Button icon="print" onClick={() => print(true)}>
          Print what changed
        </Button>
        <Button icon="print" onClick={() => print(false)}>
          Print all
        </Button>
      </div>
      <Problem error={refused} />
    </section>
  );
}

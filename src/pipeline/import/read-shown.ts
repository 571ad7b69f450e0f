import { FLAG, NUMBER } from "../../../dsl/model/types.ts";
import { readPlainValue } from "../link/link-options.ts";

const TICKS: ReadonlyMap<string, boolean> = new Map([
  ...["x", "✓", "✔", "y", "1"].map((mark) => [mark, true] as const),
  ...["n", "0", "-"].map((mark) => [mark, false] as const),
]);

/** A flag as people mark one in a table. */
export function readShownFlag(shown: string): boolean | undefined {
  return TICKS.get(shown.toLowerCase()) ?? (readPlainValue(shown, FLAG).value as boolean | undefined);
}

/** A spreadsheet may show a whole number as 2.0, 2,00 or 1.2E+03. With three zeros it could be thousands. */
export function readShownNumber(shown: string): number | undefined {
  const text = shown.normalize("NFKC").replace("−", "-");
  const digits = /^-?\d(\.\d+)?e\+?\d+$/i.test(text) ? `${Number(text)}` : text.replace(/[.,]00?$/, "");
  return readPlainValue(digits, NUMBER).value as number | undefined;
}
